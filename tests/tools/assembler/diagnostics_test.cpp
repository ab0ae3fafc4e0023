// Each mistake gets one message, at the right place, with the right help; and the limits hold.
#include <random>

#include "tests/tools/assembler/helpers.hpp"

namespace damips {
namespace {

struct Mistake {
    std::string source;
    std::string marked;  // The text under the caret.
    std::string message;
    std::string help{};
};

void check_one(const Mistake& mistake, Severity severity, Dialect dialect = Dialect::Spim) {
    const std::string source = "main: nop\n" + mistake.source + "\n";
    const Assembly assembly = assemble_text(source, plain(dialect));
    INFO(mistake.source.substr(0, 200) << "\n" << messages_of(assembly));
    CHECK(assembly.diagnostics.size() == 1);
    if (assembly.diagnostics.empty()) return;
    const Diagnostic& diagnostic = assembly.diagnostics[0];
    CHECK(diagnostic.severity == severity);
    CHECK(source.substr(diagnostic.span.offset, diagnostic.span.length) == mistake.marked);
    CHECK_THAT(diagnostic.message.text, has_substring(mistake.message));
    CHECK_FALSE(diagnostic.message.id.empty());
    CHECK(diagnostic.help.find("--") == std::string::npos);
    const auto flag = [](Limit limit) { return "--" + std::string(name_of(limit)); };
    CHECK_THAT(help_for(diagnostic, flag), has_substring(mistake.help));
}

void check_errors(const std::vector<Mistake>& mistakes) {
    for (const Mistake& mistake : mistakes) check_one(mistake, Severity::Error);
}

}  // namespace

TEST_CASE("misspellings get suggestions") {
    check_errors({
        {"sycall", "sycall", "unknown instruction", "`syscall`"},
        {"mvoe $t0, $t1", "mvoe", "unknown instruction", "`move`"},
        {".data\nv: .wrod 1\n.text\nlw $t0, v", ".wrod", "unknown directive", "`.word`"},
        {".data\n.word 1\ns: asciiz \"a\"", "asciiz", "unknown instruction", "`.asciiz`"},
        {"li $vo, 4", "$vo", "unknown register", "`$v0`"},
        {"add $t0, $t1, $zreo", "$zreo", "unknown register", "`$zero`"},
        {"move $t10, $t0", "$t10", "unknown register", "$t0 to $t9"},
        {"move $32, $t0", "$32", "unknown register", "$0 to $31"},
        {"move $t0, $lo", "$lo", "unknown register", "`mflo`"},
        {"lw $t0, 4($spp)", "$spp", "expected a general register", "`$sp`"},
    });
}

TEST_CASE("a register without its dollar sign is pointed out") {
    check_errors({
        {"add t0, $t1, $t2", "t0", "needs a register as its first operand", "`$t0`"},
        {"add $t0, $t1, t2", "t2", "unknown register", "`$t2`"},
        {"lw $t0, 0(sp)", "sp", "expected a general register", "`$sp`"},
    });
    check_one({"jr ra", "ra", "undefined label", "`$ra`"}, Severity::Error, Dialect::Mars);
}

TEST_CASE("wrong operands get the accepted forms") {
    check_errors({
        {"not $t0, 12", "12", "`not` needs a register as its second operand", "not rd, rs"},
        {"add $t0, $t1", "add $t0, $t1", "too few operands", "add rd, rs, constant"},
        {"mflo $t0, $t1, $t2", "$t1, $t2", "too many operands", "mflo rd"},
        {"addi $t0, $t1, $t2", "$t2", "needs a constant", "addi rt, rs, constant"},
        {"lw $t0, $t1", "$t1", "needs an address", "($t1)"},
        {"li $t0, $t1", "$t1", "needs a constant", "`move`"},
        {"move $t0, 5", "5", "needs a register", "`li`"},
        {"addi $t0, $t0, main", "main", "needs a constant", "`la`"},
        {"addi $t0, $t0, later\nlater: nop", "later", "a constant is needed", "`la`"},
        {"li $t0, 1.5", "1.5", "needs an integer", "`li.s`"},
        {"add.s $f0, $t1, $f2", "$t1", "needs a floating-point register"},
        {"ext $t0, $t1, 30, 4", "30, 4", "past bit 31"},
        {"beq $t0, $t1, 3", "3", "cannot reach", "with a label"},
    });
    check_one({"sll $t0, $t0, 33", "33", "from 0 to 31"}, Severity::Error, Dialect::Mars);
    check_one({"lui $t0, 0x12345", "0x12345", "from 0 to 65535"}, Severity::Error, Dialect::Mars);
    check_one({"l.d $f1, 0($sp)", "$f1", "`l.d` needs an even-numbered"}, Severity::Error, Dialect::Mips32);
}

TEST_CASE("an odd form that a simulator accepts gets a warning") {
    const Mistake mistake = GENERATE(
        Mistake{"l.d $f1, 0($sp)", "$f1", "`l.d` needs an even-numbered"},
        Mistake{"lui $t0, 0x12345", "0x12345", "gets all of it"},
        Mistake{"ld $ra, 0($sp)", "ld $ra, 0($sp)", "pair of registers"},
        Mistake{"s.s $a2, 0($sp)", "$a2", "stores $f6"}, Mistake{"addi $t0, 8, -3", "8, -3", "one constant, 5"},
        Mistake{"l.s $f3. 0($sp)", "$f3.", "this is $f3"}, Mistake{"jr $t0, $ra", "$t0", "ignored"});
    check_one(mistake, Severity::Warning, Dialect::Spim);
}

TEST_CASE("mipsy's words are still labels that have lost their colons") {
    check_errors({
        {"end\nj end", "end", "unknown instruction", "needs a colon"},
        {"pop li $t0, 1\nj pop", "pop", "needs a colon"},
        {"li $t0, t1", "t1", "unknown register", "`$t1`"},
    });
}

TEST_CASE("faulty syntax is explained, and draws no further errors") {
    check_errors({
        {"loop addi $t0, $t0, 1\nj loop", "loop", "needs a colon"},
        {"finished\nj finished", "finished", "unknown instruction", "needs a colon"},
        {"1st: nop", "1st", "expected an instruction", "digit"},
        {"nop // note", "//", "unexpected", "comments begin with #"},
        {"nop ; first step", "first", "unknown instruction", "comments begin with #"},
        {"lw $t0, [$sp]", "[", "square bracket"},
        {"lw $t0, 4($sp", "$sp", "expected `)`"},
        {"li $t0, 12x", "12x", "is not a number"},
        {"li $t0, 'ab'", "'ab'", "not one character"},
        {"li $t0, \"a\"", "\"a\"", "expected a number", "single quotes"},
        {".data\n.asciiz \"open\n.asciiz \"# x\"", "\"open", "no closing quote"},
        {".data\n.asciiz \"open\n.word 12 # 12\"", "\"open", "no closing quote"},
        {"li $t0, 1/0", "/", "division by zero"},
        {"la $a0, s\n.data\ns: .asciiz \"open", "\"open", "no closing quote"},
        {"la $a0, s\n.data\ns: .asciiz \xe2\x80\x9chi there\xe2\x80\x9d", "\xe2\x80\x9c", "curly quote", "plain \""},
        {"addi $t0, $t0, \xe2\x80\x93"
         "4",
         "\xe2\x80\x93", "only looks like `-`"},
        {"a: .asciiz \"x\"\nb1: .asciiz \"y\"", ".asciiz", "cannot go in the text", "`.data`"},
        {".data\n.space N\nN = 4", "N", "must be known here", "earlier line"},
        {".data\n.space -4", "-4", "cannot be negative"},
        {".data\n.word 1.5", "1.5", "not an integer", ".float"},
        {".data\n.align 40", "40", "not a possible alignment"},
        {"N = 1 +\nli $t0, N", "+", "expected a number"},
    });
}

TEST_CASE("a beginner's slip gets its cure") {
    check_errors({
        {"sw 4($sp), $t0", "4($sp)", "needs a register", "swap the operands"},
        {"li 5, $t0", "5", "needs a register", "swap the operands"},
        {"addiu $t0, $t1, $t2", "$t2", "needs a constant", "use `addu`"},
        {"madd $t0, 10", "10", "needs a register", "with `li`"},
        {"mult $t0, $t1, $t2", "$t2", "too many", "`mul` takes three"},
        {"lw $t0, $t1($t2)", "($t2)", "too many", "offset cannot be a register"},
        {"lwxc1 $f0, 4($t2)", "4($t2)", "needs an index register and a base", "lwxc1 fd, index(base)"},
        {"lw $f0, 0($sp)", "$f0", "general register", "`l.s`"},
        {"add $f0, $f1, $f2", "$f0", "general register", "`add.s`"},
        {"li $ t0, 1", "$", "unknown register", "no space"},
        {"ret", "ret", "unknown instruction", "`jr $ra`"},
        {"nop ; set it", "set", "unknown instruction", "comments begin with #"},
        {"my-loop: nop", "my", "unknown instruction", "hyphen"},
        {".data\ns: \"hi\"", "\"hi\"", "expected an instruction", "`.asciiz`"},
        {".data\nn: 5", "5", "expected an instruction", "`.word`"},
        {"12 nop", "12", "expected an instruction", "line numbers"},
        {"$t0 = 5", "$t0", "expected an instruction", "`li $t0, 5`"},
    });
    check_one({"syscall 10", "10", "does not choose", "$v0"}, Severity::Warning);
}

TEST_CASE(".ascii draws a warning only where printing it would run on") {
    const std::string print = "la $a0, s\nli $v0, 4\nsyscall\n.data\n";
    const std::string strings = "s: .ascii \"a\"\nt: .asciiz \"b\"";
    check_one({print + strings, ".ascii", "`s` has no end", "`.asciiz`"}, Severity::Warning);
    CHECK(assemble_text(print + "s: .ascii \"a\"\n.asciiz \"b\"\nt: .asciiz \"c\"").diagnostics.empty());
    CHECK(assemble_text("la $a0, s\nli $v0, 8\nsyscall\n.data\n" + strings).diagnostics.empty());
}

TEST_CASE("what SPIM or MARS would run draws only a warning") {
    for (const Mistake& mistake : std::vector<Mistake>{
             {"sll $t0, $t0, 33", "33", "by 1"},
             {"li $t0, 4294967297", "4294967297", "becomes 1"},
             {".data\n.byte 256", "256", "becomes 0"},
             {".data\n.word 5-3", "-3", "separate item"},
             {".data\n.repeat 3\n.word 1\n.endr", ".repeat", "is ignored", "once"},
             {".struct 0", ".struct", "is ignored"},
             {".data\nnop\nnop", "nop", "in the data segment", "`.text`"},
             {"j v\n.data\nv: .word 0", "v", "cannot reach", "`.text`"},
         }) {
        check_one(mistake, Severity::Warning);
    }
    check_one({".colour red", ".colour", "unknown directive"}, Severity::Warning, Dialect::Mars);
}

TEST_CASE("an undefined label is an error in MARS, and a fault in waiting in SPIM") {
    const Mistake mistake{"blt $t0, 5, done\nj done\nDone: nop", "done", "undefined label `done`", "`Done`"};
    check_one(mistake, Severity::Error, Dialect::Mars);
    check_one(mistake, Severity::Warning, Dialect::Spim);
    const Program program = assemble_ok(mistake.source);
    REQUIRE(program.undefined.size() == 2);
    CHECK(program.undefined[0].address == 0x00400000);
    CHECK(program.undefined[1].address == 0x00400008);
    CHECK(program.undefined[1].help == "did you mean `Done`?");
}

TEST_CASE("every error comes in one run, in order, and a duplicate shows both places") {
    const std::string text = messages_of(assemble_text("a: j nowhere\nbad $t0\n  a: nop\n", plain(Dialect::Mars)));
    std::size_t at = 0;
    for (const char* expected : {"test.s:1:6: error", "test.s:2:1: error", "test.s:3:3: error", "test.s:1:1: note"}) {
        INFO(text);
        at = text.find(expected, at);
        REQUIRE(at != std::string::npos);
    }
}

TEST_CASE("a limit is data, which a front end names with its flag") {
    check_errors({
        {".data\n.space 2147483648", ".space 2147483648", "limit of 256 MB", "--max-data"},
        {".data\n.space 4294967296", ".space 4294967296", "limit of 256 MB", "--max-data"},
        {".data\n.word 1:2000000000", ".word 1:2000000000", "limit of 256 MB", "--max-data"},
        {".data\n.ascii \"ab\":2000000000", ".ascii \"ab\":2000000000", "limit of 256 MB", "--max-data"},
        {".word 0:5000000", ".word 0:5000000", "limit of 16 MB", "--max-text"},
        {"li $t0, " + repeated("(", 200000) + "1" + repeated(")", 200000), "(", "100 levels", "--max-nesting"},
        {"li $t0, " + repeated("-", 200000) + "1", "-", "100 levels", "--max-nesting"},
    });
    CHECK(assemble_text("li $t0, " + repeated("(", 100) + "1" + repeated(")", 100)).ok());
    AssemblyOptions small = plain();
    small.max_source = 10;
    CHECK(assemble_text("nop\nnop\nnop\n", small).diagnostics.at(0).limit == Limit::Source);
}

TEST_CASE("a suggested edit mends the mistake") {
    const std::vector<std::pair<std::string, std::string>> cases = {{"sycall", "syscall"},
                                                                    {"li $VO, 4", "li $v0, 4"},
                                                                    {"move t0, $t1", "move $t0, $t1"},
                                                                    {"move %t0, $t1", "move $t0, $t1"},
                                                                    {"lw $t0, 4(sp)", "lw $t0, 4($sp)"},
                                                                    {"lw $t0, $t1", "lw $t0, ($t1)"},
                                                                    {"la $t0, mian+4", "la $t0, main+4"},
                                                                    {".wrod 1", ".word 1"},
                                                                    {"loop add $t0, $t0, 1", "loop: add $t0, $t0, 1"},
                                                                    {"nop // why", "nop # why"},
                                                                    {"li $t0, \xe2\x80\x93 1", "li $t0, - 1"}};
    for (const auto& [wrong, right] : cases) {
        std::string source = "main: nop\n" + wrong;
        INFO(source);
        const Assembly assembly = assemble_text(source);
        REQUIRE(assembly.diagnostics.at(0).edits.size() == 1);
        const SuggestedEdit& edit = assembly.diagnostics[0].edits[0];
        CHECK(source.replace(edit.span.offset, edit.span.length, edit.replacement) == "main: nop\n" + right);
        CHECK(assemble_text(source).diagnostics.empty());
    }
    // The place is the parameter, which is not what was misspelt.
    CHECK(assemble_text(".macro m(%r)\nli %r, 1\n.end_macro\nm($vo)").diagnostics.at(0).edits.empty());
}

TEST_CASE("a source with no instruction is an error") {
    for (const char* source : {"", "# a comment\n", "main:\n", ".data\n.word 1\n"}) {
        const Assembly assembly = assemble_text(source, {.dialect = Dialect::Spim});
        REQUIRE(assembly.diagnostics.size() == 1);
        CHECK(assembly.diagnostics[0].message.text == "the program has no instructions");
    }
}

TEST_CASE("a file of another kind gets one message that says so") {
    std::mt19937 random(7);
    std::string junk;
    while (junk.size() < 100000) junk += static_cast<char>(random());
    for (const auto& [bytes, kind] :
         std::vector<std::pair<std::string, std::string>>{{junk, "binary file"},
                                                          {"{\\rtf1\\ansi main: nop}", "RTF"},
                                                          {"%PDF-1.7\n" + junk, "PDF"},
                                                          {"PK\3\4word/document.xml" + junk, "Word"},
                                                          {"\xd0\xcf\x11\xe0" + junk, "Word"}}) {
        const Assembly assembly = assemble_text(bytes, {});
        REQUIRE(assembly.diagnostics.size() == 1);
        CHECK_THAT(assembly.diagnostics[0].message.text, has_substring(kind));
    }
}

TEST_CASE("a flood of errors is cut short") {
    const Assembly assembly = assemble_text(repeated("not a program\n", 50000));
    CHECK(assembly.diagnostics.size() == 1001);
    CHECK(assembly.diagnostics.back().message.text == "gave up after 1000 errors");
}

TEST_CASE("any sequence of tokens gives a program or errors that lie within the source") {
    const std::vector<std::string> pieces = {"\n",
                                             "\n",
                                             "\n",
                                             " ",
                                             " ",
                                             " ",
                                             ",",
                                             ":",
                                             ";",
                                             "(",
                                             ")",
                                             "+",
                                             "-",
                                             "*",
                                             "=",
                                             "'",
                                             "\"",
                                             "\\",
                                             "a",
                                             "x:",
                                             ".",
                                             "$t0",
                                             "$31",
                                             "$f1",
                                             "0",
                                             "7",
                                             "1.5",
                                             "99999",
                                             "\"s\"",
                                             "%p",
                                             "%hi(",
                                             "lw ",
                                             "li ",
                                             "la ",
                                             "blt ",
                                             "ush ",
                                             "li.d ",
                                             "div ",
                                             "m ",
                                             ".macro m",
                                             ".macro m(%p)",
                                             "\n.end_macro\n",
                                             ".eqv a ",
                                             ".word ",
                                             ".double ",
                                             ".ascii ",
                                             ".data",
                                             ".text",
                                             ".space ",
                                             ".align ",
                                             ".extern ",
                                             ".comm ",
                                             ".globl ",
                                             ".set ",
                                             ".section ",
                                             "\xe2\x80",
                                             "\xa0"};
    std::mt19937 random(11);
    for (int round = 0; round < 5000; ++round) {
        std::string source;
        for (int i = 0; i < 30; ++i) source += pieces[random() % pieces.size()];
        const Assembly assembly = assemble_text(source, plain(round % 2 == 0 ? Dialect::Spim : Dialect::Mars));
        INFO(source);
        for (const Diagnostic& diagnostic : assembly.diagnostics) {
            REQUIRE(std::size_t{diagnostic.span.offset} + diagnostic.span.length <= source.size());
        }
    }
}

}  // namespace damips
