// Streams and statuses, and the places where `damips mars` means to differ from MARS.
#include "tests/tools/cli/workspace.hpp"

namespace damips {
namespace {

TEST_CASE("the banner has two lines, and `me` moves all but the program's output") {
    const Workspace folder;
    const std::string banner = "damips, with the command line of MARS 4.5\n\n";
    CHECK(folder.damips({"mars", "p.s"}).out == banner + "Hi\n");
    const ProcessResult moved = folder.damips({"mars", "p.s", "ME", "v0"});
    CHECK(moved.out == "Hi");
    CHECK(moved.err == banner + "\n$v0\t0x0000000a\n");
}

TEST_CASE("a link named mars is the command") {
    CHECK(Workspace().shell("ln -s \"$0\" mars && ./mars nc p.s").out == "Hi\n");
}

TEST_CASE("a program that does not assemble is never a success") {
    const Workspace folder("nop\n  frob $t0\n");
    const ProcessResult result = folder.damips({"mars", "nc", "p.s"});
    CHECK(result.status == 65);
    CHECK_THAT(result.out, has_substring("/p.s line 2 column 3: "));
    CHECK(result.out.ends_with("\n\nProcessing terminated due to errors.\n"));
    CHECK(folder.damips({"mars", "ae3", "p.s"}).status == 3);
    CHECK(folder.damips({"mars", "ae0", "p.s"}).status == 65);
    CHECK(Workspace().damips({"mars", "np", "p.s"}).status == 65);
}

TEST_CASE("refused words get MARS's lines, and run nothing") {
    const Workspace folder;
    const ProcessResult result = folder.damips({"mars", "nc", "p.s", "$foo", "8-4", "mc", "Foo"});
    CHECK(result.out ==
          "Invalid Register Name: $foo\nInvalid/unaligned address or invalid range: 8-4\n"
          "Invalid memory configuration: Foo\n");
    CHECK(result.status == 64);
    CHECK(folder.damips({"mars", "nc", "absent.s"}).status == 66);
    CHECK_THAT(folder.damips({"mars", "h"}).out, has_substring("dump SEG FMT FILE"));
}

TEST_CASE("the end of input is a run-time error") {
    const ProcessResult result = Workspace(then_echoes_a_number).damips({"mars", "nc", "se3", "p.s"});
    CHECK(result.status == 3);
    CHECK_THAT(result.out, has_substring("line 2: Runtime exception at 0x00400004: "));
}

TEST_CASE("`p` adds the folder's other sources by name, and a dump spares them") {
    const Workspace folder(".text\nsyscall\n");
    folder.write("z.asm", "nop\n");
    folder.write("b.s", "break\n");
    folder.write("._b.s", "not assembly");
    CHECK(folder.damips({"mars", "a", "p", "p.s", "dump", ".text", "Binary", "out"}).status == 0);
    CHECK(folder.read("out") == std::string("\x0c\0\0\0\x0d\0\0\0\0\0\0\0", 12));
    CHECK(folder.damips({"mars", "a", "p", "p.s", "dump", ".text", "Binary", "b.s"}).status == 64);
    CHECK(folder.read("b.s") == "break\n");
}

TEST_CASE("a dump of data has whole blocks, up to the first that is unused") {
    const Workspace folder(
        ".data\n.word 1\n.space 8000\n.word 2\n.space 8000\n.word 3\n.space 9000\n.word 4\n.text\nnop\n");
    folder.damips({"mars", "p.s", "dump", ".data", "Binary", "out"});
    CHECK(folder.read("out").size() == 2 * 4096UL);
}

TEST_CASE("the clock moves on by a sleep") {
    const Workspace folder(
        "li $v0, 30\nsyscall\nmove $s0, $a0\nli $a0, 200\nli $v0, 32\nsyscall\nli $v0, 30\nsyscall\nsubu $t0, $a0, "
        "$s0\n");
    CHECK(folder.damips({"mars", "nc", "p.s", "b", "dec", "t0"}).out == "\n200\n");
}

}  // namespace
}  // namespace damips
