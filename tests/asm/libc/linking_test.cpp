// The library as hand-written programs meet it.
#include "tests/support/catch.hpp"
#include "tests/support/files.hpp"
#include "tests/support/process.hpp"

using namespace damips;

namespace {

ProcessResult run(const std::string& source, std::vector<std::string> arguments = {"run"},
                  std::string_view input = "") {
    const TempDir folder;
    folder.write("p.s", source);
    arguments.emplace_back("p.s");
    return run_damips(arguments, input, {.cwd = folder.path()});
}

bool has(const std::string& text, std::string_view part) { return text.find(part) != std::string::npos; }

// It reserves no space for its callees' arguments, and has labels that the library also uses.
const std::string sum = R"(
        .data
format: .asciiz "%s %d\n"
ask:    .asciiz "%d %d"
real:   .asciiz "%.2f\n"
digits: .word 0, 0
        .text
        .globl strlen
main:   addiu $sp, $sp, -8
        sw $zero, 4($sp)
        la $a0, ask
        la $a1, digits
        addiu $a2, $a1, 4
        jal scanf
        nop
        lw $t0, digits
        lw $t1, digits+4
        la $a0, ask
        addu $s0, $t0, $t1
        jal strdup
        nop
        move $s1, $v0
        jal strlen
        nop
        la $a0, format
        move $a1, $s1
        addu $a2, $s0, $v0
        la $t9, printf
        jalr $t9
        nop
        la $a0, real
        li $a2, 0
        li $a3, 0x40040000
        jal printf
        nop
        lw $a0, 4($sp)
        jal exit
        nop
strlen: li $v0, 100
        jr $ra
        nop
)";

const std::string length =
    ".data\ns: .asciiz \"four\"\n.text\nmain: la $a0, s\njal strlen\nnop\nmove $a0, $v0\n"
    "li $v0, 1\nsyscall\nli $v0, 10\nsyscall\n";

// Whether a submission passes the only test of an assignment.
bool passes(const std::string& keys, const std::string& test, const std::string& source) {
    const TempDir folder;
    folder.write("a/assignment.toml", "format = 1\n" + keys + "\n[[test]]\n" + test);
    folder.write("a/t.in", "");
    folder.write("a/t.out", "4");
    const ProcessResult result = run_damips({"test", folder.write("p.s", source), folder.path("a")});
    INFO(result.out << result.err);
    REQUIRE(result.status <= 1);
    return result.status == 0;
}

}  // namespace

TEST_CASE("a hand-written program calls the library in every dialect, and its own labels win") {
    for (const std::string dialect : {"auto", "spim", "mars", "mips32"}) {
        for (const std::string option : {"--check", "--delayed-branches", "--delayed-loads"}) {
            INFO(dialect << " " << option);
            const ProcessResult result = run(sum, {"run", "--dialect", dialect, option}, "20\n3\n");
            CHECK(result.err.empty());
            CHECK(result.out == "%d %d 123\n2.50\n");
            CHECK(result.status == 0);
        }
    }
}

TEST_CASE("only the files that are needed are linked") {
    const std::string listing = run(length, {"asm", "--format", "listing"}).out;
    CHECK(has(listing, "strlen"));
    CHECK_FALSE(has(listing, "printf"));
}

TEST_CASE("the spim and mars commands have no library") {
    CHECK(run(length).out == "4");
    for (const std::string command : {"spim", "mars"}) {
        const ProcessResult result = run(length, {command, command == "spim" ? "-file" : "nc"});
        CHECK(has(result.out + result.err, "strlen"));
    }
}

TEST_CASE("a forgotten label is not taken for a C function") {
    for (const std::string line : {"j exit", "beqz $zero, exit", "lw $t0, time", "la $a0, free"}) {
        INFO(line);
        CHECK(has(run("main: " + line + "\njr $ra\n").err, "undefined label"));
    }
    CHECK(has(run("main: jal strlen\nj measure\n").err, "undefined label `measure`"));
}

TEST_CASE("a program that runs off its end does not run into the library") {
    const ProcessResult result = run("main: li $a0, 'x'\njal putchar\nli $a0, 'y'\n", {"run", "--dialect", "mars"});
    CHECK(result.out == "x");
    CHECK(result.status == 0);
}

TEST_CASE("a fault in the library is reported at the line that called it") {
    const std::vector<std::pair<std::string, std::string>> cases = {
        {"li $a1, 0\njal printf", "bad address"},
        {"li $a0, 0\njal puts", "bad address"},
        {"li $a1, 4\njal scanf", "bad address"},
        {"nop\njal free", "did not come from `malloc`"},
        {"li $a0, 0x40000000\njal malloc", "out of memory"},
        {"li $a2, 0; li $a3, 0\njal __divdi3", "division by zero"},
    };
    for (const auto& [lines, message] : cases) {
        for (const std::string dialect : {"spim", "mips32"}) {
            const std::string source = ".data\nf: .asciiz \"%s\"\n.text\nmain: la $a0, f\n" + lines + "\nnop\n";
            const ProcessResult result = run(source, {"run", "--dialect", dialect}, "word\n");
            INFO(result.err);
            CHECK(result.err.starts_with("p.s:6:1: error:"));
            CHECK(has(result.err, message));
            CHECK_FALSE(has(result.err, "libc"));
        }
    }
}

TEST_CASE("the debugger steps over the library") {
    const ProcessResult result = run(length, {"debug"}, "step\nstep\nprint $v0\n");
    CHECK(has(result.out, "p.s:6"));
    CHECK_FALSE(has(result.out, "libc"));
}

TEST_CASE("a transcript has each prompt before its input") {
    const TempDir folder;
    const std::string source = folder.write("p.s", R"(
        .data
prompt: .asciiz "> "
number: .asciiz "%d"
value:  .word 0
        .text
main:   la $a0, prompt
        jal printf
        la $a0, number
        la $a1, value
        jal scanf
        lw $t0, value
        bnez $t0, main
        li $v0, 10
        syscall
)");
    REQUIRE(run_damips({"record", source, "-o", folder.path("t.transcript")}, "5\n0\n").status == 0);
    const std::string transcript = read_file(folder.path("t.transcript"));
    INFO(transcript);
    const std::size_t second_prompt = transcript.find('>', transcript.find('5'));
    CHECK(second_prompt < transcript.rfind('0'));
    CHECK(run_damips({"test", source, folder.path("t.transcript")}).status == 0);
}

TEST_CASE("an assignment gives a hand-written program only what it asks for") {
    const std::string pair = "pairs = \"t.in\"\n";
    CHECK_FALSE(passes("", pair, length));
    CHECK_FALSE(passes("c_library = [\"printf\"]", pair, length));
    CHECK(passes("c_library = [\"strlen\"]", pair, length));
    CHECK(passes("c_library = true", pair, length));

    const std::string compiled =
        ".abicalls\n.text\n.ent main\nmain: li $4, 52\njal putchar\nli $4, 0\njal exit\n.end main\n.ident \"GCC: "
        "12\"\n";
    CHECK(passes("", pair, compiled));
    CHECK_FALSE(passes("c_library = false", pair, compiled));
}

TEST_CASE("the function that a test calls is never the library's") {
    const std::string call = "name = \"abs\"\ncall = \"abs\"\nregisters = { a0 = -4 }\nexpect.registers = { v0 = 4 }\n";
    CHECK(passes("c_library = true", call, "abs: li $v0, 4\njr $ra\n"));
    CHECK_FALSE(passes("c_library = true", call, "other: j abs\n"));
}
