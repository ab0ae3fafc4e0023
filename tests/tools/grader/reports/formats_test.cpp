#include <nlohmann/json.hpp>

#include "tests/support/catch.hpp"
#include "tests/support/files.hpp"
#include "tests/support/process.hpp"
#include "tests/tools/grader/reports/helpers.hpp"

namespace damips::grading {
namespace {

using nlohmann::json;

ClassResults class_named(const std::vector<std::string>& names) {
    ClassResults results{{"T", 1}, {}};
    for (const std::string& name : names) results.submissions.push_back({{name}});
    return results;
}

json page_data(const std::string& page) {
    const std::string opening = R"(id="data">)";
    const std::size_t begin = page.find(opening) + opening.size();
    return json::parse(page.substr(begin, page.find('<', begin) - begin));
}

TEST_CASE("a bonus that was not attempted gets one line, and one that partly works is explained") {
    const ItemMark wrong{false, 0, "wrong output", "expected a king", "damips debug a.s"};
    const auto feedback = [&](const ItemMark& first) {
        const Scheme scheme{"T", 0, {{"crown", "Kings", 1, true}, {"retreat", "Kings", 2, true}}};
        return reports::feedback_text(scheme, {{"Anna"}, 0, "", "", {first, wrong}});
    };
    CHECK(feedback(wrong).ends_with(
        "\n\n  -       0 / 3    Kings (bonus): not attempted, or see why with: damips debug a.s\n"));
    CHECK_THAT(feedback({true, 1, "passed"}), has_substring("expected a king"));
}

TEST_CASE("grades.csv has a row for each submission, and only Excel's copy has a byte-order mark") {
    const std::string expected =
        "submission,score,max_score,late,problem,notes,moves,secret one,secret two,kings\n"
        "Anna Rossi,16,12,not known,,,4,4,4,4\n"
        "Niccolò Verdi,4,12,yes,,second attempt,0,4,0,0\n";
    CHECK(files_of(small_class()).at("grades.csv") == expected);
    CHECK(files_of(small_class()).at("grades-excel.csv") == "\xef\xbb\xbf" + expected);
}

TEST_CASE("The manual describes every report") {
    const std::string page = read_file(source_path("docs/reports.md"));
    for (const ReportFormat& format : report_formats())
        CHECK_THAT(page, has_substring("| `" + std::string(format.path)));
}

TEST_CASE("No cell starts a formula, and no header repeats") {
    const std::map<std::string, std::string> cells = {
        {"=1+1", R"("'=1+1")"}, {"\t@x", R"("' @x")"},     {"a;-2", R"("a;'-2")"},
        {"＝1", R"("'＝1")"},   {"a\",=b", R"("a"",=b")"}, {"\n+1", R"(\x0a+1)"},
    };
    for (const auto& [name, cell] : cells) {
        CHECK_THAT(files_of(class_named({name})).at("grades.csv"), has_substring('\n' + cell + ",0,1,"));
    }
    CHECK_THAT(files_of({{"T", 1, {{"score"}}}, {}}).at("grades.csv"), has_substring(",notes,score (2)\n"));
}

TEST_CASE("results.json is valid whatever the text") {
    const json results = json::parse(files_of(small_class()).at("results.json"));
    CHECK(results["version"] == 1);
    CHECK(results["assignment"]["max_score"] == 12);
    CHECK(results["submissions"][1]["name"] == "Niccolò Verdi");
    CHECK(results["submissions"][1]["items"][0]["feedback"] == "expected 3\nprinted 4");
    std::string repaired = awkward;
    repaired.replace(repaired.find("\xff\xc3"), 2, "\ufffd\ufffd");
    CHECK(json::parse(files_of(awkward_class()).at("results.json"))["similar"][0]["first"] == repaired);
    CHECK(json::parse(files_of(class_named({})).at("results.json"))["submissions"].empty());
}

TEST_CASE("xmllint reads junit.xml") {
    if (!have_peer("xmllint")) return;
    const auto holds = [](const ClassResults& results, const std::string& claim) {
        return run_process({"xmllint", "--xpath", claim, "-"}, files_of(results).at("junit.xml"))
            .out.starts_with("true");
    };
    CHECK(holds(small_class(), "count(//testcase) = 8 and /testsuites/@tests = 8"));
    CHECK(holds(small_class(), "count(//failure) = 2 and /testsuites/@failures = 2 and count(//skipped) = 1"));
    CHECK(holds(awkward_class(), "starts-with(//failure, '</script><!--<b>&]]>\\x1b')"));
    CHECK(holds(awkward_class(), "(//testcase)[1]/@name != (//testcase)[2]/@name"));
}

TEST_CASE("Students learn only the total of hidden items") {
    const ClassResults results = small_class();
    const std::string text = files_of(results).at("feedback/Niccolò Verdi.txt");
    CHECK_THAT(text, has_substring("Score: 4 / 12\n") && has_substring("4 / 8    Hidden tests\n"));
    CHECK_THAT(text, has_substring("  expected 3\n  printed 4\n") && has_substring("damips debug a.s"));
    CHECK_THAT(text, has_substring("kings (bonus): wrong output, the same as in moves\n") && !has_substring("secret"));

    const std::string gradescope = gradescope_results(results.scheme, results.submissions[1]);
    const json all = json::parse(gradescope);
    json tests;
    for (const json& test : all["tests"]) {
        if (test.value("visibility", "visible") != "hidden") tests.push_back(test);
    }
    CHECK_THAT(tests.dump() + all["output"].dump(), !has_substring("secret"));
    REQUIRE(tests.size() == 3);
    CHECK(tests[0]["status"] == "failed");
    CHECK(tests[1]["max_score"] == 0);
    CHECK(tests[2]["score"] == 4);
}

TEST_CASE("No report holds a control character") {
    const ClassResults results = awkward_class();
    for (const auto& [path, bytes] : files_of(results)) {
        INFO(path);
        CHECK(bytes.find_first_of(std::string_view("\x1b\r\0\xff", 4)) == std::string::npos);
    }
    CHECK(json::parse(gradescope_results(results.scheme, results.submissions[0]))["output_format"] == "text");
}

TEST_CASE("Feedback files have names that are safe and distinct on any system") {
    const auto files = files_of(class_named(
        {"../a:b", "NUL", "com1.s", "", "Zoë", "ZOE\u0308", "zoë (2)", "-rf", std::string(300, 'x'), "王伟", "李娜"}));
    for (const std::string& name :
         std::vector<std::string>{"_._a_b", "_NUL", "_com1.s", "_", "Zoë", "ZOE\u0308 (2)", "zoë (2) (2)", "_rf",
                                  std::string(80, 'x'), "王伟", "李娜"}) {
        INFO(name);
        CHECK(files.count("feedback/" + name + ".txt") == 1);
    }
}

TEST_CASE("The page holds students' text only as data, and repeated text once") {
    const std::string page = files_of(awkward_class()).at("report.html");
    CHECK_THAT(page, !has_substring("<b>") && !has_substring("<!--") && !has_substring("://"));
    CHECK(page_data(page)["submissions"][0]["name"].get<std::string>().starts_with("</script><!--<b>"));

    ClassResults results = small_class();
    results.submissions.resize(100, Marks(results.submissions[1]));
    const json data = page_data(files_of(results).at("report.html"));
    CHECK(data["submissions"].size() == 100);
    // A pass, two failures, one of them again as a bonus, and two totals of the hidden tests.
    CHECK(data["outcomes"].size() == 6);
}

}  // namespace
}  // namespace damips::grading
