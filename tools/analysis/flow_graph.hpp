// The instructions of a program's text, with where each can go next within its own function.
#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "emulator/isa/program.hpp"
#include "emulator/machine/memory/slot.hpp"

namespace damips {

struct FlowNode {
    // A system call may go on, when its number is not known.
    enum class Onward : std::uint8_t { Yes, Maybe, No };

    Address address = 0;
    const LineEntry* line = nullptr;
    Slot in{};
    Onward onward = Onward::Yes;  // To the next node. A transfer with a delay slot takes effect at that slot.
    std::optional<std::size_t> target{};
    bool calls = false;
    bool returns = false;  // By `jr $ra`.
    bool writes_ra = false;
    bool writes_v0 = false;
    bool is_jumped_to = false;
    bool is_called = false;
    bool can_return = false;  // Some path from here surely comes to a `jr $ra`.
};

// Whether it is a jump, or a branch whose condition always holds.
bool always_jumps(const Slot& in);

class FlowGraph {
public:
    explicit FlowGraph(const Program& program);

    [[nodiscard]] const std::vector<FlowNode>& nodes() const { return nodes_; }
    [[nodiscard]] std::optional<std::size_t> find(Address address) const;

    // Whether the next node surely can follow this one. After a call, it does if the callee can return.
    [[nodiscard]] bool falls_through(std::size_t node) const;

    // The nodes that jump or branch to each.
    [[nodiscard]] const std::vector<std::size_t>& jumps_to(std::size_t node) const { return sources_[node]; }

private:
    void connect(std::size_t index, bool delayed);
    [[nodiscard]] FlowNode::Onward after_system_call(std::size_t index, const Program& program) const;
    void find_returns();

    std::vector<FlowNode> nodes_;
    std::vector<std::vector<std::size_t>> sources_;
    std::vector<std::vector<std::size_t>> callers_;
};

}  // namespace damips
