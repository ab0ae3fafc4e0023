#include <nlohmann/json.hpp>

#include <set>

#include "tests/tools/cli/assignment_commands/course.hpp"
#include "tools/grader/submissions/zip.hpp"

namespace damips {
namespace {

class Secrets : public Course {
public:
    Secrets() {
        write("hw/assignment.toml", read("hw/assignment.toml") + R"(
# SECRET: the next test tries a prime.
[[test]]
name = "SECRET-call"
call = "gcd"
hidden = true
files = { "in.txt" = "data/private.bin" }
[test.registers]
a0 = 7919
a1 = 0
[test.expect.registers]
v0 = 7919

[[test]]
name = "però"
call = "gcd"
registers = { a0 = 4, a1 = 6 }
expect.registers = { v0 = 2 }
files = { "in.txt" = "data/open.bin" }

[[test]]
each = "more/*.transcript"
hidden = true

[[compare]]
capture = "asked"
tests = ["SECRET-1", "SECRET-2"]
must = "match"
)");
        for (const char* name : {"SECRET-1", "SECRET-2"}) {
            write(std::string("hw/more/") + name + ".transcript",
                  "%% damips transcript 1\n{{asked = *}}<<2>>\n{{...}}<<2>>\n{{...}}\n");
        }
        for (const char* name : {"data/private.bin", "model.s", "old/solution.asm", "SOLUTION.pdf", "more/README.md",
                                 "draft.transcript"}) {
            write(std::string("hw/") + name, "SECRET");
        }
        write("hw/data/open.bin", "open");
        write("hw/README.md", "What to do");
    }
};

TEST_CASE_METHOD(Secrets, "a handout has nothing of the solution or the hidden tests") {
    const ProcessResult made = damips({"handout", "hw", "-o", "copy.zip"});
    INFO(made.err);
    REQUIRE(made.status == 0);
    grading::ZipReader zip(read("copy.zip"));
    std::set<std::string> names;
    for (const grading::ZipEntry& entry : zip.entries(100)) {
        names.insert(entry.path);
        for (const char* secret : {"SECRET", "7919", "1000000007", "divu", "hidden"})
            CHECK_FALSE(has(zip.read(entry), secret));
    }
    CHECK(names == std::set<std::string>{"README.md", "assignment.toml", "data/open.bin",
                                         "tests/visible/common-factor.transcript", "tests/visible/coprime.transcript"});
}

TEST_CASE_METHOD(Secrets, "a handout marks the visible tests as the assignment does") {
    REQUIRE(damips({"handout", "hw", "-o", "copy"}).status == 0);
    mutate("mfhi", "mflo");
    const std::string whole = damips({"test", "gcd.s", "hw", "-q"}).out;
    const std::string handed = damips({"test", "gcd.s", "copy", "-q"}).out;
    CHECK(has(handed, "però"));
    CHECK(whole.substr(0, whole.find("\nNot run")) == handed);
    CHECK(damips({"test", "hw/solution.s", "copy"}).status == 0);
    CHECK(damips({"handout", "hw", "-o", "copy"}).status == 74);
    CHECK(damips({"handout", "hw", "-o", "hw"}).status == 74);
}

TEST_CASE_METHOD(Workspace, "the handout of an assignment with nothing hidden gives the same marks") {
    REQUIRE(damips({"handout", "dama", "-o", "copy"}).status == 0);
    const std::string game = source_path("asm/ARCHxx.s");
    CHECK(damips({"test", game, "copy"}).out == damips({"test", game, "dama"}).out);
}

#if defined(__linux__) && defined(__x86_64__)

TEST_CASE_METHOD(Course, "the Classroom workflow's own step gives the reporter each test's score") {
    REQUIRE(damips({"handout", "hw", "-o", "repo", "--classroom"}).status == 0);
    const std::string workflow = read("repo/.github/workflows/classroom.yml");
    const std::size_t start = workflow.find("run: |\n") + 7;
    write("step.sh", workflow.substr(start, workflow.find("      - uses", start) - start));
    const auto results = [&](const std::string& source) {
        write("repo/gcd.s", source);
        const ProcessResult step = shell(
            "export RUNNER_TEMP=$PWD GITHUB_OUTPUT=$PWD/output && rm -f output && cd repo && "
            "bash -e ../step.sh >&2 && sed s/^result=// ../output | base64 -d");
        INFO(step.err);
        return nlohmann::json::parse(step.out);
    };
    const nlohmann::json right = results(read("hw/solution.s"));
    CHECK(right.at("status") == "pass");
    CHECK(right.at("max_score") == 8);
    const nlohmann::json wrong = results(with(read("hw/solution.s"), "greatest common divisor is", "answer is"));
    double score = 0;
    for (const auto& test : wrong.at("tests")) score += test.at("score").get<double>();
    CHECK(wrong.at("status") == "fail");
    CHECK(score == 4);  // The call, its bonus and the comment.
}

#endif

}  // namespace
}  // namespace damips
