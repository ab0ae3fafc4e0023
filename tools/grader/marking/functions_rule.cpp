#include "tools/grader/marking/functions_rule.hpp"

#include <fmt/core.h>

#include "emulator/isa/instruction.hpp"
#include "tools/grader/marking/build.hpp"

namespace damips::grading {
namespace {

// Where a call goes. That of `jalr` is not known before it runs, so the call itself stands for its function.
std::optional<Address> callee(std::string_view mnemonic, Word bits, Address address) {
    if (mnemonic == "jal") return (address & 0xf000'0000U) | (bits & 0x03ff'ffffU) << 2;
    if (mnemonic == "jalr") return address;
    if (!mnemonic.starts_with("bgezal") && !mnemonic.starts_with("bltzal")) return std::nullopt;
    return address + 4 + static_cast<Address>(static_cast<std::int16_t>(bits) * 4);
}

}  // namespace

void FunctionCount::add(const Part& part, const Machine& machine) {
    const Program& program = machine.program();
    const auto is_theirs = [&](Address address) {
        const LineEntry* line = program.line_at(address);
        return line != nullptr && is_submitted(part, program, line->span);
    };
    const auto place_of = [&](Address address) {
        const LineEntry& line = *program.line_at(address);
        return fmt::format("{} {} {}", program.sources[line.span.file].name(), line.span.offset,
                           line.expanded_at.offset);
    };
    for (const LineEntry& line : program.lines) {
        if (!program.segment(SegmentKind::Text).contains(line.address)) continue;
        for (Address address = line.address; address < line.address + line.size; address += 4) {
            const Word bits = machine.read_word(address).value_or(0);
            const Instruction* instruction = identify(bits);
            if (instruction == nullptr) continue;
            returns_ = returns_ || (instruction->mnemonic == "jr" && is_theirs(address));
            const std::optional<Address> target = callee(instruction->mnemonic, bits, address);
            if (target && is_theirs(address) && is_theirs(*target)) functions_.insert(place_of(*target));
            if (is_met()) return;
        }
    }
}

std::string FunctionCount::complaint() const {
    if (is_met()) return "";
    return fmt::format(
        "the program must have at least {} of its own, and has {}\n"
        "help: a function is called with `jal` and returns with `jr $ra`\n",
        rule_.at_least == 1 ? "one function" : fmt::format("{} functions", rule_.at_least),
        returns_ ? functions_.size() : 0);
}

}  // namespace damips::grading
