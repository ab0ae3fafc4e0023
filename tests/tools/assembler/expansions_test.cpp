// Pseudo-instructions: word for word against `spim`, and against words that MARS 4.5 gave.
#include <fmt/core.h>

#include <sstream>

#include "emulator/isa/instruction.hpp"
#include "tests/support/files.hpp"
#include "tests/support/process.hpp"
#include "tests/tools/assembler/helpers.hpp"
#include "tools/assembler/pseudo_instructions.hpp"

namespace damips {
namespace {

using Strings = std::vector<std::string>;

constexpr std::string_view data_before =
    ".extern small 4\n.data\nfirst: .word 0\nsecond: .word 0\n.space 40000\nhigh: .word 0\n.text\n";
constexpr std::string_view data_after = ".data\nlater: .word 0\n";

// Each statement with every # replaced by each of the values.
Strings each(const Strings& values, const Strings& statements) {
    Strings result;
    for (const std::string& statement : statements) {
        for (const std::string& value : values) {
            result.push_back(std::string(statement).replace(statement.find('#'), 1, value));
        }
    }
    return result;
}

Strings spim_statements() {
    const Strings constants = {"5", "-5", "32767", "40000", "0x10000", "0x12345", "-65536"};
    const Strings addresses = {"first", "second+4", "high",      "later",    "small",       "4",          "0x12340",
                               "($9)",  "-4($9)",   "first($9)", "high($9)", "later+8($9)", "0x12340($9)"};
    const Strings with_register = {"div", "divu", "rem",  "remu", "mul",  "mulo", "mulou", "seq",
                                   "sne", "sge",  "sgeu", "sgt",  "sgtu", "sle",  "sleu"};
    const Strings arithmetic = {"add", "addu", "addi", "addiu", "sub", "subu", "and",  "andi", "or",
                                "ori", "xor",  "xori", "nor",   "slt", "slti", "sltu", "sltiu"};
    const Strings branches = {"beq", "bne", "blt", "bltu", "ble", "bleu", "bgt", "bgtu", "bge", "bgeu"};
    const std::vector<Strings> groups = {
        each(constants, {"li $8, #", "la $8, #"}),
        each(addresses, each({"la", "lw", "sb", "ld", "sd", "ulw", "usw", "ulh", "ulhu", "ush"}, {"# $10, #"})),
        each(addresses, each({"l.s", "s.s", "l.d", "s.d"}, {"# $f2, #"})),
        each(constants, each(arithmetic, {"# $8, $9, #", "# $8, #"})),
        each(constants, each(with_register, {"# $8, $9, #"})),
        each(with_register, {"# $8, $9, $10"}),
        each({"seq", "sge", "sgt", "mul", "mulo", "add"}, {"# $8, $9, 0"}),
        each(constants, each(branches, {"# $9, #, main"})),
        each(branches, {"# $9, $10, main", "# $9, 0, main"}),
        each({"rol", "ror", "sll", "srl", "sra", "sllv", "srlv", "srav"}, {"# $8, $9, $10", "# $8, $9, 3"}),
        each({"abs", "neg", "negu", "not", "move"}, {"# $8, $9", "# $8, $8"}),
        each({"0.0", "1.0", "0.1", "-2.5e10"}, {"li.s $f2, #", "li.d $f2, #"}),
        {"b main", "bal main", "beqz $9, main", "bnez $9, main", "j $9", "jal $9", "jalr $9", "jal $8, $9", "nop",
         "ssnop", "div $0, $9, $10", "mfc1.d $8, $f2", "mtc1.d $8, $f2"}};
    Strings all;
    for (const Strings& group : groups) all.insert(all.end(), group.begin(), group.end());
    return all;
}

// Prints the words from `begin` to `end`, one a line.
constexpr std::string_view print_text = R"(
main:   la $s0, begin
        la $s1, end
next:   lw $a0, 0($s0)
        li $v0, 1
        syscall
        li $a0, 10
        li $v0, 11
        syscall
        addiu $s0, $s0, 4
        bne $s0, $s1, next
        jr $ra
begin:
)";

// SPIM counts a branch's offset from the branch itself, and not from the next word.
Word standard(Word word) {
    const Instruction* instruction = identify(word);
    if (instruction == nullptr || instruction->kind != Kind::Branch) return word;
    return (word & 0xffff0000) | ((word - 1) & 0xffff);
}

std::vector<Word> words_in(const std::string& text, bool hex) {
    std::vector<Word> words;
    std::istringstream stream(text);
    for (std::int64_t number = 0; stream >> (hex ? std::hex : std::dec) >> number;)
        words.push_back(static_cast<Word>(number));
    return words;
}

std::vector<Word> expansion_of(const std::string& statement, const AssemblyOptions& options) {
    return text_of(assemble_ok(fmt::format("{}main: {}\n{}", data_before, statement, data_after), options));
}

}  // namespace

TEST_CASE("pseudo-instructions expand to the words that SPIM gives") {
    if (!have_peer("spim")) return;
    std::string source = fmt::format("{}{}", data_before, print_text);
    for (const std::string& statement : spim_statements()) source += statement + "\n";
    source += fmt::format("end: nop\n{}", data_after);

    const TempDir folder;
    const ProcessResult spim = run_process({"spim", "-file", folder.write("all.s", source)});
    const std::size_t loaded = spim.out.find("Loaded:");
    REQUIRE(loaded != std::string::npos);
    const std::vector<Word> expected = words_in(spim.out.substr(spim.out.find('\n', loaded)), false);

    const Program program = assemble_ok(source, {.dialect = Dialect::Spim});
    const std::vector<Word> words = text_of(program);
    const Address begin = address_of(program, "begin");
    for (Address i = 0; i < expected.size(); ++i) {
        const Span span = program.span_at(begin + 4 * i);
        REQUIRE(span.known());
        INFO(source.substr(span.offset, span.length));
        REQUIRE(words[(begin - program.map.text) / 4 + i] == standard(expected[i]));
    }
    INFO(spim.err);
    CHECK(begin + 4 * expected.size() == address_of(program, "end"));
}

TEST_CASE("pseudo-instructions expand to the words that MARS gave") {
    std::istringstream lines(read_file(source_path("tests/tools/assembler/mars_expansions.txt")));
    std::size_t checked = 0;
    for (std::string line; std::getline(lines, line);) {
        if (line.starts_with('#')) continue;
        const std::size_t bar = line.find('|');
        INFO(line);
        CHECK(expansion_of(line.substr(0, bar), plain(Dialect::Mars)) == words_in(line.substr(bar + 1), true));
        ++checked;
    }
    CHECK(checked > 200);
}

TEST_CASE("every documented pseudo-instruction assembles in every dialect") {
    const Dialect dialect = GENERATE(Dialect::Spim, Dialect::Mars, Dialect::Mips32);
    const std::vector<std::pair<std::string, std::string>> examples = {
        {"rd", "$8"},    {"rs", "$9"},      {"rt", "$10"},     {"base", "$11"},
        {"fd", "$f2"},   {"ft", "$f4"},     {"$n", "$f6"},     {"constant", "0x12345"},
        {"amount", "3"}, {"number", "1.5"}, {"label", "main"}, {"address", "later($9)"}};
    for (const PseudoInstruction& row : pseudo_instructions()) {
        if (row.summary.empty()) continue;
        for (const std::string_view name : names_of(row)) {
            std::string operands = usage_of(row, name).substr(name.size());
            for (const auto& [placeholder, example] : examples) {
                const std::size_t at = operands.find(placeholder);
                if (at != std::string::npos) operands.replace(at, placeholder.size(), example);
            }
            INFO(usage_of(row, name));
            for (const Word word :
                 expansion_of((name == "end" ? "begin; end" : std::string(name)) + operands, plain(dialect)))
                CHECK(identify(word) != nullptr);
        }
    }
}

TEST_CASE("with delay slots, a branch inside an expansion has a nop after it") {
    // bne $10, $0, +2; nop; break; div $9, $10; mflo $8
    CHECK(expansion_of("div $8, $9, $10", plain(Dialect::Mips32)) ==
          std::vector<Word>{0x15400002, 0, 0xd, 0x012a001a, 0x4012});
    CHECK(expansion_of("seq $8, $9, $10", plain(Dialect::Mips32)) ==
          expansion_of("seq $8, $9, $10", plain(Dialect::Mars)));
}

TEST_CASE("no integer is greater than the largest") {
    const Dialect dialect = GENERATE(Dialect::Spim, Dialect::Mars);
    CHECK(expansion_of("bgt $9, 0x7fffffff, main", plain(dialect)) ==
          expansion_of("lui $1, 0x7fff; ori $1, $1, 0xffff; slt $1, $1, $9; bne $1, $0, main", plain(dialect)));
}

TEST_CASE("a branch that is too far goes through a jump") {
    const std::string gap = ".space 0x20000\n";
    // beq to the jump; a branch over it; the jump.
    const std::vector<Word> forward = text_of(assemble_ok("beq $8, $9, far\n" + gap + "far: nop\n"));
    CHECK(std::vector(forward.begin(), forward.begin() + 3) == std::vector<Word>{0x11090001, 0x10000001, 0x08108003});
    const std::vector<Word> backward = text_of(assemble_ok("far: " + gap + "bgezal $8, far\n"));
    CHECK(std::vector(backward.end() - 3, backward.end()) == std::vector<Word>{0x05110001, 0x10000001, 0x0c100000});
    CHECK(text_of(assemble_ok("beq $8, $9, far\n.space 0x1fffc\nfar: nop\n"))[0] == 0x11097fff);
}

TEST_CASE("lengthening one branch may lengthen a chain of others") {
    // Each branch just reaches its target until the next one grows.
    constexpr int chain = 40;
    std::string source;
    for (int i = 0; i < chain; ++i) source += fmt::format("bnez $8, L{}\n.space 0x10000\nL{}: .space 0\n", i + 1, i);
    source += fmt::format(".space 0x10000\nL{}: nop\n", chain);
    const std::string tight = [&] {
        std::string text = source;
        for (std::size_t at = 0;
             (at = text.find("0x10000\nL", at)) != std::string::npos && text.find("bnez", at) != std::string::npos;) {
            text.replace(at, 7, "0x0fffc");
        }
        return text;
    }();
    const Program program = assemble_ok(tight);
    const std::vector<Word> words = text_of(program);
    int branches = 0;
    for (const LineEntry& line : program.lines) {
        if (tight[line.span.offset] != 'b') continue;
        const Address last = line.address + line.size - 4;
        const Word word = words[(last - program.map.text) / 4];
        const Instruction& row = *identify(word);
        CHECK(row.op == Op::j);
        CHECK(fields_of(row, word, last).values[0] == address_of(program, fmt::format("L{}", ++branches)));
    }
    CHECK(branches == chain);
}

TEST_CASE("a bare machine has no pseudo-instructions") {
    AssemblyOptions options = plain();
    options.pseudo_instructions = false;
    CHECK(text_of(assemble_ok("nop\nadd $8, $9, 5\nori $8, $0, -1", options)) ==
          std::vector<Word>{0, 0x21280005, 0x3408ffff});
    CHECK_THAT(messages_of(assemble_text("li $8, 5", options)), has_substring("turned off"));
    CHECK_THAT(messages_of(assemble_text("addi $8, $8, 0x12345", options)), has_substring("turned off"));
}

}  // namespace damips
