// Every row of the instruction table, over random operands, against GNU as and through the disassembler.
#include <fmt/core.h>

#include <random>

#include "emulator/isa/disassemble.hpp"
#include "emulator/isa/instruction.hpp"
#include "tests/support/files.hpp"
#include "tests/support/process.hpp"
#include "tests/tools/assembler/helpers.hpp"

namespace damips {
namespace {

constexpr std::size_t samples_per_row = 24;

class Sampler {
public:
    // One statement; `here` is its position among `total`, each of which has the label L<position>.
    std::string statement(const Instruction& row, std::size_t total) {
        std::string text(row.mnemonic);
        const bool with_optional = between(0, 3) != 0;
        const char* separator = " ";
        for (const Operand operand : row.operands) {
            if (info_of(operand).optional && !with_optional) continue;
            text += separator + operand_text(row, operand, total);
            separator = ", ";
        }
        return text;
    }

private:
    // A third of the values are at the ends of their range.
    std::int64_t between(std::int64_t min, std::int64_t max) {
        const auto choice = random_() % 6;
        if (choice < 2) return choice == 0 ? min : max;
        return min + static_cast<std::int64_t>(random_() % static_cast<std::uint64_t>(max - min + 1));
    }

    // GNU as refuses a call that overwrites the register it reads.
    std::string gpr_text(const Instruction& row, Operand operand) {
        const bool links = row.mnemonic.find("al") != std::string_view::npos;
        if (!links) return fmt::format("${}", between(0, 31));
        return fmt::format("${}", operand == Operand::Rd ? between(16, 31) : between(0, 15));
    }

    std::string operand_text(const Instruction& row, Operand operand, std::size_t total) {
        const OperandInfo info = info_of(operand);
        if (operand == Operand::TestedCc || operand == Operand::SetCc) return fmt::format("$fcc{}", between(0, 7));
        if (operand == Operand::Position) return std::to_string(position_ = between(0, 31));
        if (operand == Operand::ExtractSize || operand == Operand::InsertSize) {
            return std::to_string(between(1, 32 - position_));
        }
        switch (info.syntax) {
            case Syntax::Gpr:
                return gpr_text(row, operand);
            case Syntax::Fpr:
                return fmt::format("$f{}", between(0, 31));
            case Syntax::FprPair:
                return fmt::format("$f{}", 2 * between(0, 15));
            case Syntax::CoprocessorRegister:
                return fmt::format("${}", between(0, 31));
            case Syntax::Memory: {
                const std::int64_t offset = between(info.min, info.max);
                return fmt::format("{}(${})", offset, between(0, 31));
            }
            case Syntax::Indexed: {
                const std::int64_t index = between(0, 31);
                return fmt::format("${}(${})", index, between(0, 31));
            }
            case Syntax::Target:
                return fmt::format("L{}", between(0, static_cast<std::int64_t>(total) - 1));
            case Syntax::Number:
                break;
        }
        return std::to_string(between(info.min, info.max));
    }

    std::mt19937 random_{2024};
    std::int64_t position_ = 0;
};

struct Sample {
    std::vector<std::string> statements;
    std::string ours;
    std::string gnu = ".set noreorder\n.set noat\n";
};

// GNU's two-operand `div` is a macro, its `movf` needs a condition code, and its `rfe` is only in MIPS I.
std::string for_gnu(const Instruction& row, std::string statement) {
    if (row.op == Op::div || row.op == Op::divu) return statement.insert(row.mnemonic.size(), " $0,");
    if (row.op == Op::rfe) return ".set push; .set mips1; rfe; .set pop";
    const bool moves_on_condition =
        row.kind != Kind::Branch && !row.operands.empty() && row.operands.back() == Operand::TestedCc;
    return moves_on_condition && statement.find("$fcc") == std::string::npos ? statement + ", $fcc0" : statement;
}

Sample make_sample() {
    Sampler sampler;
    Sample sample;
    for (const Instruction& row : instructions()) {
        for (std::size_t i = 0; i < samples_per_row; ++i) {
            const std::string statement = sampler.statement(row, instructions().size() * samples_per_row);
            sample.ours += fmt::format("L{}: {}\n", sample.statements.size(), statement);
            sample.gnu += fmt::format("L{}: {}\n", sample.statements.size(), for_gnu(row, statement));
            sample.statements.push_back(statement);
        }
    }
    return sample;
}

void check_same(const Sample& sample, const std::vector<Word>& actual, const std::vector<Word>& expected) {
    REQUIRE(actual.size() == sample.statements.size());
    REQUIRE(expected.size() >= actual.size());
    for (std::size_t i = 0; i < actual.size(); ++i) {
        INFO(sample.statements[i]);
        REQUIRE(actual[i] == expected[i]);
    }
}

}  // namespace

TEST_CASE("every instruction encodes as GNU as encodes it") {
    if (!have_peer("mipsel-linux-gnu-as")) return;
    const Sample sample = make_sample();
    const TempDir folder;
    folder.write("sample.s", sample.gnu);
    const std::vector<std::vector<std::string>> commands = {
        {"mipsel-linux-gnu-as", "-mips32r2", "-mno-fix-loongson3-llsc", "-W", "-o", "sample.o", "sample.s"},
        {"mipsel-linux-gnu-objcopy", "-O", "binary", "-j", ".text", "sample.o", "sample.bin"}};
    for (const auto& command : commands) {
        const ProcessResult result = run_process(command, {}, {.cwd = folder.path()});
        INFO(result.err);
        REQUIRE(result.status == 0);
    }
    AssemblyOptions options = plain(Dialect::Mips32);
    options.text_base = 0;  // As in an object file.
    check_same(sample, text_of(assemble_ok(sample.ours, options)), words_of(read_file(folder.path("sample.bin"))));
}

TEST_CASE("every instruction survives disassembly and reassembly") {
    const Sample sample = make_sample();
    const Program program = assemble_ok(sample.ours);
    const std::vector<Word> words = text_of(program);
    for (const Program* symbols : {&program, static_cast<const Program*>(nullptr)}) {
        std::string listing;
        for (Address i = 0; i < words.size(); ++i) {
            listing += fmt::format("L{}: {}\n", i, disassemble(words[i], program.map.text + 4 * i, symbols));
        }
        CHECK(listing.find(".word") == std::string::npos);
        check_same(sample, text_of(assemble_ok(listing)), words);
    }
}

}  // namespace damips
