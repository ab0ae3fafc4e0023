// Tests that have their own program, pairs of plain files, and partial credit.

#include "tests/tools/grader/marking/helpers.hpp"
#include "tools/grader/marking/open_test.hpp"

namespace damips::grading {
namespace {

std::string driver_of(const std::string& function) {
    return "main: li $a0, 4\njal " + function + "\nmove $a0, $v0\nli $v0, 1\nsyscall\nli $v0, 10\nsyscall\n";
}

const std::string twice = "twice: add $v0, $a0, $a0\njr $ra\n";
const std::string thrice = "thrice: mul $v0, $a0, 3\njr $ra\n";

Assignment two_parts(const std::string& rest = "") {
    return assignment_of(
        "dialect = 'mars'\n[[test]]\npairs = 'a.in'\ngiven = 'two.s'\n"
        "[[test]]\npairs = 'b.in'\ngiven = 'three.s'\npoints = 2\n" +
            rest,
        {{"two.s", driver_of("twice")},
         {"three.s", driver_of("thrice")},
         {"a.in", ""},
         {"a.out", "8"},
         {"b.in", ""},
         {"b.out", "12"}});
}

Assignment pair_of(const std::string& input, const std::string& output, const std::string& keys = "") {
    return assignment_of("dialect = 'mars'\n[[test]]\npairs = '*.in'\n" + keys, {{"1.in", input}, {"1.out", output}});
}

std::string mistakes_in(const std::string& toml) {
    const ParsedAssignment parsed = parse_with(toml, {{"1.in", ""}, {"1.out", ""}, {"2.in", ""}});
    return render(parsed.diagnostics, parsed.sources);
}

TEST_CASE("each driver finds its function, without .globl, and a mistake costs one part") {
    const Marks right = mark_files(two_parts(), {{"a.s", twice}, {"b.s", thrice}, {"two.s", driver_of("twice")}});
    CHECK(right.score == 3);
    CHECK(right.messages.empty());

    const Marks broken = mark_files(two_parts("[checks]\n"), {{"a.s", twice + "oops\n"}, {"b.s", thrice}});
    CHECK(broken.score == 3);
    CHECK(broken.problem.empty());
    CHECK(broken.items[0].verdict == "did not assemble");
    check_has(broken.messages, "a.s:3");

    CHECK(mark_files(two_parts(), {{"b.s", thrice}}).score == 2);
    CHECK(mark_files(two_parts("[banned]\ninstructions = 'mul'\n"), {{"a.s", twice}, {"b.s", thrice}}).score == 1);
    check_has(mark_source(two_parts(), twice + thrice + "oops\n").problem, "did not assemble");
}

TEST_CASE("similarity and the debugger see each part's files") {
    const Submission work{.identity = {"x"}, .files = {{"a.s", twice + "oops\n"}, {"b.s", thrice}}};
    const Assignment assignment = two_parts();
    CHECK(source_files(assignment, work).size() == 2);
    CHECK(source_files(assignment, {.identity = {"x"}, .files = {{"a.s", twice + thrice}}}).size() == 1);
    CHECK_FALSE(open_test(assignment, work, cases_of(assignment)[0]).prepared.ok());
    CHECK(open_test(assignment, work, cases_of(assignment)[1]).prepared.ok());
}

TEST_CASE("programs of one name are told apart by their folders, wherever those lie") {
    const Assignment assignment = assignment_of(
        "[[test]]\npairs = 'a.in'\nsources = 'one/main.s'\n[[test]]\npairs = 'b.in'\nsources = 'two/main.s'\n",
        {{"a.in", ""}, {"a.out", "8"}, {"b.in", ""}, {"b.out", "12"}});
    const Marks marks = mark_files(
        assignment, {{"ann/one/main.s", driver_of("twice") + twice}, {"ann/two/main.s", driver_of("thrice") + thrice}});
    CHECK(marks.score == 2);
    CHECK(marks.messages.empty());
}

TEST_CASE("a pair ignores standard error, and still finds the line that printed") {
    const std::string warns =
        "li $a0, 2\nla $a1, word\nli $a2, 3\nli $v0, 15\nsyscall\n" + doubler + ".data\nword: .ascii \"hey\"\n";
    CHECK(mark_source(pair_of("4\n", "8\n"), warns).score == 1);
    check_has(mark_source(pair_of("4\n", "9\n"), warns).items[0].feedback, "a.s:10: note: this line printed");
}

TEST_CASE("a hidden driver is never quoted to the student") {
    const Assignment assignment =
        assignment_of("dialect = 'mars'\n[[test]]\npairs = 'a.in'\ngiven = 'secret.s'\nhidden = true\n",
                      {{"secret.s", driver_of("thrice")}, {"a.in", ""}, {"a.out", "12"}});
    const Marks marks = mark_source(assignment, twice);
    CHECK((marks.problem + marks.messages).find("secret") == std::string::npos);
    check_has(marks.items[0].feedback, "secret.s:2");
}

TEST_CASE("entry starts a MARS program at main, if it has one") {
    CHECK(mark_source(pair_of("", "8"), twice + driver_of("twice")).score == 0);
    const Assignment at_main = pair_of("", "8", "entry = 'main'\n");
    CHECK(mark_source(at_main, twice + driver_of("twice")).score == 1);
    CHECK(mark_source(at_main, replaced(driver_of("twice"), "main:", "") + twice).score == 1);
}

TEST_CASE("a pair is marked on the whole output, whenever the program reads") {
    CHECK(mark_source(pair_of("4\nunread\n", "8\n"), doubler).score == 1);
    CHECK(
        mark_source(pair_of("4\n", "8\n"), "li $a0, 8\nli $v0, 1\nsyscall\nli $a0, 10\nli $v0, 11\nsyscall\n").score ==
        1);
    CHECK(mark_source(pair_of("\xef\xbb\xbf"
                              "4\r\n",
                              "8\r\n"),
                      doubler)
              .score == 1);
    CHECK(mark_source(pair_of("4\n", "8"), doubler).score == 0);
    CHECK(mark_source(pair_of("4\n", "{{...}}\n"), doubler).score == 0);
    CHECK(mark_source(pair_of("4\n", "8  \n"), doubler).score == 0);
    CHECK(mark_source(pair_of("4\n", "8  \n", "matching = { spaces = 'trim' }\n"), doubler).score == 1);

    const std::string feedback = mark_source(pair_of("4\n", "9\n"), doubler).items[0].feedback;
    check_has(feedback, "the input is `1.in`");
    check_has(feedback, "a.s:5: note: this line printed the first wrong character");
}

TEST_CASE("points follow a scale of instructions") {
    const auto marked = [](const std::string& scale, const std::string& output = "8\n") {
        return mark_source(pair_of("4\n", output, "points = 4\nscale.steps = " + scale + '\n'), doubler).items[0];
    };
    CHECK(marked("{ full = 10, zero = 11 }").steps == 10U);  // The program's ten lines.
    CHECK(marked("{ full = 10, zero = 11 }").passed);
    CHECK(marked("{ full = 9, zero = 13 }").score == 3);
    CHECK(marked("{ full = 9, zero = 10 }").score == 0);
    CHECK(marked("{ full = 9, zero = 13 }", "7\n").score == 0);
    CHECK(marked("[{ at_most = 10, points = 1 }, { at_most = 9, points = 4 }]").score == 1);
    CHECK(marked("[{ at_most = 9, points = 4 }]").score == 0);
}

TEST_CASE("partial shares a test's points among its transcripts") {
    Folder files = doubles;
    files.push_back(transcript_file("t/1.transcript", "<<1>>\n3\n"));
    const std::string test = "[[test]]\nname = 'all'\ntranscripts = 't/*'\npoints = 6\n";
    CHECK(mark_source(assignment_of(test, files), doubler).score == 0);
    const Marks marks = mark_source(assignment_of(test + "partial = true\n", files), doubler);
    CHECK(marks.score == 4);
    check_has(marks.items[0].feedback, "2 of the 3 transcripts passed; not `all/1`");
}

TEST_CASE("mistakes in pairs and scales are reported") {
    check_has(mistakes_in("[[test]]\npairs = '*.in'\n"), "there is no `2.out` for `2.in`");
    check_has(mistakes_in("[[test]]\npairs = '*.out'\n"), "these are outputs");
    check_has(mistakes_in("[[test]]\npairs = '1.in'\npartial = true\n"), "among its `transcripts`");
    check_has(mistakes_in("[[test]]\npairs = '1.in'\nscale.steps = { full = 5, zero = 5 }\n"), "more than `full`");
    check_has(mistakes_in("[[test]]\npairs = '1.in'\nscale.steps = [{ at_most = 5, points = 0 }]\n"), "must earn");
}

}  // namespace
}  // namespace damips::grading
