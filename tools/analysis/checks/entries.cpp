// Functions that are entered without a call: by running on from the code above, or by `j` in place of `jal`. A few
// addresses are marked beforehand, so that every other instruction costs one look at a table.

#include <algorithm>

#include "tools/analysis/checks/tracker.hpp"

namespace damips::checks {

Slot Tracker::instruction_at(Address address) const { return decode(machine.read_word(address).value_or(0), address); }

const FlowGraph& Tracker::flow() {
    if (!flow_) flow_.emplace(hardware_.program);
    return *flow_;
}

bool Tracker::in_users_call() const {
    return !stack.calls.empty() && !hardware_.program.is_built_in(stack.calls.back().frame.call_site);
}

void Tracker::find_open_entries() {
    const Program& program = hardware_.program;
    const auto mark = [&](Address pc) { before_function_[pc / 4 % before_function_.size()] = true; };
    for (const Symbol& label : program.symbols) {
        const bool may_be_function = label.called || label.global || label.name == "main";
        if (!may_be_function || label.segment != SegmentKind::Text || label.address >= c_library_start_) continue;
        const Slot last = instruction_at(label.address - (program.delayed_branches ? 8 : 4));
        const bool branches_there =
            last.op != invalid_op && kind_of(last.op) == Kind::Branch && last.imm == label.address;
        if (always_jumps(last) || branches_there) continue;
        open_entries_.push_back(label.address);
        mark(label.address - 4);
    }
    if (program.delayed_branches) return;
    for (const LineEntry& line : program.lines) {
        if (line.address < c_library_start_ && jumps_over_code(line.address)) mark(line.address);
    }
}

// A `j`, and after it an instruction with no label. A compiler leaves a dead jump there, but no other code.
bool Tracker::jumps_over_code(Address pc) const {
    if (instruction_at(pc).op != Op::j) return false;
    const Symbol* label = hardware_.program.symbol_before(pc + 4);
    const Slot next = instruction_at(pc + 4);
    return (label == nullptr || label->address != pc + 4) && next.op != invalid_op && machine.read_word(pc + 4) != 0U &&
           !always_jumps(next);
}

void Tracker::look_closely(const Slot& instruction) {
    if (may_precede_function(cpu_.pc)) {
        now.falling_to = cpu_.pc + 4;
        attention_ = true;
        if (instruction.op == Op::j) check_jump_for_call(instruction.imm);
    }
    if (cpu_.steps < now.loop_probe.next_step()) return;
    if (const auto round = now.loop_probe.look(hardware_, instruction, stack.calls.size())) {
        reporter.endless_loop(cpu_.steps, *round, now.last_write);
        attention_ = true;
    }
}

// The target must look like a function: it returns, and is called elsewhere, or else only `j` leads to it from `main`.
void Tracker::check_jump_for_call(Address target) {
    if (hardware_.program.delayed_branches || !jumps_over_code(cpu_.pc)) return;
    const auto entry = flow().find(target);
    const auto next = flow().find(cpu_.pc + 4);
    if (!entry || !next || flow().nodes()[*next].is_jumped_to || !flow().nodes()[*entry].can_return) return;
    const auto& sources = flow().jumps_to(*entry);
    const bool stands_alone = !in_users_call() && (*entry == 0 || !flow().falls_through(*entry - 1)) &&
                              std::all_of(sources.begin(), sources.end(),
                                          [&](std::size_t from) { return flow().nodes()[from].in.op == Op::j; });
    if (flow().nodes()[*entry].is_called || stands_alone) reporter.jumped_for_call(where(), target);
}

// The pc has just come from the instruction above it. A label that never returns is a loop that `jal` jumps to.
void Tracker::check_running_on(Address from) {
    const Program& program = hardware_.program;
    if (!std::binary_search(open_entries_.begin(), open_entries_.end(), cpu_.pc) || program.is_built_in(from)) return;
    if (now.joined && stack.calls.empty()) return;
    if (cpu_.pc == (stack.calls.empty() ? program.entry : stack.calls.back().frame.function)) return;
    const auto entry = flow().find(cpu_.pc);
    const bool into_main = in_users_call() && program.function_at(cpu_.pc)->name == "main";
    // Borrowing the next function's `jr $ra` does no harm.
    if (in_users_call() && instruction_at(cpu_.pc).op == Op::jr) return;
    if (into_main || (entry && flow().nodes()[*entry].is_called && flow().nodes()[*entry].can_return)) {
        reporter.ran_on({from, cpu_.steps - 1}, cpu_.pc, in_users_call());
    }
}

}  // namespace damips::checks
