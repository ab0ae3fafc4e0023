#include "tools/grader/transcript/pattern.hpp"

namespace damips::matching {
namespace {

std::size_t byte_at(std::string_view text, std::size_t at) { return static_cast<unsigned char>(text[at]); }

void add_neighbours(States& into, const States& states, const std::vector<States>& neighbours) {
    states.for_each([&](std::size_t state) { into |= neighbours[state]; });
}

}  // namespace

bool Pattern::matches_whole(std::string_view line) const {
    if (line.empty()) return can_be_empty();
    if (!starts_with[byte_at(line, 0)]) return false;
    States live = first.states(true) & taking[byte_at(line, 0)];
    for (std::size_t at = 1; at < line.size() && live.any(); ++at) {
        States next;
        add_neighbours(next, live, after);
        live = next & taking[byte_at(line, at)];
    }
    return (live & last.states(true)).any();
}

void Pattern::find_ends(std::string_view text, const Positions& starts, Positions& ends) const {
    States live;
    auto run = starts.begin();
    for (std::size_t at = 0;; ++at) {
        if (run != starts.end() && run->last < at) ++run;
        if (!live.any()) {
            if (run == starts.end()) return;
            at = std::max<std::size_t>(at, run->first);
            while (!can_be_empty() && at < run->last && !starts_with[byte_at(text, at)]) ++at;
        }
        const bool starts_here = run != starts.end() && run->first <= at;
        const bool line_start = at_line_start(text, at);
        const bool line_end = at_line_end(text, at);
        if ((live & last.states(line_end)).any() || (starts_here && takes_nothing[line_start][line_end])) {
            add(ends, at, at);
        }
        if (at == text.size()) return;
        States next = starts_here ? first.states(line_start) : States{};
        add_neighbours(next, live, after);
        live = next & taking[byte_at(text, at)];
    }
}

std::size_t Pattern::earliest_start(std::string_view text, const Positions& starts, std::size_t end) const {
    std::size_t earliest = end;
    States wanted = last.states(at_line_end(text, end));
    for (std::size_t at = end; at-- > 0 && wanted.any();) {
        const States live = wanted & taking[byte_at(text, at)];
        if ((live & first.states(at_line_start(text, at))).any() && contains(starts, at)) earliest = at;
        wanted = {};
        add_neighbours(wanted, live, before);
    }
    return earliest;
}

}  // namespace damips::matching
