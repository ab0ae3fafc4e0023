// A map from names to their numbers. It is one flat array, since with a million labels the allocations and cache
// misses of std::unordered_map took longer than all the rest of assembling.
#pragma once

#include <bit>
#include <cstdint>
#include <functional>
#include <string_view>
#include <vector>

#include "tools/assembler/value.hpp"

namespace damips::assembler {

class NameIndex {
public:
    NameIndex() = default;
    explicit NameIndex(std::size_t expected) : slots_(std::bit_ceil(2 * expected + 1)) {}

    [[nodiscard]] bool empty() const { return count_ == 0; }

    // Gives no_name for a name that is not there.
    [[nodiscard]] NameId find(std::string_view name) const { return slots_[position(name, hash_of(name))].id; }

    // Adds the name unless it is there already, and returns the number that it has now.
    NameId insert(std::string_view name, NameId id) {
        if (2 * count_ >= slots_.size()) grow();
        const std::uint32_t hash = hash_of(name);
        Entry& entry = slots_[position(name, hash)];
        if (entry.id != no_name) return entry.id;
        entry = {name, hash, id};
        ++count_;
        return id;
    }

private:
    struct Entry {
        std::string_view name;
        std::uint32_t hash = 0;
        NameId id = no_name;
    };

    static std::uint32_t hash_of(std::string_view name) {
        return static_cast<std::uint32_t>(std::hash<std::string_view>{}(name));
    }

    [[nodiscard]] std::size_t position(std::string_view name, std::uint32_t hash) const {
        const std::size_t mask = slots_.size() - 1;
        std::size_t at = hash & mask;
        while (slots_[at].id != no_name && (slots_[at].hash != hash || slots_[at].name != name)) at = (at + 1) & mask;
        return at;
    }

    void grow() {
        std::vector<Entry> old(2 * slots_.size());
        old.swap(slots_);
        for (const Entry& entry : old) {
            if (entry.id != no_name) slots_[position(entry.name, entry.hash)] = entry;
        }
    }

    std::vector<Entry> slots_ = std::vector<Entry>(16);
    std::size_t count_ = 0;
};

}  // namespace damips::assembler
