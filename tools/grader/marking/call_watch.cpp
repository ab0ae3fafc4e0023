#include "tools/grader/marking/call_watch.hpp"

#include <algorithm>

#include "emulator/text/text.hpp"

namespace damips::grading {

CallWatch::CallWatch(const Machine& machine, const Checker& checker, const Call& call)
    : machine_(machine), checker_(checker), call_(call), layout_(layout_of(machine.program(), call)) {}

bool CallWatch::begin(Address pc, const Slot& /*instruction*/) {
    pc_ = pc;
    if (pc == layout_.call_site) {
        state.inside = true;
        state.stack_pointer = machine_.get(Reg::Sp);
    } else if (pc == layout_.call_site + 8) {
        state.inside = false;
    }
    return true;
}

void CallWatch::write(Reg reg, Word /*value*/) {
    if (state.inside) state.set[index_of(reg)] = !checker_.holds_unset_value(reg);
}

void CallWatch::store(Address address, std::uint32_t size) {
    if (state.inside && !state.stray && size > 0 && !may_store(address, size))
        state.stray = {pc_, address, machine_.steps()};
}

// Its frame, the blocks, and all that is its own: its data, the heap, the display and the devices.
bool CallWatch::may_store(Address address, std::uint32_t size) const {
    const Program& program = machine_.program();
    const std::uint64_t end = std::uint64_t{address} + size;
    if (const auto& display = machine_.options().display; display && display->covers(address)) return true;
    if (end > state.stack_pointer + layout_.argument_bytes && address < program.map.stack_end) return false;
    if (end > layout_.data_start && address < layout_.data_end) {
        return std::any_of(layout_.blocks.begin(), layout_.blocks.end(),
                           [&](const CallLayout::Area& block) { return address >= block.start && end <= block.end; });
    }
    return address < program.segment(SegmentKind::Data).end || address >= program.map.heap;
}

std::string CallWatch::describe_place(Address address) const {
    if (address + 4 > state.stack_pointer) {
        return fmt::format("in its caller's frame, {} above $sp as it was at the call",
                           counted(address - state.stack_pointer, "byte"));
    }
    const auto distance = [&](const CallLayout::Area& block) {
        return address < block.start ? block.start - address : address - std::min(address, block.end);
    };
    const auto nearest = std::min_element(layout_.blocks.begin(), layout_.blocks.end(),
                                          [&](const auto& a, const auto& b) { return distance(a) < distance(b); });
    if (nearest == layout_.blocks.end() || address - layout_.data_start < 4)
        return "past the end of the program's data";
    return fmt::format("at {}{:+}, but {} has only {}", nearest->name,
                       static_cast<std::int32_t>(address - nearest->start), quoted_name(nearest->name),
                       counted(nearest->end - nearest->start, "byte"));
}

std::vector<Diagnostic> CallWatch::complaints() const {
    std::vector<Diagnostic> found;
    for (const RegisterValue& expected : call_.after.registers) {
        const Reg reg = expected.reg;
        const auto& given = call_.before.registers;
        const bool has_value =
            reg == Reg::Zero || reg == Reg::Sp || reg == Reg::Gp ||
            std::any_of(given.begin(), given.end(), [&](const auto& each) { return each.reg == reg; });
        if (has_value || state.set[index_of(reg)]) continue;
        found.push_back({.span = machine_.program().span_at(layout_.function),
                         .message = {"result-not-set", "{} returns without giving {} a value", Quoted{call_.function},
                                     name_of(reg)},
                         .help = "a register holds whatever was left in it, so set the result on every path"});
    }
    if (const auto& stray = state.stray) {
        found.push_back({.span = machine_.program().span_at(stray->pc),
                         .message = {"stray-store", "this writes {}", describe_place(stray->address)},
                         .help = "a function may write only to what it is given, its own frame, and its own data"});
    }
    return found;
}

std::optional<std::uint64_t> CallWatch::stray_step() const {
    return state.stray ? std::optional(state.stray->step) : std::nullopt;
}

}  // namespace damips::grading
