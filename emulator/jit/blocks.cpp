#include "emulator/jit/blocks.hpp"

#include <deque>
#include <map>

namespace damips::jit {
namespace {

bool ends_block(Op op) { return op == invalid_op || transfers_control(op) || kind_of(op) >= Kind::System; }

}  // namespace

std::vector<Address> successors(const Slot& last, Address pc, bool delay_slots) {
    std::vector<Address> next;
    if (last.op == invalid_op) return next;
    if (has_target(last.op)) next.push_back(last.imm);
    const bool passes_one = is_likely(last.op) || (delay_slots && transfers_control(last.op));
    if (last.op != Op::j && last.op != Op::jr) next.push_back(pc + (passes_one ? 8 : 4));
    return next;
}

std::uint32_t steps_of(Code& text, const Block& block, bool delay_slots) {
    const Op last = instruction_at(text, block.start + 4 * (block.length - 1)).op;
    return block.length + (delay_slots && transfers_control(last) && !is_likely(last) ? 1 : 0);
}

Slot instruction_at(Code& text, Address address) {
    if (!text.holds(address)) return faulting_slot(FaultKind::NoInstruction);
    text.fill(text.slot_at(address));
    return *text.slot_at(address);
}

std::uint32_t straight_length(Code& text, Address start) {
    std::uint32_t length = 1;
    while (length < longest_block && !ends_block(instruction_at(text, start + 4 * (length - 1)).op)) ++length;
    return length;
}

std::vector<Block> find_blocks(Hardware& hardware, Address entry, bool eager,
                               const std::function<bool(Address)>& is_translated) {
    Code& text = hardware.text;
    std::map<Address, Block> found;
    std::vector<Address> loop_heads;
    std::size_t total = 0;
    for (std::deque<Address> waiting = {entry}; !waiting.empty() && total < longest_translation; waiting.pop_front()) {
        const Address start = waiting.front();
        if (found.count(start) != 0 || !text.holds(start) || is_translated(start)) continue;
        if (!eager && start != entry && text.slot_at(start)->op == invalid_op) continue;
        const std::uint32_t length = straight_length(text, start);
        found[start] = {start, length, false};
        total += length;
        const Address pc = start + 4 * (length - 1);
        const Slot last = instruction_at(text, pc);
        for (const Address next : successors(last, pc, hardware.program.delayed_branches)) {
            if (next <= pc) loop_heads.push_back(next);
            waiting.push_back(next);
        }
    }
    for (const Address head : loop_heads) {
        if (const auto block = found.find(head); block != found.end()) block->second.heads_loop = true;
    }

    std::vector<Block> blocks;
    for (const auto& [start, block] : found) {
        if (!blocks.empty()) blocks.back().length = std::min(blocks.back().length, (start - blocks.back().start) / 4);
        blocks.push_back(block);
    }
    return blocks;
}

}  // namespace damips::jit
