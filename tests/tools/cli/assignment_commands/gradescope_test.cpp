// The autograder, unpacked and run in Gradescope's layout.
#if defined(__linux__) && defined(__x86_64__)

#include <filesystem>

#include "tests/tools/cli/assignment_commands/course.hpp"
#include "tools/grader/submissions/zip.hpp"

#include <nlohmann/json.hpp>

namespace damips {
namespace {

class Autograder : public Course {
public:
    Autograder() {
        REQUIRE(damips({"gradescope", "hw", "-o", "autograder.zip"}).status == 0);
        grading::ZipReader zip(read("autograder.zip"));
        for (const grading::ZipEntry& entry : zip.entries(100)) write("my root/source/" + entry.path, zip.read(entry));
        REQUIRE(shell("cd 'my root' && mkdir submission && cp source/run_autograder . && chmod +x run_autograder && "
                      "bash source/setup.sh")
                    .status == 0);
    }

    [[nodiscard]] nlohmann::json results() const {
        CHECK(shell("cd 'my root' && ./run_autograder").status == 0);
        return nlohmann::json::parse(read("my root/results/results.json"));
    }
};

// Gradescope takes the score at the top, or else the sum of the tests'.
double score_of(const nlohmann::json& results) {
    double sum = 0;
    for (const auto& test : results.value("tests", nlohmann::json::array())) sum += test.value("score", 0.0);
    return results.value("score", sum);
}

}  // namespace

TEST_CASE_METHOD(Autograder, "the solution gets ten points and the bonus") {
    write("my root/submission/work/gcd.s", read("hw/solution.s"));
    CHECK(score_of(results()) == 11);
}

TEST_CASE_METHOD(Autograder, "students see a visible failure and nothing of a hidden one") {
    write("my root/submission/gcd.s", with(read("hw/solution.s"), "greatest common divisor is", "answer is"));
    const nlohmann::json all = results();
    std::string seen = all.value("output", "");
    for (const auto& test : all.at("tests")) {
        if (test.value("visibility", "visible") != "hidden") seen += test.dump();
    }
    CHECK(has(seen, "damips debug gcd.s --assignment hw"));
    CHECK_FALSE(has(seen, "large"));
    CHECK_FALSE(has(seen, "1000000007"));
}

TEST_CASE_METHOD(Course, "staff see a hidden test's details, and students may after the due date") {
    write("work/gcd.s", with(read("hw/solution.s"), "greatest common divisor is", "answer is"));
    const auto hidden_entry = [&](std::vector<std::string> words) {
        words.insert(words.begin(), {"gradescope", "hw", "--submission", "work", "-o", "-"});
        return nlohmann::json::parse(damips(words).out).at("tests").back();
    };
    CHECK(has(hidden_entry({}).at("output"), "1000000007"));
    CHECK(hidden_entry({}).at("visibility") == "hidden");
    CHECK(hidden_entry({"--release-hidden"}).at("visibility") == "after_due_date");
}

TEST_CASE_METHOD(Autograder, "there are valid results whatever goes wrong") {
    CHECK(score_of(results()) == 0);
    write("my root/submission/gcd.s", "main: \xff\xfe\" nonsense\n");
    CHECK(has(results().dump(), "did not assemble"));
    std::filesystem::remove(path("my root/source/bin/damips"));
    CHECK(has(results().dump(), "tell your teacher"));
}

TEST_CASE_METHOD(Course, "a binary for another system is refused") {
    const ProcessResult result = damips({"gradescope", "hw", "-o", "a.zip", "--binary", "p.s"});
    CHECK(result.status == 64);
    CHECK(has(result.err, "x86-64 Linux"));
}

}  // namespace damips

#endif
