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

std::string check_functions(const FunctionsRule& rule, const Assignment& assignment, const Machine& machine) {
    const Program& program = machine.program();
    const auto is_theirs = [&](Address address) {
        const LineEntry* line = program.line_at(address);
        return line != nullptr && is_submitted(assignment, program, line->span);
    };
    std::set<Address> functions;
    bool returns = false;
    for (const LineEntry& line : program.lines) {
        if (!program.segment(SegmentKind::Text).contains(line.address)) continue;
        for (Address address = line.address; address < line.address + line.size; address += 4) {
            const Word bits = machine.read_word(address).value_or(0);
            const Instruction* instruction = identify(bits);
            if (instruction == nullptr) continue;
            returns = returns || (instruction->mnemonic == "jr" && is_theirs(address));
            const std::optional<Address> target = callee(instruction->mnemonic, bits, address);
            if (target && is_theirs(address) && is_theirs(*target)) functions.insert(*target);
            if (returns && functions.size() >= rule.at_least) return "";
        }
    }
    return fmt::format(
        "the program must have at least {} of its own, and has {}\n"
        "help: a function is called with `jal` and returns with `jr $ra`\n",
        rule.at_least == 1 ? "one function" : fmt::format("{} functions", rule.at_least),
        returns ? functions.size() : 0);
}

}  // namespace damips::grading
