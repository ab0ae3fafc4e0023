#include "tools/grader/marking/call_watch.hpp"

#include <algorithm>
#include <set>

#include "emulator/text/text.hpp"

namespace damips::grading {

CallWatch::CallWatch(Machine& machine, const Checker& checker, const Call& calls, Judge judge)
    : machine_(machine),
      checker_(checker),
      calls_(calls),
      judge_(std::move(judge)),
      layout_(layout_of(machine.program(), calls)) {}

bool CallWatch::begin(Address pc, const Slot& /*instruction*/) {
    pc_ = pc;
    if (state.failure || state.returned == layout_.sites.size()) return true;
    if (pc == site().call) {
        state.inside = true;
        state.stack_pointer = machine_.get(Reg::Sp);
        state.set.reset();
    } else if (pc == site().call + 8 && state.inside) {
        finish_call();
    }
    return true;
}

void CallWatch::finish_call() {
    state.inside = false;
    const Call& call = calls_.number(state.returned);
    const std::uint64_t return_step = machine_.steps() - (machine_.program().delayed_branches ? 1 : 2);
    CallFailure found{judge_(call), complaints(call), state.stray ? state.stray->step : return_step};
    if (found.wrong_results.empty() && found.misconduct.empty()) {
        ++state.returned;
        return;
    }
    state.failure = std::move(found);
    if (state.returned + 1 < calls_.count()) machine_.pause();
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
    const auto holds = [&](const CallLayout::Area& block) { return address >= block.start && end <= block.end; };
    if (std::any_of(layout_.fixed.begin(), layout_.fixed.end(), holds)) return true;
    if (end > state.stack_pointer + site().argument_bytes && address < program.map.stack_end) return false;
    if (end > layout_.data_start && address < layout_.data_end) {
        const auto next = std::partition_point(layout_.blocks.begin(), layout_.blocks.end(),
                                               [&](const CallLayout::Area& block) { return block.end <= address; });
        return next != layout_.blocks.end() && holds(*next);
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

std::vector<Diagnostic> CallWatch::complaints(const Call& call) const {
    std::set<Reg> results;
    for (const RegisterValue& expected : call.after.registers) results.insert(expected.reg);
    for (const KeptResult& kept : call.keep) results.insert(kept.reg);
    std::vector<Diagnostic> found;
    for (const Reg reg : results) {
        const auto& given = call.before.registers;
        const bool has_value =
            reg == Reg::Zero || reg == Reg::Sp || reg == Reg::Gp ||
            std::any_of(given.begin(), given.end(), [&](const auto& each) { return each.reg == reg; });
        if (has_value || state.set[index_of(reg)]) continue;
        found.push_back(
            {.span = machine_.program().span_at(site().function),
             .message = {"result-not-set", "{} returns without giving {} a value", Quoted{call.function}, name_of(reg)},
             .help = "a register holds whatever was left in it, so set the result on every path"});
    }
    if (const auto& stray = state.stray) {
        found.push_back({.span = machine_.program().span_at(stray->pc),
                         .message = {"stray-store", "this writes {}", describe_place(stray->address)},
                         .help = "a function may write only to what it is given, its own frame, and its own data"});
    }
    return found;
}

}  // namespace damips::grading
