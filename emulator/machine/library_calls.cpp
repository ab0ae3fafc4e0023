#include "emulator/machine/library_calls.hpp"

#include "emulator/machine/hardware.hpp"

namespace damips {
namespace {

constexpr std::string_view arguments_help =
    "check the arguments of this call: %s needs a string's address, scanf needs the address of each variable, and a "
    "string ends with a zero byte";

// The library stops at a `break` whose label says why.
void explain_break(const Program& program, Address pc, Diagnostic& explanation) {
    const Symbol* label = program.symbol_before(pc);
    const std::string_view name = label != nullptr ? std::string_view(label->name) : "";
    if (name == "__divide_by_zero") {
        explanation.message = {"division-by-zero", "division by zero"};
        explanation.help = "test the divisor before dividing";
    } else if (name == "__bad_free") {
        explanation.message = {"bad-free", "this frees memory that is already free, or did not come from `malloc`"};
        explanation.help = "free each block once, by the address that `malloc` gave";
    } else if (name == "__chk_fail") {
        explanation.message = {"buffer-overflow", "buffer overflow: this would write past the end of its destination"};
        explanation.help = "make the buffer larger, with room for a string's final zero";
    } else {
        explanation.message = {"stack-smashed", "this function's stack frame has been overwritten"};
        explanation.help = "look for a write past the end of a local array";
    }
}

void explain_fault(const Program& program, const Fault& fault, Diagnostic& explanation) {
    switch (fault.kind) {
        case FaultKind::Break:
            return explain_break(program, fault.pc, explanation);
        case FaultKind::HeapLimit:
            explanation.help = "check the size that is asked for, and look for a loop that allocates and never frees";
            return;
        case FaultKind::BadCallAddress:
            explanation.message = {"bad-library-address", "bad address: cannot use the memory at {}",
                                   program.describe(fault.address)};
            [[fallthrough]];
        case FaultKind::BadLoad:
        case FaultKind::BadStore:
        case FaultKind::UnalignedLoad:
        case FaultKind::UnalignedStore:
        case FaultKind::StoreToText:
            explanation.help = arguments_help;
            return;
        default:
            return;
    }
}

}  // namespace

bool in_c_library(const Program& program, Address address) {
    const Span span = program.span_at(address);
    return span.known() && program.sources[span.file].built_in() &&
           program.sources[span.file].name().starts_with("asm/runtime/libc/");
}

Address c_library_start(const Program& program) {
    Address start = program.segment(SegmentKind::Text).end;
    while (in_c_library(program, start - 4)) start -= 4;
    return start;
}

// A library function that calls another points $fp at its caller's $fp and $ra. Only qsort's go deep, and not this far.
Address calling_instruction(const Machine& machine, Address pc) {
    constexpr int deepest = 64;
    const Program& program = machine.program();
    if (!in_c_library(program, pc)) return pc;
    const Address call_size = program.delayed_branches ? 8 : 4;
    Address site = machine.get(Reg::Ra) - call_size;
    Address frame = machine.get(Reg::Fp);
    for (int depth = 0; depth < deepest && in_c_library(program, site); ++depth) {
        site = machine.read_word(frame + 4).value_or(0) - call_size;
        frame = machine.read_word(frame).value_or(0);
    }
    if (program.line_at(site) != nullptr && !program.is_built_in(site)) return site;
    const Symbol* main = program.find_symbol("main");  // It jumped to the library, in place of calling and returning.
    return main != nullptr ? main->address : program.entry;
}

void blame_caller(const Machine& machine, const Stop& stop, Address pc, Diagnostic& explanation) {
    const Program& program = machine.program();
    if (!in_c_library(program, pc)) return;
    explanation.notes.clear();
    if (const LineEntry* line = program.line_at(calling_instruction(machine, pc))) {
        explanation.span = line->span;
        if (line->expanded_at.known()) explanation.notes.push_back({line->expanded_at, "in the macro called here"});
    }
    explanation.notes.push_back({{}, "this happened inside the C library, which this line calls"});
    if (stop.reason == StopReason::Fault) explain_fault(program, stop.fault, explanation);
}

}  // namespace damips
