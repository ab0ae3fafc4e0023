// `damips spim` against SPIM 8.0: the same output and status, and SPIM's messages among ours.
#include "tests/tools/cli/spim/helpers.hpp"

namespace damips {
namespace {

// The banner's first four lines, and the handler's name, are each program's own.
std::string after_banner(std::string text) {
    for (int line = 0; line < 4; ++line) text.erase(0, text.find('\n') + 1);
    if (text.starts_with("Loaded: ")) text.erase(8, text.find('\n') - 8);
    return text;
}

void check_agreement(const Workspace& folder, Words words, bool more_messages = false) {
    const ProcessResult ours = our_spim(folder, words, "5");
    words.insert(words.begin(), "spim");
    const ProcessResult theirs = run_process(words, {}, {.cwd = folder.path(), .timeout = 10});
    CAPTURE(words, folder.read("p.s"));
    CHECK(after_banner(ours.out) == after_banner(theirs.out));
    CHECK(ours.status == theirs.status);
    if (more_messages) {
        CHECK_THAT(ours.err, has_substring(theirs.err));
    } else {
        CHECK(ours.err == theirs.err);
    }
}

void check_source(const std::string& source, Words flags = {}, bool more_messages = false) {
    flags.insert(flags.end(), {"-file", "p.s"});
    check_agreement(Workspace(source), flags, more_messages);
}

const std::string own_start = ".globl __start\n__start: ";

}  // namespace

TEST_CASE("each kind of exception is reported and passed over as in SPIM") {
    if (!have_peer("spim")) return;
    for (const std::string cause :
         {"li $t0, 0x7fffffff\naddi $t1, $t0, 1", "lw $t1, 1($sp)\nlw $t1, 1", "lh $t1, 1", "sh $t1, 1", "lw $t1, 0",
          "sb $t1, 8", "break 0", "teq $0, $0", "tlbp", "ctc2 $0, $1", "div $t1, $t1, $0",
          "la $t0, x + 2\njr $t0\nx: nop", "li $t0, -1\nmtc1 $t0, $f0\nc.lt.s $f0, $f0", "break 0\nmfc0 $t1, $12",
          "break 0\nmfc0 $t1, $13", "lw $t1, 12\nmfc0 $t1, $8",
          "li $v0, 3\nli $a0, 40\n.set noat\nli $at, 500\nbreak 0\nadd $t1, $v0, $a0\nadd $t1, $t1, $at\n.set at"}) {
        std::string source = "main: li $t1, 5\nli $sp, 0x7fffe000\n";
        source.append(cause).append("\n").append(then_prints_t1).append(then_exits);
        for (const char* flag : {"-noquiet", "-quiet"}) check_source(source, {flag});
    }
}

TEST_CASE("faults that end the run give SPIM's message and status") {
    if (!have_peer("spim")) return;
    for (const char* ending : {"nop", "li $v0, 77\nsyscall", "li $a0, 0\nsyscall"}) {
        check_source(says_hi + ending + "\n", {}, true);
    }
    check_source(own_start + "teq $0, $0\n", {"-noexception"}, true);
    check_source("main: li $a0, 7\nli $v0, 17\nsyscall\n");
}

TEST_CASE("undefined symbols are listed in SPIM's order") {
    if (!have_peer("spim")) return;
    std::string source = says_hi + then_exits + ".data\n.word in_data\n.text\n";
    for (int i = 0; i < 300; ++i) source += "j " + std::string(1 + i % 9, 'x') + std::to_string(i * i) + "\n";
    check_source(source + "j x0\n", {}, true);
}

TEST_CASE("a program's own kernel segments are placed as in SPIM") {
    if (!have_peer("spim")) return;
    check_source(".kdata\nk: .word 1\n.text\nmain: la $t1, k\n" + then_prints_t1 + then_exits);
    check_source(".ktext\nk: nop\n.text\nmain: la $t1, k\n" + then_prints_t1 + then_exits);
    check_source(
        ".ktext 0x80000180\nmfc0 $t1, $13\nmfc0 $k0, $14\naddiu $k0, $k0, 4\nmtc0 $k0, $14\neret\n"
        ".text\nmain: teq $0, $0\n" +
        then_prints_t1 + then_exits);
}

TEST_CASE("machine flags act as in SPIM") {
    if (!have_peer("spim")) return;
    const std::string source =
        ".data\n.word 30\n.text\nmain: lui $t0, 0x1001\nlw $a0, 0($t0)\naddu $t1, $a0, $0\nbeq $0, $0, x\n"
        "addiu $t1, $t1, 100\nx: addu $a0, $t1, $0\nori $v0, $0, 1\nsyscall\nori $v0, $0, 10\nsyscall\n";
    for (const char* flag :
         {"-asm",    "-a",  "-bare",      "-b",   "-delayed_branches", "-db",  "-delayed_loads", "-dl",
          "-pseudo", "-p",  "-nopseudo",  "-np",  "-exception",        "-e",   "-trap",          "-t",
          "-q",      "-nq", "-mapped_io", "-mio", "-nomapped_io",      "-nmio"}) {
        check_source(source, {flag});
    }
    check_source(source, {"-bare", "-asm"});
    const std::string alone = own_start + "la $t1, __start\n" + then_prints_t1 + then_exits;
    for (const char* flag : {"-noexception", "-ne", "-notrap", "-nt"}) check_source(alone, {flag});
}

TEST_CASE("a jump in a delay slot runs its own slot, and is then forgotten") {
    if (!have_peer("spim")) return;
    check_source(
        "main: b x\nj y\naddi $t1, $t1, 1\naddi $t1, $t1, 20\nx: addi $t1, $t1, 300\n"
        "addi $t1, $t1, 4000\ny: " +
            then_prints_t1 + then_exits,
        {"-db"});
}

TEST_CASE("sc keeps a register that is not zero") {
    if (!have_peer("spim")) return;
    check_source("main: ll $t1, 0($gp)\nli $t1, 7\nsc $t1, 0($gp)\n" + then_prints_t1 + then_exits);
}

TEST_CASE("only -sdata moves the heap") {
    if (!have_peer("spim")) return;
    const std::string source = "main: li $a0, 4\nli $v0, 9\nsyscall\nmove $t1, $v0\n" + then_prints_t1 + then_exits;
    for (const char* flag : {"-stext", "-st", "-sdata", "-sd", "-sstack", "-ss", "-sktext", "-skt", "-skdata", "-skd",
                             "-ldata", "-ld", "-lstack", "-ls", "-lkdata", "-lkd"}) {
        check_source(source, {flag, "500000"});
    }
}

TEST_CASE("a handler file replaces the start-up code, and may use pseudo-instructions on a bare machine") {
    if (!have_peer("spim")) return;
    const Workspace folder(".globl main\nmain: ori $v0, $0, 1\nsyscall\nori $v0, $0, 10\nsyscall\n");
    folder.write("h.s", own_start + "li $a0, 0x12345\njal main\nnop\n");
    for (const char* flag : {"-exception_file", "-ef", "-trap_file", "-tf"}) {
        check_agreement(folder, {flag, "h.s", "-f", "p.s"});
    }
    check_agreement(folder, {"-bare", "-ef", "h.s", "-f", "p.s"});
}

TEST_CASE("all that follows the file is the program's arguments") {
    if (!have_peer("spim")) return;
    const Workspace folder("main: li $v0, 1\nsyscall\nli $v0, 4\nlw $a0, 0($a1)\nsyscall\nlw $a0, 8($a1)\nsyscall\n" +
                           then_exits);
    check_agreement(folder, {"-f", "p.s", "one", "-bare"});
}

}  // namespace damips
