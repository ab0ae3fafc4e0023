#include "tools/web/engine/state.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "emulator/machine/explain.hpp"
#include "emulator/machine/memory/region.hpp"
#include "tools/debugger/engine/symbols.hpp"

namespace damips::web {
namespace {

constexpr std::size_t most_frames = 100;
constexpr std::uint32_t most_frame_words = 64;
constexpr std::size_t most_labels = 2000;

std::string pointed_at(const Program& program, Word value) {
    const Symbol* label = program.symbol_before(value);
    if (label == nullptr) return "";
    return value == label->address ? label->name : fmt::format("{}+{}", label->name, value - label->address);
}

val register_value(const Machine& machine, Reg reg) {
    const Word value = machine.get(reg);
    std::string note = is_fpr(reg) ? fmt::format("{}", read_as<float>(&value)) : pointed_at(machine.program(), value);
    if (is_fpr(reg) && number_of(reg) % 2 == 0 && machine.get(partner_of(reg)) != 0) {
        const std::array pair = {value, machine.get(partner_of(reg))};
        note += fmt::format("; as a double, {}", read_as<double>(pair.data()));
    }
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

val frames_value(const debug::Debugger& debugger) {
    const Program& program = debugger.program();
    val list = val::array();
    std::size_t depth = 0;
    for (const debug::StackFrame& frame : debugger.backtrace(most_frames)) {
        const bool was_called = depth < debugger.checker().depth();
        const Address top = was_called ? debugger.checker().frame(depth++).stack_pointer : program.map.stack_pointer;
        const std::uint32_t words = top > frame.stack_pointer ? (top - frame.stack_pointer + 3) / 4 : 0;
        push(list, object({{"function", text(debug::function_name(program, frame))},
                           {"pc", number(frame.pc)},
                           {"place", place_value(program.span_at(frame.pc), program.sources)},
                           {"words", memory_value(debugger.machine(), frame.stack_pointer,
                                                  std::min(words, most_frame_words))}}));
    }
    return list;
}

val findings_value(const debug::Debugger& debugger) {
    return list_of(debugger.checker().findings(), [&](const Finding& finding) {
        val value = diagnostic_value(finding.diagnostic, debugger.program().sources);
        for (const CheckInfo& info : all_checks()) {
            if (info.check == finding.check) value.set("check", text(info.name));
        }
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

val fault_value(const Machine& machine, const Stop& stop) {
    const Diagnostic explanation = explain(machine, stop);
    return diagnostic_value(explanation, machine.program().sources);
}

}  // namespace

val memory_value(const Machine& machine, Address start, std::uint32_t words) {
    const Program& program = machine.program();
    val list = val::array();
    for (Address address = start & ~Address{3}; words > 0; --words, address += 4) {
        val labels = val::array();
        auto label = std::partition_point(program.symbols.begin(), program.symbols.end(),
                                          [&](const Symbol& each) { return each.address < address; });
        for (; label != program.symbols.end() && label->address - address < 4; ++label) push(labels, text(label->name));
        const std::optional<Word> value = machine.read_word(address);
        push(list, object({{"address", number(address)},
                           {"value", value ? number(*value) : val::null()},
                           {"labels", labels},
                           {"note", text(value ? pointed_at(program, *value) : "")}}));
    }
    return list;
}

val state_value(const PausedState& at) {
    const Machine& machine = at.machine;
    const Program& program = machine.program();
    const debug::Debugger* debugger = at.debugger;
    const bool exited = at.ending && at.ending->reason == StopReason::Exited;
    const bool faulted = at.ending && !exited;
    const std::uint64_t furthest = debugger != nullptr ? debugger->furthest_step() : machine.steps();
    return object({{"mode", text(debugger != nullptr ? "debug" : "fast")},
                   {"reason", text(exited    ? "exited"
                                   : faulted ? "fault"
                                             : at.reason)},
                   {"exitStatus", exited ? val(at.ending->exit_status) : val::null()},
                   {"fault", faulted ? fault_value(machine, *at.ending) : val::null()},
                   {"place", place_value(exited ? Span{} : program.span_at(machine.pc()), program.sources)},
                   {"pc", number(machine.pc())},
                   {"step", number(machine.steps())},
                   {"firstStep", number(debugger != nullptr ? debugger->first_step() : 0)},
                   {"furthestStep", number(std::max(furthest, at.furthest_fast_step))},
                   {"registers", registers_value(machine, Reg::Zero)},
                   {"floatRegisters", registers_value(machine, Reg::F0)},
                   {"frames", debugger != nullptr ? frames_value(*debugger) : val::array()},
                   {"findings", debugger != nullptr ? findings_value(*debugger) : val::array()},
                   {"dataStart", number(program.map.data)},
                   {"dataLabels", data_labels(program)}});
}

}  // namespace damips::web
