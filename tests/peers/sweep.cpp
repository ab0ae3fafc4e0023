#include "tests/peers/sweep.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <set>
#include <sstream>

#include "emulator/isa/instruction.hpp"
#include "tests/peers/statements.hpp"

namespace damips::sweep {
namespace {

// Both simulators' mnemonics that our tables lack, so that the sweep does not rest on those alone.
constexpr std::string_view foreign_mnemonics =
    "bc2f bc2t bc2fl bc2tl deret sdbbp rdpgpr wrpgpr mfhc2 mthc2 add.ps cvt.d.l cvt.l.s";

// A general register, a float register, an integer, a label, an address with a base, and a fraction.
constexpr std::string_view shapes =
    "- R F I L M RR RF RI RL RM FR FF FI FL FM FX RX IR II IL IM RRR RRI RRL RRM RIR RII RIL IRL FFF FFR FFI IFF "
    "RRII FFFF";

constexpr std::string_view prologue =
    ".extern small 4\n.data\nfirst: .word 0\nsecond: .word 0\n.space 40000\nhigh: .word 0\n.text\n";
constexpr std::size_t prologue_lines = 7;
constexpr std::size_t lines_each = 4;

constexpr Word separator = 0x38005a5a;  // xori $0, $0, 0x5a5a
constexpr Address data_start = 0x10010000;
constexpr Address first_slot = 0x1001a000;
constexpr Address slot_size = 32;

Statements words_in(std::string_view text) {
    Statements words;
    std::istringstream stream{std::string(text)};
    for (std::string word; stream >> word;) words.push_back(word);
    return words;
}

// The plain value comes first.
Statements values_of(char kind, std::size_t position, std::string_view mnemonic) {
    switch (kind) {
        case 'R':
            return {fmt::format("${}", 8 + position), "$0", "$31", "$8"};
        case 'F':
            return {fmt::format("$f{}", 2 + 2 * position), "$f3", "$f31"};
        case 'I':
            return words_in("4 0 -5 32 32767 32768 -32768 -32769 65535 0x10000 0x12345 0x7fffffff 0x80000000 'a'");
        case 'X':
            return {"1.5", "-2.5e10"};
        case 'L':
            if (mnemonic[0] == 'b' || mnemonic[0] == 'j') return {"@", "@+4"};
            return words_in("second first high later small second+4 later+8");
        default:
            return words_in("4($9) ($9) 0($9) -4($9) 32767($9) 40000($9) -40000($9) 0x10000($9) first($9) later+8($9)");
    }
}

// The plain statement, and then each operand through its other values.
Statements variants_of(const std::string& mnemonic, std::string_view shape) {
    std::vector<Statements> values;
    for (const char kind : shape) {
        if (kind != '-') values.push_back(values_of(kind, values.size(), mnemonic));
    }
    // SPIM joins two constants only if the second is negative.
    if (shape.ends_with("II")) values.back() = {"-4"};
    const auto with = [&](std::size_t changed, std::size_t choice) {
        std::string statement = mnemonic;
        for (std::size_t i = 0; i < values.size(); ++i)
            statement += (i == 0 ? " " : ", ") + values[i][i == changed ? choice : 0];
        return statement;
    };
    Statements variants = {with(0, 0)};
    for (std::size_t i = 0; i < values.size(); ++i) {
        for (std::size_t choice = 1; choice < values[i].size(); ++choice) variants.push_back(with(i, choice));
    }
    return variants;
}

std::string labelled(std::string statement, std::size_t number) {
    const std::size_t at = statement.find('@');
    return at == std::string::npos ? statement : statement.replace(at, 1, fmt::format("L{}", number));
}

}  // namespace

Statements accepted_instructions(const Filter& accepted) {
    Statements names = words_in(foreign_mnemonics);
    names.insert(names.end(), mnemonics().begin(), mnemonics().end());
    std::map<std::string, Statements> variants;
    Statements plain;
    for (const std::string& name : names) {
        if (name[0] == '_') continue;
        for (const std::string& shape : words_in(shapes)) {
            Statements all = variants_of(name, shape);
            plain.push_back(all[0]);
            variants[plain.back()] = std::move(all);
        }
    }
    std::set<std::string> edges;
    for (const std::string& statement : accepted(plain))
        edges.insert(variants[statement].begin(), variants[statement].end());
    return accepted({edges.begin(), edges.end()});
}

Statements directives() {
    const Statements operands = {"",      "1",         "-1",         "1, 2",         "1 2",          "1,",
                                 "1:2",   "1:2, 3",    "1, 2:2",     "300",          "'a'",          "1.5",
                                 "-1.5",  "1.5:2",     "1.5, 2",     R"("ab")",      R"("ab", "c")", R"("ab":2)",
                                 "first", "first+4",   "first:2",    "first second", "@x",           "@x 4",
                                 "$8",    "$8, 4, $9", R"(1, "ab")", "+1",           "5-3"};
    Statements all = {".set noat", ".set at", ".set noreorder"};
    for (const std::string& name :
         words_in(".word .half .byte .float .double .ascii .asciiz .space .align .globl .extern .set .comm .lcomm "
                  ".lab .alias .noalias .asm0 .bgnb .endb .end .endr .ent .file .fmask .mask .frame .livereg .loc "
                  ".option .verstamp .vreg .unknown")) {
        for (const std::string& operand : operands) {
            const bool overruns_slot = among(".space .align", name) && among("300 'a' -1 first first+4", operand);
            if (!overruns_slot) all.push_back(fmt::format("{}{}{}", name, operand.empty() ? "" : " ", operand));
        }
    }
    for (const std::string& operand : operands) {
        if (!operand.empty()) all.push_back(operand);
    }
    return all;
}

std::string text_program(const Statements& statements) {
    std::string source(prologue);
    for (std::size_t i = 0; i < statements.size(); ++i)
        source += fmt::format("L{}:\n{}\nxori $0, $0, 0x5a5a\n\n", i, labelled(statements[i], i));
    return source + ".data\nlater: .word 0\n";
}

std::string data_program(const Statements& statements) {
    std::string source(prologue);
    for (std::size_t i = 0; i < statements.size(); ++i) {
        source +=
            fmt::format(".data {:#x}\n.byte 7\n{}\n.byte 9\n", first_slot + slot_size * i, labelled(statements[i], i));
    }
    const std::size_t end = first_slot + slot_size * statements.size();
    return source + fmt::format(R"(.data {0:#x}
        .word 0
        .text
main:   li $s0, {1:#x}
        li $s1, {0:#x}
next:   lw $a0, 0($s0)
        li $v0, 1
        syscall
        li $a0, 10
        li $v0, 11
        syscall
        addiu $s0, $s0, 4
        bne $s0, $s1, next
        li $v0, 10
        syscall
)",
                                end, data_start);
}

std::size_t statement_on(std::size_t line) { return (line - 1 - prologue_lines) / lines_each; }

Answers text_answers(const Statements& statements, const std::vector<Word>& text) {
    Answers answers;
    auto start = text.begin();
    for (const std::string& statement : statements) {
        const auto end = std::find(start, text.end(), separator);
        if (end == text.end()) break;
        std::vector<Word>& words = answers[statement] = {start, end};
        for (Word& word : words) {
            const bool jumps = word >> 26 == 2 || word >> 26 == 3;
            if (jumps && statement.find('@') != std::string::npos) word -= static_cast<Word>(start - text.begin());
        }
        start = end + 1;
    }
    return answers;
}

Answers data_answers(const Statements& statements, const std::vector<Word>& data) {
    Answers answers;
    for (std::size_t i = 0; i < statements.size(); ++i) {
        const std::size_t start = (first_slot - data_start + slot_size * i) / 4;
        std::vector<Word>& words = answers[statements[i]];
        for (std::size_t at = start; at < std::min(start + slot_size / 4, data.size()); ++at) words.push_back(data[at]);
        while (!words.empty() && words.back() == 0) words.pop_back();
    }
    return answers;
}

}  // namespace damips::sweep
