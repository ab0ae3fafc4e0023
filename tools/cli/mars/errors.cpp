#include "tools/cli/mars/errors.hpp"

#include <fmt/core.h>

#include <algorithm>
#include "emulator/machine/explain.hpp"
#include "emulator/text/text.hpp"
#include "tools/system/file_system.hpp"

namespace damips::cli::mars {
namespace {

constexpr std::string_view ending = "\nProcessing terminated due to errors.\n";

// Such as "/home/ada/sum.s line 14", or "... line 14->3" for line 3 of a macro that line 14 calls.
std::string place(const Sources& sources, Span span, Span expanded_at = {}) {
    if (!span.known()) return "";
    const auto line_of = [&sources](Span at) { return sources[at.file].line_at(at.offset); };
    const Span outer = expanded_at.known() ? expanded_at : span;
    const std::string& name = sources[outer.file].name();
    const std::string text =
        fmt::format("{} line {}", printable(system::real_path(name).value_or(name)), line_of(outer));
    return expanded_at.known() ? fmt::format("{}->{}", text, line_of(span)) : text;
}

std::string unaligned(const Fault& fault) {
    if (fault.size == 8) return fmt::format("address not aligned on doubleword boundary 0x{:08x}", fault.address);
    return fmt::format("{} address not aligned on {} boundary 0x{:08x}",
                       fault.kind == FaultKind::UnalignedLoad ? "fetch" : "store",
                       fault.size == 2 ? "halfword" : "word", fault.address);
}

std::string break_text(Word word) {
    const Word code = word >> 6 & 0xfffff;
    return "break instruction executed; " + (code == 0 ? "no code given." : fmt::format("code = {}.", code));
}

std::string call_text(const Machine& machine, FaultKind kind) {
    const auto call = static_cast<std::int32_t>(machine.get(Reg::V0));
    const auto argument = static_cast<std::int32_t>(machine.get(Reg::A0));
    if (kind == FaultKind::UnknownCall) return fmt::format("invalid or unimplemented syscall service: {} ", call);
    const auto named = [call](std::string_view text) { return fmt::format("{} (syscall {})", text, call); };
    if (kind == FaultKind::HeapLimit)
        return named(fmt::format("request ({}) exceeds available heap storage", argument));
    switch (call) {
        case 5:
            return named("invalid integer input");
        case 6:
            return named("invalid float input");
        case 7:
            return named("invalid double input");
        case 9:
            return named(fmt::format("request ({}) is negative heap amount", argument));
        case 12:
            return named("invalid char input");
        default:
            return named("Upper bound of range cannot be negative");
    }
}

// Where MARS has no words for a fault, ours stand in.
std::string cause(const Machine& machine, const Stop& stop) {
    const Fault& fault = stop.fault;
    using enum FaultKind;
    // clang-format off
    switch (fault.kind) {
        case Overflow:                           return "arithmetic overflow";
        case Trap:                               return "trap";
        case Break:                              return break_text(machine.read_word(fault.pc).value_or(0));
        case UnalignedLoad: case UnalignedStore: return unaligned(fault);
        case StoreToText:
            return fmt::format("Cannot write directly to text segment!0x{:08x}", fault.address);
        case BadLoad: case BadStore: case StackOverflow: case BadCallAddress:
            return fmt::format("address out of range 0x{:08x}", fault.address);
        case UnknownCall: case BadCallArgument: case BadInput: case HeapLimit:
            return call_text(machine, fault.kind);
        default:
            return printable(explain(machine, stop).message.text);
    }
    // clang-format on
}

}  // namespace

std::string assembly_errors(const PreparedProgram& prepared) {
    const Sources& sources = prepared.program.sources;
    std::string text;
    const std::size_t most = RenderOptions().most;
    std::size_t errors = 0;
    std::size_t warnings = 0;
    for (const Diagnostic& diagnostic : prepared.diagnostics) {
        if (++(diagnostic.severity == Severity::Error ? errors : warnings) > most) continue;
        const Span span = diagnostic.span;
        text += (diagnostic.severity == Severity::Error ? "Error in " : "Warning in ") + place(sources, span);
        if (span.known()) text += fmt::format(" column {}", sources[span.file].column_at(span.offset));
        text += ": " + printable(diagnostic.message.text) + '\n';
    }
    const std::size_t left = std::max(errors, most) + std::max(warnings, most) - 2 * most;
    if (left > 0) text += fmt::format("... and {} more\n", left);
    return text + std::string(ending);
}

std::string run_error(const Machine& machine, const Stop& stop) {
    const Fault& fault = stop.fault;
    if (stop.reason != StopReason::Fault) {
        return fmt::format("Error in : {}\n{}", printable(explain(machine, stop).message.text), ending);
    }
    if (fault.kind == FaultKind::BadJump) {
        return fmt::format("Error in : invalid program counter value: 0x{:08x}\n{}", fault.address, ending);
    }
    const LineEntry* entry = machine.program().line_at(fault.pc);
    const std::string where = entry != nullptr ? place(machine.program().sources, entry->span, entry->expanded_at) : "";
    return fmt::format("Error in {}: Runtime exception at 0x{:08x}: {}\n{}", where, fault.pc, cause(machine, stop),
                       ending);
}

}  // namespace damips::cli::mars
