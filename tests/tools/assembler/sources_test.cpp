// Choosing a dialect from the source, and files as people save them.
#include "tests/tools/assembler/helpers.hpp"

namespace damips {
namespace {

Dialect chosen_for(const std::string& source) { return assemble_text(source, {}).program.dialect; }

std::string replaced(std::string text, std::string_view from, std::string_view to) {
    for (std::size_t at = 0; (at = text.find(from, at)) != std::string::npos; at += to.size())
        text.replace(at, from.size(), to);
    return text;
}

}  // namespace

TEST_CASE("auto chooses MARS for a source that needs it or that SPIM refuses") {
    const std::string source = GENERATE(as<std::string>{}, ".macro m\n.end_macro", ".EQV N 1", ".include \"a.s\"",
                                        "li $v0, 42\nli $a1, 9\nsyscall", "addi $v0, $zero, 0x1e\nsyscall",
                                        "subi $t0, $t0, 1", "b: nop", "move $t0, $at", ".data\n.word 1\n2",
                                        ".data\n.float 1", ".data\n.ascii \"a\\0\"", ".globl main, other", ".data:");
    INFO(source);
    CHECK(chosen_for("main: li $v0, 10\nsyscall\n" + source) == Dialect::Mars);
    CHECK(chosen_for("start: nop # main:") == Dialect::Mars);
}

TEST_CASE("auto chooses SPIM otherwise") {
    const std::string source =
        GENERATE(as<std::string>{}, "", "# .macro m\n# li $v0, 42\nsyscall", ".data\n.asciiz \".eqv subi\"",
                 "li $v0, 42\njr $ra\nsyscall", "li $v0, 42\nmove $v0, $t0\nsyscall", "NOP", ".set noat\nmove $t0, $at",
                 "N = 1\nsubi $t0, $t0, N", ".data\n.float 1.5e3\n.ascii \"\\033[m\"");
    INFO(source);
    CHECK(chosen_for("main: li $v0, 10\nsyscall\n" + source) == Dialect::Spim);
    CHECK(chosen_for("__start: nop") == Dialect::Spim);
    CHECK(chosen_for("main: subi $t0, $t0, 1\njr $ra") == Dialect::Spim);  // MARS would fault at the return.
}

TEST_CASE("auto chooses MARS for a shape that works only there") {
    const std::string exit = "li $v0, 10\nsyscall\n";
    CHECK(chosen_for("li $s0, 5\nmain: " + exit) == Dialect::Mars);
    CHECK(chosen_for("setup: li $s0, 5\nmain: " + exit) == Dialect::Mars);
    CHECK(chosen_for("main: beqz $t0, done\nnop\ndone:") == Dialect::Mars);
    CHECK(chosen_for("main: sw $t0, 0x10040000\n" + exit) == Dialect::Mars);

    CHECK(chosen_for("main: nop") == Dialect::Mars);  // The exit was forgotten.
    CHECK(chosen_for("main: jr $ra\nunused:") == Dialect::Spim);
    CHECK(chosen_for("unused: jr $ra\nmain: " + exit) == Dialect::Spim);
    CHECK(chosen_for("again: nop\nmain: bnez $t0, again\n" + exit) == Dialect::Spim);
    CHECK(chosen_for("main: move $t6, $ra\nsubi $t0, $t0, 1\njr $t6") == Dialect::Spim);
}

TEST_CASE("auto starts a MARS program at main when a function stands above it") {
    const std::string source = ".macro m\nnop\n.end_macro\nf: jr $ra\nmain: jal f\nli $v0, 10\nsyscall";
    CHECK(assemble_ok(source, {}).entry == 0x00400004);
    CHECK(assemble_ok(source, plain(Dialect::Mars)).entry == 0x00400000);
    CHECK(assemble_ok(".eqv N 1\ntop: nop\nmain: j top", {}).entry == 0x00400000);
}

TEST_CASE("a GBK character that ends in a backslash escapes nothing") {
    const Dialect dialect = GENERATE(Dialect::Spim, Dialect::Mars);
    const auto data = [&](const std::string& rest) {
        return bytes_of(assemble_ok("nop\n.data\n.ascii " + rest, plain(dialect)));
    };
    CHECK(data("\"\x95\x5c\" # a \"word\"") == "\x95\x5c");
    CHECK(data("\"\x95\x5c\", \"x\"") == "\x95\x5cx");
    CHECK(data("\"\x95\x5c\\n\"") == "\x95\x5c\n");
    // After a whole character, in GBK or UTF-8, a backslash is an escape.
    CHECK(data("\"\xd6\xd0\\\" #\"") == "\xd6\xd0\" #");
    CHECK(data("\"\xe4\xb8\xad\\\" #\"") == "\xe4\xb8\xad\" #");
}

TEST_CASE("a file gives the same program however it was saved") {
    const std::string clean = ".data\ns: .asciiz \"x\"\n.text\nmain: la $a0, s # note\nli $v0, 10\nsyscall\n";
    std::string utf16 = "\xff\xfe";
    for (const char c : clean) utf16 += {c, '\0'};
    const Program expected = assemble_ok(clean, {});
    for (const std::string& variant :
         {"\xef\xbb\xbf" + clean, utf16, replaced(clean, "\n", "\r\n"), replaced(clean, "\n", "\r"), clean + "\x1a",
          clean.substr(0, clean.size() - 1), replaced(clean, " ", "\xc2\xa0"), replaced(clean, " ", "\xa0"),
          replaced(clean, " ", "\xe3\x80\x80"), replaced(clean, "note", "\xe2\x80\x9c caf\xe9 \xd6\xd0"),
          std::string(".DATA\ns: .ASCIIZ \"x\"\n.TEXT\nmain: LA $A0, s\nLI $V0, 10\nSYSCALL\n")}) {
        INFO(variant);
        const Program program = assemble_ok(variant, {});
        CHECK(program.dialect == expected.dialect);
        CHECK(text_of(program) == text_of(expected));
        CHECK(bytes_of(program) == bytes_of(expected));
    }
}

TEST_CASE("the bytes of a string pass through unchanged") {
    const Dialect dialect = GENERATE(Dialect::Spim, Dialect::Mars);
    // UTF-8, curly quotes, a non-breaking space, Latin-1, GBK, and GBK characters whose second byte is a backslash.
    for (const std::string bytes : {"caf\xc3\xa9", "\xe2\x80\x9cq\xe2\x80\x9d", "\xc2\xa0", "caf\xe9",
                                    "\xd6\xd0\xce\xc4", "\x81\x5c\xd6\xd0", "\x81\x5c"}) {
        CHECK(bytes_of(assemble_ok("nop\n.data\n.ascii \"" + bytes + "\"", plain(dialect))) == bytes);
    }
}

TEST_CASE("as in MARS, a curly quote closes a string at the end of its line") {
    const Assembly assembly =
        assemble_text(".data\n.ascii \"ab\xe2\x80\x9d\n.ascii \"c\"\n.text\nnop", plain(Dialect::Mars));
    REQUIRE(assembly.ok());
    CHECK(bytes_of(assembly.program) == "abc");
    REQUIRE(assembly.diagnostics.size() == 1);
    CHECK(assembly.diagnostics[0].message.id == "curly-closing-quote");
}

TEST_CASE("a curly quote closes the name of an included file too") {
    std::string asked;
    AssemblyOptions options = plain(Dialect::Mars);
    options.load_include = [&](std::string_view name, const SourceFile&, std::string&) {
        asked = name;
        return std::optional(SourceFile("a.s", "nop"));
    };
    CHECK(assemble_text(".include \"a.s\xe2\x80\x9d\n", options).ok());
    CHECK(asked == "a.s");
}

TEST_CASE("a label may have accents") {
    CHECK(address_of(assemble_ok("j d\xc3\xa9j\xc3\xa0\nd\xc3\xa9j\xc3\xa0: nop"), "d\xc3\xa9j\xc3\xa0") == 0x00400004);
}

}  // namespace damips
