// Greedy tiling: the longest stretch that two sources share is taken first, and then the longest of what is left.
#include <algorithm>
#include <map>
#include <set>
#include <unordered_map>

#include "tools/grader/similarity/shapes.hpp"
#include "tools/grader/similarity/similarity.hpp"

namespace damips::grading {
namespace {

constexpr std::size_t most_places_tried = 16;

// Counted runs that touch or overlap, at the same distance in both sources.
struct Stretch {
    std::size_t first;  // Indexes into the shapes.
    std::size_t second;
    std::size_t length;
    std::vector<std::size_t> runs;  // Where each starts, from the stretch's start.
};

std::vector<Stretch> stretches_of(const std::vector<std::uint32_t>& first, const std::vector<std::uint32_t>& second,
                                  const Fingerprint& counted) {
    std::unordered_map<std::uint32_t, std::vector<std::size_t>> places;
    for (const std::uint32_t hash : counted) places[hash] = {};
    for (std::size_t j = 0; j < second.size(); ++j) {
        const auto found = places.find(second[j]);
        if (found != places.end() && found->second.size() < most_places_tried) found->second.push_back(j);
    }
    std::vector<Stretch> stretches;
    std::unordered_map<std::size_t, std::size_t> latest_at_distance;
    for (std::size_t i = 0; i < first.size(); ++i) {
        const auto found = places.find(first[i]);
        if (found == places.end()) continue;
        for (const std::size_t j : found->second) {
            const auto [latest, is_new] = latest_at_distance.try_emplace(first.size() + j - i);
            if (is_new || stretches[latest->second].first + stretches[latest->second].length < i) {
                latest->second = stretches.size();
                stretches.push_back({i, j, 0, {}});
            }
            Stretch& stretch = stretches[latest->second];
            stretch.runs.push_back(i - stretch.first);
            stretch.length = stretch.runs.back() + run_length;
        }
    }
    std::stable_sort(stretches.begin(), stretches.end(),
                     [](const Stretch& a, const Stretch& b) { return a.length > b.length; });
    return stretches;
}

}  // namespace

std::vector<Passage> shared_passages(std::string_view first, std::string_view second, const Fingerprint& counted) {
    const std::vector<Shape> first_shapes = shapes_of(first);
    const std::vector<Shape> second_shapes = shapes_of(second);
    const std::vector<std::uint32_t> first_runs = runs_in(first_shapes);

    std::map<std::size_t, std::size_t> partner;  // From the first's shapes to the second's.
    std::vector<bool> second_taken(second_shapes.size());
    std::set<std::uint32_t> shown;
    for (const Stretch& stretch : stretches_of(first_runs, runs_in(second_shapes), counted)) {
        const auto is_free = [&](std::size_t at) {
            return !partner.contains(stretch.first + at) && !second_taken[stretch.second + at];
        };
        std::vector<std::size_t> runs = stretch.runs;
        std::erase_if(runs, [&](std::size_t at) { return !is_free(at) || !is_free(at + run_length - 1); });
        // A run counts once however often it is repeated, so a stretch must bring a new one.
        const std::size_t shown_before = shown.size();
        for (const std::size_t at : runs) shown.insert(first_runs[stretch.first + at]);
        if (shown.size() == shown_before) continue;
        for (const std::size_t start : runs) {
            for (std::size_t at = start; at < start + run_length; ++at) {
                partner[stretch.first + at] = stretch.second + at;
                second_taken[stretch.second + at] = true;
            }
        }
    }

    std::vector<Passage> passages;
    std::pair<std::size_t, std::size_t> next;
    for (const auto& [i, j] : partner) {
        if (passages.empty() || next != std::pair(i, j)) passages.emplace_back();
        passages.back().push_back({first_shapes[i].line, second_shapes[j].line});
        next = {i + 1, j + 1};
    }
    return passages;
}

}  // namespace damips::grading
