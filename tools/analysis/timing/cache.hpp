// A cache's tags, with no data: it only says what would hit.
#pragma once

#include <array>
#include <bitset>
#include <cstdint>
#include <map>
#include <optional>
#include <random>
#include <span>
#include <vector>

#include "emulator/isa/registers.hpp"
#include "tools/analysis/timing/recent_blocks.hpp"
#include "tools/analysis/timing/settings.hpp"

namespace damips::timing {

// A miss is compulsory if even an endless cache would have it, and of capacity if a fully associative LRU one would.
enum class Lookup : std::uint8_t { None, Hit, Compulsory, Capacity, Conflict };

constexpr bool is_miss(Lookup lookup) { return lookup > Lookup::Hit; }

// Such as "conflict miss".
std::string_view name_of(Lookup lookup);

class Cache {
public:
    static constexpr std::uint32_t no_block = UINT32_MAX;

    struct Line {
        std::uint32_t block = no_block;  // An address divided by the size of a block.
        bool dirty = false;
        std::uint64_t stamp = 0;  // When it was used, or for FIFO when it was filled.
    };

    struct Access {
        Address address = 0;
        bool is_write = false;
        Lookup lookup = Lookup::None;
        std::uint32_t line = no_block;     // Among all the lines. None after a write that does not allocate.
        std::uint32_t evicted = no_block;  // A block.
    };

    struct Counts {
        std::uint64_t accesses = 0;
        std::uint64_t compulsory = 0;
        std::uint64_t capacity = 0;
        std::uint64_t conflict = 0;
        std::uint64_t memory_writes = 0;  // Dirty blocks that were evicted, and stores that went through or round.

        [[nodiscard]] std::uint64_t misses() const { return compulsory + capacity + conflict; }
    };

    explicit Cache(const CacheSettings& settings);

    Lookup access(Address address, bool is_write) {
        ++counts_.accesses;
        const bool is_same_block = may_repeat_ && (address ^ last_.address) >> offset_bits_ == 0;
        last_ = {address, is_write, Lookup::Hit, last_.line};
        if (!is_same_block) look_up();
        if (is_write) write();
        return last_.lookup;
    }

    [[nodiscard]] const CacheSettings& settings() const { return settings_; }
    [[nodiscard]] const Counts& counts() const { return counts_; }
    [[nodiscard]] const Access& last() const { return last_; }
    [[nodiscard]] std::span<const Line> set(std::uint32_t index) const;

    [[nodiscard]] unsigned offset_bits() const { return offset_bits_; }
    [[nodiscard]] unsigned index_bits() const { return index_bits_; }
    [[nodiscard]] std::uint32_t index_of(std::uint32_t block) const { return block & ((1U << index_bits_) - 1); }
    [[nodiscard]] std::uint32_t tag_of(std::uint32_t block) const { return block >> index_bits_; }

    [[nodiscard]] std::size_t size() const;

private:
    static constexpr std::uint32_t blocks_in_group = 4096;

    void look_up();
    void fill(std::uint32_t block);
    void write();

    CacheSettings settings_;
    unsigned offset_bits_;
    unsigned index_bits_;
    std::vector<Line> lines_;
    RecentBlocks recent_;
    std::map<std::uint32_t, std::bitset<blocks_in_group>> ever_filled_;
    std::minstd_rand random_;
    Access last_;
    bool may_repeat_ = false;  // Another access to the last block would change nothing, here or in `recent_`.
    Counts counts_;
};

}  // namespace damips::timing
