#include "tools/analysis/timing/cache.hpp"

#include <algorithm>
#include <bit>

namespace damips::timing {

std::string_view name_of(Lookup lookup) {
    constexpr std::array<std::string_view, 5> names = {"", "hit", "compulsory miss", "capacity miss", "conflict miss"};
    return names.at(static_cast<std::size_t>(lookup));
}

Cache::Cache(const CacheSettings& settings)
    : settings_(settings),
      offset_bits_(std::countr_zero(settings.block)),
      index_bits_(std::countr_zero(settings.sets())),
      lines_(settings.size / settings.block),
      recent_(settings.size / settings.block),
      random_(settings.seed) {}

std::span<const Cache::Line> Cache::set(std::uint32_t index) const {
    return std::span(lines_).subspan(std::size_t{index} * settings_.ways, settings_.ways);
}

void Cache::look_up() {
    const std::uint32_t block = last_.address >> offset_bits_;
    const bool fills = settings_.allocate || !last_.is_write;
    const bool was_recent = recent_.use(block, fills);
    may_repeat_ = was_recent || fills;
    const std::uint32_t first = index_of(block) * settings_.ways;
    for (last_.line = first; last_.line < first + settings_.ways; ++last_.line) {
        if (lines_[last_.line].block != block) continue;
        if (settings_.replacement == Replacement::Lru) lines_[last_.line].stamp = counts_.accesses;
        return;
    }
    auto was_filled = ever_filled_[block / blocks_in_group][block % blocks_in_group];
    last_.lookup = !was_filled ? Lookup::Compulsory : was_recent ? Lookup::Conflict : Lookup::Capacity;
    ++(!was_filled ? counts_.compulsory : was_recent ? counts_.conflict : counts_.capacity);
    last_.line = no_block;
    may_repeat_ = fills;
    if (!fills) return;
    was_filled = true;
    fill(block);
}

// An empty line has the oldest stamp.
void Cache::fill(std::uint32_t block) {
    Line* const first = &lines_[std::size_t{index_of(block)} * settings_.ways];
    Line* victim =
        std::min_element(first, first + settings_.ways, [](const Line& a, const Line& b) { return a.stamp < b.stamp; });
    if (settings_.replacement == Replacement::Random && victim->block != no_block)
        victim = first + (random_() >> 8) % settings_.ways;
    counts_.memory_writes += victim->dirty ? 1 : 0;
    last_.evicted = victim->block;
    last_.line = static_cast<std::uint32_t>(victim - lines_.data());
    *victim = {block, false, counts_.accesses};
}

void Cache::write() {
    if (settings_.write_through || last_.line == no_block) {
        ++counts_.memory_writes;
    } else {
        lines_[last_.line].dirty = true;
    }
}

std::size_t Cache::size() const {
    return lines_.size() * sizeof(Line) + recent_.size() + ever_filled_.size() * blocks_in_group / 8;
}

}  // namespace damips::timing
