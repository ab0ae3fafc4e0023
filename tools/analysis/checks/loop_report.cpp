// Finds, in one round of an endless loop, the branch that was meant to end it and the registers that it waits on.
#include <fmt/format.h>

#include <algorithm>

#include "tools/analysis/checks/reporter.hpp"
#include "tools/analysis/flow_graph.hpp"

namespace damips::checks {
namespace {

using Round = std::span<const LoopStep>;

// The outermost one that has a way which is never taken, and of those one whose way leads out of the loop's code.
std::optional<std::size_t> exit_branch(Round round, const std::set<Address>& visited, bool delayed) {
    const auto by_depth = [](const LoopStep& a, const LoopStep& b) { return a.depth < b.depth; };
    const std::size_t outermost = std::min_element(round.begin(), round.end(), by_depth)->depth;
    std::set<Address> outer;
    for (const LoopStep& step : round) {
        if (step.depth == outermost) outer.insert(step.pc);
    }
    std::optional<std::size_t> best;
    std::tuple<std::size_t, bool, Address> best_rank;
    for (std::size_t i = 0; i < round.size(); ++i) {
        const LoopStep& step = round[i];
        if (kind_of(step.in.op) != Kind::Branch || always_jumps(step.in)) continue;
        const Address untaken = visited.contains(step.in.imm) ? step.pc + (delayed ? 8 : 4) : step.in.imm;
        if (visited.contains(untaken)) continue;
        const std::tuple rank(step.depth, untaken > *outer.begin() && untaken < *outer.rbegin(), step.pc);
        if (best && rank >= best_rank) continue;
        best = i;
        best_rank = rank;
    }
    return best;
}

// `blt` and its kin test a flag that the instruction before has set, from the registers that their author named.
const LoopStep& comparison_for(Round round, std::size_t branch) {
    const LoopStep& before = round[(branch + round.size() - 1) % round.size()];
    const Slot& in = round[branch].in;
    const Op op = before.in.op;
    const bool sets_flag = op == Op::slt || op == Op::sltu || op == Op::slti || op == Op::sltiu;
    return sets_flag && (before.in.dest == in.rs || before.in.dest == in.rt) ? before : round[branch];
}

}  // namespace

void Reporter::endless_loop(std::uint64_t step, Round round, std::span<const Address> last_writes) {
    std::set<Address> visited;
    for (const LoopStep& each : round) visited.insert(each.pc);
    if (reported.loops_for_ever || !is_new(Check::EndlessLoop, *visited.begin())) return;
    const std::string_view loop = stack_.calls.size() > round.front().depth ? "recursion" : "loop";
    const auto branch = exit_branch(round, visited, program_.delayed_branches);

    Address pc = *visited.rbegin();
    Message message{"loop-without-exit", "this {} never ends: it has no branch that leads out", loop};
    std::string help = "add a branch that leaves it; to end the program, use `li $v0, 10` and `syscall`";
    std::vector<Note> notes;
    if (branch) {
        pc = round[*branch].pc;
        const LoopStep& test = comparison_for(round, *branch);
        std::string waits;
        for (const auto& [reg, value] : {std::pair(test.in.rs, test.rs_value), {test.in.rt, test.rt_value}}) {
            const bool is_operand = reg == test.in.rs || takes(test.in.op, Operand::Rt);
            if (reg == Reg::Zero || reg == Reg::At || !is_operand) continue;
            waits += fmt::format("{}{}, which is always {}", waits.empty() ? "" : ", and ", name_of(reg), shown(value));
            const Address write = last_writes[index_of(reg)];
            if (write == 0 || program_.is_built_in(write)) continue;
            notes.push_back(note_at(
                write, visited.contains(write)
                           ? fmt::format("each time round, {} gets the same value here", name_of(reg))
                           : fmt::format("nothing in the {} changes {}; it was last set here", loop, name_of(reg))));
        }
        message = {"endless-loop", "this {} never ends: its branch waits on {}", loop,
                   waits.empty() ? "a condition that never changes" : waits};
        help = "change what the branch tests each time round, and set its first value before the loop's label";
    }
    if (!add(Check::EndlessLoop, {pc, step}, std::move(message), std::move(notes), std::move(help))) return;
    reported.loops_for_ever = true;
    reported.recurses_for_ever = loop == "recursion";
    reported.derailment = reported.findings.size() - 1;
}

}  // namespace damips::checks
