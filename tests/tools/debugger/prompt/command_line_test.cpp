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

}  // namespace
}  // namespace damips
