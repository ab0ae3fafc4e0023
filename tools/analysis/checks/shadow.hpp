// The tags of the bytes of data and stack.
#pragma once

#include <algorithm>
#include <cstdint>
#include <span>
#include <vector>

#include "emulator/machine/memory/memory.hpp"
#include "tools/analysis/checks/tags.hpp"

namespace damips::checks {

class Shadow {
public:
    void reset(const Memory& memory);

    // The tags of `size` bytes, or null for memory that is not tracked. The stack's are in reverse order, so that its
    // vector grows at the end.
    Tag* find(Address address, std::uint32_t size) {
        Tag* tags = find_tracked(address, size);
        return tags != nullptr ? tags : grow(address, size);
    }

    // Null too for bytes that have no tags yet.
    Tag* find_tracked(Address address, std::uint32_t size) {
        const std::uint64_t depth = stack_top_ - std::uint64_t{address};
        if (depth <= stack.size() && depth >= size) return stack.data() + (depth - size);
        const std::uint64_t offset = address - data_base_;
        return offset + size <= data.size() ? data.data() + offset : nullptr;
    }

    // Forgets the stack's bytes from `low` up to `high`.
    void pop(Address low, Address high) {
        if (high > stack_top_) return;
        const std::uint64_t deepest = std::min<std::uint64_t>(stack_top_ - low, stack.size());
        if (stack_top_ - high < deepest)
            std::fill(stack.data() + (stack_top_ - high), stack.data() + deepest, tag::untouched);
    }

    std::vector<Tag> data;
    std::vector<Tag> stack;

private:
    Tag* grow(Address address, std::uint32_t size);

    const Memory* memory_ = nullptr;
    Address data_base_ = 0;
    std::uint64_t stack_top_ = 0;
};

}  // namespace damips::checks
