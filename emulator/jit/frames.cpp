#include "emulator/jit/frames.hpp"

#include <algorithm>
#include <optional>

namespace damips::jit {
namespace {

// How far an instruction moves a base; nullopt if it replaces it, or may leave it unaligned.
std::optional<std::int32_t> move_of(const Slot& in, Reg base) {
    if (in.dest != base) return 0;
    if ((in.op != Op::addiu && in.op != Op::addi) || in.rs != base || in.imm % 4 != 0) return std::nullopt;
    return static_cast<std::int32_t>(in.imm);
}

bool restores(Code& text, const Block& block, Reg base, bool delay_slots) {
    std::int32_t moved = 0;
    for (std::uint32_t i = 0; i < steps_of(text, block, delay_slots); ++i) {
        const auto move = move_of(instruction_at(text, block.start + 4 * i), base);
        if (!move) return false;
        moved += *move;
    }
    return moved == 0;
}

struct Edge {
    const Block* from;
    Address to;
};

// The branches, jumps and falls that lie between a backward one and its target.
std::vector<Edge> edges_in_loops(Code& text, const std::vector<Block>& blocks, bool delay_slots) {
    std::vector<Edge> edges;
    std::vector<Edge> loops;
    for (const Block& block : blocks) {
        const Address pc = block.start + 4 * (block.length - 1);
        const Slot last = instruction_at(text, pc);
        if (last.op == Op::jal || last.op == Op::jalr) continue;
        for (const Address next : successors(last, pc, delay_slots)) {
            edges.push_back({&block, next});
            if (next <= pc) loops.push_back(edges.back());
        }
    }
    std::erase_if(edges, [&](const Edge& edge) {
        return std::none_of(loops.begin(), loops.end(), [&](const Edge& loop) {
            return loop.to <= std::min(edge.from->start, edge.to) &&
                   std::max(edge.from->start, edge.to) <= loop.from->start;
        });
    });
    return edges;
}

}  // namespace

Reach Reach::with(Reach other) const {
    if (empty() || other.empty()) return empty() ? other : *this;
    return {std::min(low, other.low), std::max(high, other.high)};
}

Reach Reach::after(const Slot& in, Reg base) const {
    const auto move = move_of(in, base);
    return move ? Reach{low - *move, high - *move} : Reach{};
}

unsigned size_of_access(Op op) {
    // clang-format off
    switch (op) {
        case Op::lb: case Op::lbu: case Op::sb:                 return 1;
        case Op::lh: case Op::lhu: case Op::sh:                 return 2;
        case Op::lw: case Op::sw: case Op::lwc1: case Op::swc1:
        case Op::ll: case Op::sc:                               return 4;
        case Op::ldc1: case Op::sdc1:                           return 8;
        default:                                                return 0;
    }
    // clang-format on
}

Reach reach_of(const Slot& in, Reg base) {
    const unsigned size = size_of_access(in.op);
    if (size == 0 || size > 4 || in.rs != base || in.imm % size != 0) return {};
    return {static_cast<std::int32_t>(in.imm), static_cast<std::int32_t>(in.imm + size)};
}

Reach reach_ahead(Code& text, Address start, std::uint32_t count, Reg base) {
    Reach all;
    std::int32_t moved = 0;
    for (std::uint32_t i = 0; i < count; ++i) {
        const Slot in = instruction_at(text, start + 4 * i);
        const Reach one = reach_of(in, base);
        all = all.with({one.low + moved, one.high + moved});
        const auto move = move_of(in, base);
        if (!move) break;
        moved += *move;
    }
    return all;
}

// In a loop, a block that leaves a base as it found it also checks for the blocks after it, which then need not.
std::map<Address, Frames> plan_frames(Code& text, const std::vector<Block>& blocks, bool delay_slots) {
    std::map<Address, Frames> plan;
    const std::vector<Edge> edges = edges_in_loops(text, blocks, delay_slots);
    for (std::size_t i = 0; i < frame_bases.size(); ++i) {
        const Reg base = frame_bases[i];
        for (const Block& block : blocks)
            plan[block.start][i] = reach_ahead(text, block.start, steps_of(text, block, delay_slots), base);

        std::vector<std::pair<Reach*, const Reach*>> handovers;
        for (const Edge& edge : edges) {
            if (plan.count(edge.to) != 0 && restores(text, *edge.from, base, delay_slots))
                handovers.emplace_back(&plan[edge.from->start][i], &plan[edge.to][i]);
        }
        std::reverse(handovers.begin(), handovers.end());  // Most go backward, so this settles in few passes.
        for (bool grew = true; grew;) {
            grew = false;
            for (const auto& [earlier, later] : handovers) {
                grew = grew || !earlier->covers(*later);
                *earlier = earlier->with(*later);
            }
        }
    }
    return plan;
}

}  // namespace damips::jit
