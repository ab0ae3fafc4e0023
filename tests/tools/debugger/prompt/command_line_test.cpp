// damips debug, with its commands piped in.

#include "tests/tools/cli/workspace.hpp"

namespace damips {
namespace {

TEST_CASE("the guest reads --input, and never the commands") {
    const Workspace folder(says_hi + then_echoes_a_number + then_exits);
    folder.write("plain", "42\n");
    folder.write("t", "%% damips transcript 1\nHi<<42>>\n42\n");
    for (const char* input : {"plain", "t"}) {
        const auto result = folder.damips({"debug", "p.s", "--input", input}, "start\nc\nrun\n");
        CHECK(result.status == 0);
        CHECK(result.out.find("Hi42\nThe program exited") < result.out.rfind("Hi42\nThe program exited"));
    }
    CHECK_THAT(folder.damips({"debug", "p.s"}, "c\n42\n").err, has_substring("no command `42`"));
    CHECK(folder.damips({"debug", "p.s", "--input", "missing"}).status == 66);
}

TEST_CASE("--step opens at that step, with the past behind it") {
    const auto result = Workspace().damips({"debug", "p.s", "--step", "10"}, "who printed Hi\n");
    CHECK(result.out.starts_with("Hi\nIn main at p.s:8, step 10\n"));
    CHECK_THAT(result.out, has_substring("was printed in main at p.s:6"));
}

TEST_CASE("a file of commands may be saved in any way, and its empty lines repeat nothing") {
    using namespace std::string_literals;
    const Workspace folder;
    const std::string clean = folder.damips({"debug", "p.s"}, "n\nn\n").out;
    for (const std::string& text : {"\xef\xbb\xbfn\r\n\r\nn"s, "n\r# Note\rn\rq\rn\r"s, "\xff\xfen\0\r\0\n\0n\0"s}) {
        CHECK(folder.damips({"debug", "p.s"}, text).out == clean);
    }
}

TEST_CASE("`source` runs a file of commands up to its first error, and cannot nest for ever") {
    const Workspace folder;
    folder.write("script",
                 "\xef\xbb\xbf"
                 "echo one\r\nnonsense\r\necho two\r\n");
    folder.write("again", "source again\n");
    const auto result = folder.damips({"debug", "p.s"}, "source script\nsource again\nsource absent\necho three\n");
    CHECK(result.out.ends_with("one\nthree\n"));
    CHECK_THAT(result.err, has_substring("script:2: there is no command `nonsense`") && has_substring("nested") &&
                               has_substring("`absent`"));
}

TEST_CASE("`run` assembles a source that has changed, and keeps the old one while the new one is broken") {
    const Workspace folder(".include \"part.s\"\nmain: li $a0, NUMBER\nshow: li $v0, 1\nsyscall\n" + then_exits);
    folder.write("part.s", ".eqv NUMBER 11\n");
    const auto result = folder.shell(R"(
        done_with() { echo "echo $1"; until grep -q "^$1" out; do sleep 0.05; done; }
        : >out
        { printf 'break show\nrun\np/d $a0\n'; done_with first
          echo 'nonsense' >part.s; printf 'run\np/d $a0\n'; done_with second
          printf '.eqv NUMBER 22\nnop\n' >part.s; printf 'run\np/d $a0\n'; } | "$0" debug p.s >out)");
    CHECK_THAT(result.err, has_substring("part.s:1:1: error") && has_substring("does not assemble"));
    CHECK_THAT(folder.read("out"),
               has_substring("first\n$a0 = 11\nsecond\nThe source has changed") && has_substring("$a0 = 22\n"));
}

}  // namespace
}  // namespace damips
