#include "tools/cli/spim/notices.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <unordered_set>

#include "emulator/machine/exceptions.hpp"
#include "emulator/text/text.hpp"
#include "tools/cli/failure.hpp"

namespace damips::cli::spim {
namespace {

// SPIM lists symbols in the order of its hash table.
std::uint32_t bucket_of(std::string_view name) {
    auto hash = static_cast<std::uint32_t>(name.size());
    for (const char letter : name) hash = hash * 613 + static_cast<unsigned char>(letter);
    return (hash & 0x3fffffff) % 8191;
}

std::string detail_of(const Fault& fault) {
    const auto at = [&](std::string_view what) { return fmt::format("  {}: 0x{:08x}\n", what, fault.address); };
    using enum FaultKind;
    // clang-format off
    switch (fault.kind) {
        case UnalignedLoad:          return at("Unaligned address in inst/data fetch");
        case UnalignedStore:         return at("Unaligned address in store");
        case BadLoad: case BadStore: return at("Bad address in data/stack read");
        case BadJump:                return at("Bad address in text read");
        case Overflow:               return "  Arithmetic overflow\n";
        case Trap:                   return "  Trap\n";
        case ReservedInstruction:    return "  Reserved instruction execution\n";
        case AbsentCoprocessor:      return "  Coprocessor unuable\n";  // SPIM's spelling.
        case UnorderedCompare:       return "  Floating point\n";
        default:                     return "";
    }
    // clang-format on
}

std::string no_instruction_at(Address address) {
    return fmt::format("Attempt to execute non-instruction at 0x{:08x}\n", address);
}

}  // namespace

std::string banner(std::string_view lines, std::string_view handler) {
    std::string loaded = handler.empty() ? "" : fmt::format("Loaded: {}\n", printable(handler));
    if (lines == "0") return "";
    if (lines == "1" || lines.empty()) return loaded;
    if (lines != "5") {
        throw Failure(exit_status::usage, "DAMIPS_SPIM_BANNER cannot be " + quoted_name(lines),
                      "set it to the number of lines that your script cuts: 0, 1 or 5");
    }
    return "damips, standing in for SPIM Version 8.0\n"
           "These lines take the place of SPIM's banner.\n"
           "DAMIPS_SPIM_BANNER=1 leaves only the Loaded line.\n"
           "DAMIPS_SPIM_BANNER=0 leaves none.\n" +
           loaded;
}

std::string undefined_symbols(const Program& program) {
    if (program.undefined.empty()) return "";
    std::vector<std::string_view> names;
    std::unordered_set<std::string_view> seen;
    for (const UndefinedReference& reference : program.undefined) {
        if (seen.insert(reference.name).second) names.push_back(reference.name);
    }
    std::reverse(names.begin(), names.end());
    std::stable_sort(names.begin(), names.end(), [](auto a, auto b) { return bucket_of(a) < bucket_of(b); });
    std::string text = "The following symbols are undefined:\n";
    for (const std::string_view name : names) text += printable(name) + '\n';
    return text + "\n";
}

std::string exception_notice(const Machine& machine, const Fault& fault) {
    const Address pc = fault.kind == FaultKind::BadJump ? machine.pc() & ~3U : fault.pc;
    return fmt::format("Exception occurred at PC=0x{:08x}\n{}", pc, detail_of(fault));
}

std::string last_words(const Machine& machine, const Fault& fault, bool quiet) {
    using enum FaultKind;
    // clang-format off
    switch (fault.kind) {
        case NoInstruction:     return no_instruction_at(fault.address);
        case UndefinedLabel:    return fmt::format("Instruction references undefined symbol at 0x{:08x}\n", fault.pc);
        case UnknownCall:       return fmt::format("Unknown system call: {}\n", static_cast<int>(machine.get(Reg::V0)));
        case BadCallAddress:    return "Memory address out of bounds\n";
        case OddDoubleRegister: return "Odd FP double register number\n";
        default:                break;
    }
    // clang-format on
    if (!exception_code(fault.kind, Dialect::Spim)) return "";
    const Program& program = machine.program();
    const bool has_handler = program.line_at(program.map.handler) != nullptr;
    return (quiet ? "" : exception_notice(machine, fault)) +
           (has_handler ? "" : no_instruction_at(program.map.handler));
}

}  // namespace damips::cli::spim
