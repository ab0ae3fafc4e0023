// Dialogs on the console. MARS cannot show them without a display, so the statuses come from its manual.
#include "tests/tools/cli/workspace.hpp"

namespace damips {
namespace {

// The dialog's text, a newline, and then the wanted registers and memory in decimal.
std::string converse(int call, std::string_view input, const std::vector<std::string>& shown = {"a0", "a1"}) {
    const Workspace folder(".data\nbuffer: .word 0\nask: .asciiz \"Well?\"\n.text\nla $a0, ask\nla $a1, buffer\n" +
                           std::string("li $a2, 4\nli $t0, 0x40000000\nmtc1 $t0, $f12\nmtc1 $t0, $f13\nli $v0, ") +
                           std::to_string(call) + "\nsyscall\n");
    std::vector<std::string> words = {"mars", "nc", "b", "dec", "p.s"};
    words.insert(words.end(), shown.begin(), shown.end());
    return folder.damips(words, input).out;
}

TEST_CASE("a question takes yes, no or cancel") {
    CHECK(converse(50, "Yes\n", {"a0"}) == "Well? [y/n/c] \n0\n");
    CHECK(converse(50, " n\r\n", {"a0"}) == "Well? [y/n/c] \n1\n");
    CHECK(converse(50, "", {"a0"}) == "Well? [y/n/c] \n2\n");
}

TEST_CASE("a number dialog tells a number from junk, cancelling and nothing") {
    CHECK(converse(51, "-12\n") == "Well? \n-12\n0\n");
    CHECK(converse(51, "twelve\n") == "Well? \n0\n-1\n");
    CHECK(converse(51, "") == "Well? \n0\n-2\n");
    CHECK(converse(51, "\n") == "Well? \n0\n-3\n");
    CHECK(converse(52, "2.5\n", {"f0", "a1"}).starts_with("Well? \n2.5\t"));
    CHECK(converse(53, "2.5\n", {"f0", "a1"}) == "Well? \n0.0\t2.5\n0\n");
}

TEST_CASE("a string dialog says when the answer was cut") {
    const std::vector<std::string> shown = {"a1", "0x10010000-0x10010000"};
    CHECK(converse(54, "a\n", shown) == "Well? \n0\n" + std::to_string(0x0a61) + "\t\n");
    CHECK(converse(54, "abcdef\n", shown) == "Well? \n-4\n" + std::to_string(0x636261) + "\t\n");
    CHECK(converse(54, "\n", shown) == "Well? \n-3\n0\t\n");
}

TEST_CASE("a message is a line") {
    CHECK(converse(55, "", {}) == "Well?\n\n");
    CHECK(converse(56, "", {}) == "Well?268500992\n\n");
    CHECK(converse(57, "", {}) == "Well?2.0\n\n");
    CHECK(converse(58, "", {}) == "Well?2.000000476837158\n\n");
    CHECK(converse(59, "", {}) == "Well?\n\n");
}

}  // namespace
}  // namespace damips
