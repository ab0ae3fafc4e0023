// A set of places in a text, from 0 to its size, as sorted runs. On ordinary output a set is one run.
#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <string_view>
#include <vector>

namespace damips::matching {

struct Run {
    std::uint32_t first;
    std::uint32_t last;  // Inclusive.
};

using Positions = std::vector<Run>;

// `first` must not be below that of the last run.
inline void add(Positions& set, std::size_t first, std::size_t last) {
    if (set.empty() || set.back().last + 1 < first) {
        set.push_back({static_cast<std::uint32_t>(first), static_cast<std::uint32_t>(last)});
    } else {
        set.back().last = std::max(set.back().last, static_cast<std::uint32_t>(last));
    }
}

// The first run that ends at or after a place.
inline Positions::const_iterator run_from(const Positions& set, std::size_t at) {
    return std::partition_point(set.begin(), set.end(), [at](Run run) { return run.last < at; });
}

inline bool contains(const Positions& set, std::size_t at) {
    const auto run = run_from(set, at);
    return run != set.end() && run->first <= at;
}

inline void unite(const Positions& a, const Positions& b, Positions& both) {
    both.clear();
    for (auto i = a.begin(), j = b.begin(); i != a.end() || j != b.end();) {
        const Run run = j == b.end() || (i != a.end() && i->first < j->first) ? *i++ : *j++;
        add(both, run.first, run.last);
    }
}

inline bool at_line_start(std::string_view text, std::size_t at) { return at == 0 || text[at - 1] == '\n'; }
inline bool at_line_end(std::string_view text, std::size_t at) { return at == text.size() || text[at] == '\n'; }

}  // namespace damips::matching
