#include "tools/debugger/engine/watch_index.hpp"

namespace damips::debug {

void WatchIndex::clear() {
    for (auto& ids : by_register_) ids.clear();
    ranges_.clear();
    words_.reset();
}

void WatchIndex::add(const Place& place, std::size_t id) {
    if (place.kind == Place::Kind::Register) {
        for (std::uint32_t i = 0; i < place.size / 4; ++i) by_register_[index_of(place.reg) + i].push_back(id);
    }
    if (place.kind != Place::Kind::Memory) return;
    const Range& range = ranges_.emplace_back(Range{place.address, std::uint64_t{place.address} + place.size, id});
    const std::uint64_t words = std::min<std::uint64_t>((range.end + 3) / 4 - range.start / 4, words_.size());
    for (std::uint64_t i = 0; i < words; ++i)
        words_.set(static_cast<std::size_t>((range.start / 4 + i) % words_.size()));
}

void WatchIndex::sort() {
    std::sort(ranges_.begin(), ranges_.end(), [](const Range& a, const Range& b) { return a.start < b.start; });
    std::uint64_t furthest = 0;
    for (Range& range : ranges_) range.furthest_end = furthest = std::max(furthest, range.end);
}

void WatchIndex::search(Address address, std::uint32_t size, std::vector<std::size_t>& ids) const {
    const std::uint64_t end = std::uint64_t{address} + size;
    auto after =
        std::partition_point(ranges_.begin(), ranges_.end(), [&](const Range& each) { return each.start < end; });
    while (after != ranges_.begin() && (--after)->furthest_end > address) {
        if (after->end > address) ids.push_back(after->id);
    }
}

}  // namespace damips::debug
