#include "tools/analysis/flow_graph.hpp"

#include <algorithm>
#include <utility>

namespace damips {
namespace {

using Onward = FlowNode::Onward;

bool is_call(Op op) {
    return op == Op::jal || op == Op::jalr || op == Op::bgezal || op == Op::bltzal || op == Op::bgezall ||
           op == Op::bltzall;
}

}  // namespace

bool always_jumps(const Slot& in) {
    if (in.op == Op::beq) return in.rs == in.rt;
    return in.op == Op::j || in.op == Op::jr || ((in.op == Op::bgez || in.op == Op::blez) && in.rs == Reg::Zero);
}

FlowGraph::FlowGraph(const Program& program) {
    const Segment& text = program.segment(SegmentKind::Text);
    for (const LineEntry& line : program.lines) {
        if (!text.contains(line.address) || line.address % 4 != 0) continue;
        // Anything longer is data.
        constexpr std::uint32_t longest_statement = 64;
        for (Address at = line.address; at - line.address < std::min(line.size, longest_statement); at += 4) {
            const Slot in = decode(program.word_at(at).value_or(0), at);
            nodes_.push_back({.address = at,
                              .line = &line,
                              .in = in,
                              .writes_ra = in.dest == Reg::Ra,
                              .writes_v0 = in.dest == Reg::V0});
        }
    }
    sources_.resize(nodes_.size());
    callers_.resize(nodes_.size());
    for (std::size_t i = 0; i < nodes_.size(); ++i) connect(i, program.delayed_branches);
    for (std::size_t i = 0; i < nodes_.size(); ++i) {
        FlowNode& node = nodes_[i];
        if (node.in.op == Op::syscall) node.onward = after_system_call(i, program);
        const bool stops =
            node.in.op == invalid_op || node.in.op == Op::break_ || program.undefined_at(node.line->address) != nullptr;
        if (stops && node.onward == Onward::Yes) node.onward = Onward::Maybe;
    }
    find_returns();
}

std::optional<std::size_t> FlowGraph::find(Address address) const {
    const auto found = std::partition_point(nodes_.begin(), nodes_.end(),
                                            [&](const FlowNode& node) { return node.address < address; });
    if (found == nodes_.end() || found->address != address) return std::nullopt;
    return static_cast<std::size_t>(found - nodes_.begin());
}

void FlowGraph::connect(std::size_t index, bool delayed) {
    const Slot in = nodes_[index].in;
    if (in.op == invalid_op || (kind_of(in.op) != Kind::Branch && kind_of(in.op) != Kind::Jump)) return;
    const std::size_t last = std::min(index + (delayed ? 1 : 0), nodes_.size() - 1);
    FlowNode& node = nodes_[last];
    node.calls = is_call(in.op);
    node.returns = in.op == Op::jr && in.rs == Reg::Ra;
    if (always_jumps(in)) node.onward = Onward::No;
    node.target = has_target(in.op) ? find(in.imm) : std::nullopt;
    if (!node.target) return;
    (node.calls ? callers_ : sources_)[*node.target].push_back(last);
    (node.calls ? nodes_[*node.target].is_called : nodes_[*node.target].is_jumped_to) = true;
}

// Looks back through the straight code before a `syscall` for the constant in $v0.
Onward FlowGraph::after_system_call(std::size_t index, const Program& program) const {
    for (; index > 0 && !nodes_[index].is_jumped_to && !nodes_[index].is_called; --index) {
        const FlowNode& before = nodes_[index - 1];
        if (before.calls || before.onward == Onward::No) break;
        // Printing leaves $v0 as it was, and the program has got past that call.
        if (before.in.op == Op::syscall) return before.onward;
        if (!before.writes_v0) continue;
        const Slot& in = before.in;
        if (in.rs != Reg::Zero || (in.op != Op::ori && in.op != Op::addiu && in.op != Op::addi)) break;
        const bool exits_linux = program.dialect == Dialect::Mips32 && (in.imm == 4001 || in.imm == 4246);
        return in.imm == 10 || in.imm == 17 || exits_linux ? Onward::No : Onward::Yes;
    }
    return Onward::Maybe;
}

bool FlowGraph::falls_through(std::size_t node) const {
    const FlowNode& from = nodes_[node];
    if (from.onward != Onward::Yes || node + 1 == nodes_.size() || nodes_[node + 1].address != from.address + 4)
        return false;
    return !from.calls || !from.target || nodes_[*from.target].can_return;
}

void FlowGraph::find_returns() {
    std::vector<std::size_t> pending;
    const auto mark = [&](std::size_t node) {
        if (!std::exchange(nodes_[node].can_return, true)) pending.push_back(node);
    };
    for (std::size_t i = 0; i < nodes_.size(); ++i) {
        if (nodes_[i].returns) mark(i);
    }
    while (!pending.empty()) {
        const std::size_t node = pending.back();
        pending.pop_back();
        if (node > 0 && falls_through(node - 1)) mark(node - 1);
        for (const std::size_t source : sources_[node]) mark(source);
        for (const std::size_t caller : callers_[node]) {
            if (falls_through(caller) && nodes_[caller + 1].can_return) mark(caller);
        }
    }
}

}  // namespace damips
