// What `damips spim` does differently from SPIM 8.0, or in addition.
#include <algorithm>

#include "tests/tools/cli/spim/helpers.hpp"

namespace damips {

TEST_CASE("an overflow prints a notice, and the program goes on") {
    const ProcessResult result = our_spim(read_file(source_path("tests/tools/cli/spim/overflow-goes-on.s")));
    CHECK(result.out == read_file(source_path("tests/tools/cli/spim/overflow-goes-on.out")));
    CHECK(result.status == 0);
}

TEST_CASE("the banner has one line, five or none") {
    const Workspace folder;
    CHECK(our_spim(folder, {"p.s"}, "").out == "Loaded: (built in)/exceptions.s\nHi");
    CHECK(our_spim(folder, {"p.s"}, "0").out == "Hi");
    const std::string five = our_spim(folder, {"p.s"}, "5").out;
    CHECK(std::count(five.begin(), five.end(), '\n') == 5);
    CHECK(our_spim(folder, {"p.s"}, "many").status == 64);
}

TEST_CASE("the program answers to the name spim, and takes a handler from the environment") {
    const Workspace folder;
    folder.write("h.s", "__start: li $a0, 7\nli $v0, 1\nsyscall\nj main\n");
    const ProcessResult result = folder.shell("ln -s \"$0\" spim && SPIM_EXCEPTION_HANDLER=h.s ./spim -file p.s");
    CHECK(result.out == "Loaded: h.s\n7Hi");
}

TEST_CASE("a flood of exceptions is stopped and explained") {
    const ProcessResult stray = our_spim("main: nop\njr $t0\n");
    CHECK(stray.status == 124);
    CHECK_THAT(stray.err, has_substring("p.s:2:1: error: "));

    const ProcessResult loop = our_spim("main: break 0\nb main\n", {"-q", "--max-exceptions", "3"});
    CHECK(loop.status == 124);
    CHECK(std::count(loop.out.begin(), loop.out.end(), '\n') == 3);
    CHECK_THAT(loop.err, has_substring("--max-exceptions"));
}

TEST_CASE("a program that cannot be loaded is never a success") {
    const ProcessResult syntax = our_spim(says_hi + "ad $t0\n");
    CHECK(syntax.status == 65);
    CHECK(syntax.out.empty());
    const ProcessResult no_main = our_spim("start: nop\n");
    CHECK(no_main.status == 65);
    CHECK(no_main.out == "The following symbols are undefined:\nmain\n\n");
    CHECK(our_spim(says_hi, {"-nopseudo"}).status == 65);
    CHECK(our_spim(says_hi, {"-ef", "missing.s"}).status == 66);
    CHECK(our_spim(Workspace(), {"-f", "missing.s"}).status == 66);
}

TEST_CASE("mistakes in the flags are named") {
    const Workspace folder;
    for (const Words& words : {Words{"-file"}, Words{"-sdata", "lots", "p.s"}}) {
        CHECK(our_spim(folder, words).status == 64);
    }
    const ProcessResult unknown = our_spim(folder, {"-version", "p.s"});
    CHECK(unknown.err == "Unknown argument: -version (ignored)\n");
    CHECK(unknown.out == "Hi");
    CHECK_THAT(our_spim(folder, {"--help"}).out, has_substring("-exception_file"));
}

TEST_CASE("interrupts need -mapped_io, and skip no instruction") {
    const std::string source =
        "main: li $t0, 1\nmtc0 $t0, $11\nli $t0, 0xff01\nmtc0 $t0, $12\n"
        "x: addi $t1, $t1, 1\naddi $t2, $t2, 1\nblt $t2, 20000, x\n" +
        then_prints_t1 + then_exits;
    CHECK(our_spim(source).out == "20000");
    CHECK(our_spim(source, {"-mio"}).out == "  Exception 0  [Interrupt]  occurred and ignored\n20000");
}

TEST_CASE("the handler keeps registers and returns when there are delay slots") {
    const std::string source = "main: li $v0, 1\nli $a0, 42\nteq $0, $0\nsyscall\n" + then_exits;
    CHECK(our_spim(source, {"-db", "-dl"}).out == "  Exception 13  [Trap]  occurred and ignored\n42");
}

TEST_CASE("sc reports success even when it stores a zero") {
    CHECK(our_spim("main: ll $t1, 0($gp)\nsc $t1, 0($gp)\n" + then_prints_t1 + then_exits).out == "1");
}

TEST_CASE("-assemble and the dumps write files instead of running") {
    const Workspace folder(".data\n.word 1, 2\n.text\nmain: ori $v0, $0, 1\nsyscall\n");
    CHECK(our_spim(folder, {"-assemble", "-f", "p.s"}).out.empty());
    CHECK(folder.read("p.s.out") ==
          ".text # 0x400024 .. 0x40002c\n.word 0x34020001, 0xc\n.data # 0x10010000 .. 0x10010008\n.word 0x1, 0x2\n");
    our_spim(folder, {"-dump", "-f", "p.s"});
    CHECK(folder.read("text.asm").starts_with("[0x00400024]\t0x34020001  ori"));
    CHECK(folder.read("data.asm") == "[0x10010000]\t\t0x00000001  0x00000002  0x00000000  0x00000000\n");
    our_spim(folder, {"-full_dump", "-f", "p.s"});
    CHECK_THAT(folder.read("text.asm"), has_substring("[0x80000180]"));
}

}  // namespace damips
