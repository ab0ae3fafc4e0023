// Finds the watchpoints that an access touches, at a cost that hardly grows with their number.
#pragma once

#include <algorithm>
#include <array>
#include <bitset>
#include <cstdint>
#include <vector>

#include "tools/debugger/engine/place.hpp"

namespace damips::debug {

class WatchIndex {
public:
    void clear();
    void add(const Place& place, std::size_t id);
    void sort();  // After the last add, and before the first look.

    void find(Reg reg, std::vector<std::size_t>& ids) const {
        for (const std::size_t id : by_register_[index_of(reg)]) ids.push_back(id);
    }

    void find(Address address, std::uint32_t size, std::vector<std::size_t>& ids) const {
        if (!ranges_.empty() && (size > 4 || may_be_watched(address) || may_be_watched(address + size - 1))) {
            search(address, size, ids);
        }
    }

private:
    struct Range {
        std::uint64_t start;
        std::uint64_t end;
        std::size_t id;
        std::uint64_t furthest_end = 0;  // Of this and all that start earlier.
    };

    [[nodiscard]] bool may_be_watched(Address address) const { return words_[address / 4 % words_.size()]; }
    void search(Address address, std::uint32_t size, std::vector<std::size_t>& ids) const;

    std::array<std::vector<std::size_t>, register_count> by_register_;
    std::vector<Range> ranges_;
    std::bitset<1U << 16> words_;  // By address, so that most accesses need no search.
};

}  // namespace damips::debug
