// The (spim) prompt. The expected replies are those of SPIM 8.0 at a terminal.

#include "tests/tools/cli/spim/helpers.hpp"

namespace damips {
namespace {

const std::string program =
    ".data\nval: .word 9\n.text\nmain: li $a0, 42\nli $v0, 1\nlocal: syscall\n" + then_echoes_a_number + "jr $ra\n";

// Both streams, with "|" for each prompt after the load.
std::string replies(const Workspace& folder, const std::string& commands) {
    folder.write("in", "load \"p.s\"\n" + commands);
    const ProcessResult result = folder.shell("DAMIPS_SPIM_BANNER=0 \"$0\" spim --max-exceptions 5 <in 2>&1");
    CHECK(result.status == 0);
    const std::string prompt = "(spim) ";
    std::string text = result.out.substr(2 * prompt.size());
    for (std::size_t at = 0; (at = text.find(prompt, at)) != std::string::npos;) text.replace(at, prompt.size(), "|");
    return text;
}

}  // namespace

TEST_CASE("the prompt and the guest read the same stream") {
    CHECK(replies(Workspace(program), "run\n7\nru\r\n8\nexit\nlist\n") == "427|428|");
}

TEST_CASE("the prompt breaks, steps and prints as SPIM does") {
    CHECK(replies(Workspace(program), "b main\nlist\nrun\ns\n\np $a0\np pc\np val\np $f1\np 4\nde main\n\n") ==
          "|Breakpoint at 0x00400024\n"
          "|Breakpoint encountered at 0x00400024\n"
          "|*[0x00400024]\t0x3404002a  ori $4, $0, 42                  ; 4: li $a0, 42\n"
          "|[0x00400028]\t0x34020001  ori $2, $0, 1                   ; 5: li $v0, 1\n"
          "|Reg 4 = 0x0000002a (42)\n"
          "|PC = 0x0040002c (4194348)\n"
          "|Data seg @ 0x10010000 (268500992) = 0x00000009 (9)\n"
          "|FP reg 1 = 0 (single)\n"
          "|Address 0x00000004 (4) to print_mem is out of bounds\n"
          "||No breakpoint to delete at 0x00400024\n|");
}

TEST_CASE("the prompt takes local labels, and lists registers in SPIM's columns") {
    const std::string text = replies(Workspace(program), "breakpoint local\nrun\nprint_all_regs\nprint_a hex\nc\n5\n");
    CHECK_THAT(text, has_substring("Breakpoint encountered at 0x0040002c\n"));
    CHECK_THAT(text, has_substring("R4  (a0) = 42         R12 (t4) = 0          R20 (s4) = 0          R28 (gp) ="));
    CHECK_THAT(text, has_substring("FP0  = 0.00000       FP8  = 0.00000       FP16 = 0.00000       FP24 = 0.00000"));
    CHECK_THAT(text, has_substring("R0  (r0) = 00000000  R8  (t0) = 00000000  R16 (s0) = 00000000  R24 (t8) ="));
    CHECK(text.ends_with("|425|"));
}

TEST_CASE("a mistake at the prompt loses nothing") {
    const Workspace folder(program);
    folder.write("bad.s", "frob $t0\n");
    const std::string text = replies(folder, "foo\nload \"no.s\"\nload bad.s\ndump p.s\ndump\nrun\n1\nrei\nrun\n");
    CHECK(text.starts_with("Unknown spim command\n|Cannot open file: `no.s'\n|bad.s:1:"));
    CHECK_THAT(text, has_substring("|Dumped 9 words starting at 0x00400024 to file spim.dump\n|421||No program"));
    CHECK(folder.read("p.s") == program);
    CHECK(folder.read("spim.dump").substr(0, 2) == "\x34\x04");
}

TEST_CASE("a flood of exceptions returns to the prompt") {
    CHECK_THAT(replies(Workspace("main: " + then_faults + then_repeats), "run\n"), has_substring("Stopped after 5"));
}

}  // namespace damips
