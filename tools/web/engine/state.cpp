#include "tools/web/engine/state.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "emulator/isa/register_use.hpp"
#include "tools/web/engine/timing.hpp"

namespace damips::web {
namespace {

constexpr std::size_t most_labels = 2000;
constexpr Word store_opcodes = 7;  // The top three bits of swc1 and sdc1.

val register_value(const Machine& machine, Reg reg) {
    const Word value = machine.get(reg);
    const std::string note = is_fpr(reg) ? "" : pointed_at(machine.program(), value);
    return object({{"name", text(name_of(reg))}, {"value", number(value)}, {"note", text(note)}});
}

val registers_value(const Machine& machine, Reg first) {
    val list = val::array();
    for (unsigned i = 0; i < 32; ++i) push(list, register_value(machine, static_cast<Reg>(index_of(first) + i)));
    if (is_gpr(first)) {
        for (const Reg reg : {Reg::Hi, Reg::Lo}) push(list, register_value(machine, reg));
    }
    return list;
}

val findings_value(const PausedState& at) {
    std::vector<Finding> findings;
    if (const auto found = at.debugger.checker().findings(); at.debugger.observed_since())
        findings.assign(found.begin(), found.end());
    findings.insert(findings.end(), at.coming_findings.begin(), at.coming_findings.end());
    return list_of(findings, [&](const Finding& finding) {
        val value = diagnostic_value(finding.diagnostic, at.debugger.program().sources);
        value.set("check", text(all_checks()[static_cast<std::size_t>(finding.check)].name));
        return value;
    });
}

val data_labels(const Program& program) {
    val list = val::array();
    std::size_t count = 0;
    for (const Symbol& label : program.symbols) {
        if (label.segment != SegmentKind::Data || ++count > most_labels) continue;
        push(list, object({{"name", text(label.name)}, {"address", number(label.address)}}));
    }
    return list;
}

}  // namespace

std::string pointed_at(const Program& program, Word value) {
    const Symbol* label = program.symbol_before(value);
    if (label == nullptr) return "";
    return value == label->address ? label->name : fmt::format("{}+{}", label->name, value - label->address);
}

std::uint32_t registers_used_as_doubles(const Program& program) {
    std::uint32_t doubles = 0;
    for (const LineEntry& line : program.lines) {
        RegisterSet used;
        for (Address at = line.address; at - line.address < line.size && program.is_code(at); at += 4) {
            // The opcodes of coprocessor 1, with its loads and stores, are odd and have this bit.
            const Word word = program.word_at(at).value_or(0);
            if ((word >> 26 & 0x11) != 0x11) continue;
            const RegisterUse use = register_use(word);
            // `add.s $f0, $f2, $f3` reads a pair too, so a pair counts where it is all that is stored, or is written.
            used |= word >> 29 == store_opcodes ? use.reads : use.writes;
        }
        for (unsigned even = 0; used.any() && even < 32; even += 2) {
            if (used[index_of(fpr(even))] && used[index_of(fpr(even + 1))]) doubles |= 3U << even;
        }
    }
    return doubles;
}

val state_value(const PausedState& at) {
    const debug::Debugger& debugger = at.debugger;
    const Machine& machine = debugger.machine();
    const Program& program = machine.program();
    const std::optional<Stop>& ending = debugger.ending();
    const bool exited = ending && ending->reason == StopReason::Exited;
    const bool faulted = ending && !exited;
    const LineEntry* found = exited ? nullptr : program.line_at(machine.pc());
    const LineEntry line = found != nullptr ? *found : LineEntry{};
    const auto since = debugger.observed_since();
    return object({{"reason", text(exited    ? "exited"
                                   : faulted ? "fault"
                                             : at.reason)},
                   {"exitStatus", exited ? val(ending->exit_status) : val::null()},
                   {"fault", faulted ? diagnostic_value(debugger.explain(*ending), program.sources) : val::null()},
                   {"place", place_value(at.at_macro_call ? line.expanded_at : line.span, program.sources)},
                   {"macroUse", place_value(at.at_macro_call ? Span{} : line.expanded_at, program.sources)},
                   {"pc", number(machine.pc())},
                   {"step", number(machine.steps())},
                   {"firstStep", number(debugger.first_step())},
                   {"furthestStep", number(debugger.furthest_step())},
                   {"observedSince", number(since.value_or(machine.steps()))},
                   {"registers", registers_value(machine, Reg::Zero)},
                   {"floatRegisters", registers_value(machine, Reg::F0)},
                   {"doubles", number(at.doubles)},
                   {"fcsr", number(machine.get(Reg::Fcsr))},
                   {"findings", findings_value(at)},
                   {"timing", debugger.timing() != nullptr ? timing_value(*debugger.timing(), debugger.first_step())
                                                           : val::null()},
                   {"dataStart", number(program.map.data)},
                   {"dataLabels", data_labels(program)}});
}

}  // namespace damips::web
