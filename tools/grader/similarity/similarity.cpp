#include "tools/grader/similarity/similarity.hpp"

#include <algorithm>
#include <iterator>
#include <tuple>
#include <unordered_map>
#include <unordered_set>

#include "tools/grader/similarity/shapes.hpp"

namespace damips::grading {
namespace {

constexpr std::size_t winnowing_window = 3;
constexpr std::size_t largest_fingerprint = 2000;

// Each submission is compared in full with only a few others, which keeps the cost linear: those that it meets most
// often among the next few holders of each of its hashes.
constexpr std::size_t neighbours_per_hash = 8;
constexpr std::size_t candidates_per_submission = 4;

constexpr std::size_t fewest_shared = 3;
constexpr double least_similarity = 0.2;

template <class Item>
void keep_best(std::vector<Item>& items, std::size_t most, auto better) {
    const auto kept = items.begin() + static_cast<std::ptrdiff_t>(std::min(most, items.size()));
    std::partial_sort(items.begin(), kept, items.end(), better);
    items.erase(kept, items.end());
}

using Holders = std::unordered_map<std::uint32_t, std::vector<std::uint32_t>>;

// What more than half of a class has was handed out, whether or not the assignment says so.
Holders holders_of_own_code(std::span<const Fingerprint> submissions, const Fingerprint& given) {
    Holders holders;
    for (std::uint32_t i = 0; i < submissions.size(); ++i) {
        for (const std::uint32_t hash : submissions[i]) holders[hash].push_back(i);
    }
    for (const std::uint32_t hash : given) holders.erase(hash);
    const std::size_t most = std::max<std::size_t>(6, submissions.size() / 2);
    std::erase_if(holders, [most](const auto& entry) { return entry.second.size() > most; });
    return holders;
}

std::vector<std::uint32_t> candidates_for(std::uint32_t index, const Fingerprint& own, const Holders& holders,
                                          std::vector<std::uint32_t>& meetings) {
    std::vector<std::uint32_t> met;
    for (const std::uint32_t hash : own) {
        const auto& others = holders.at(hash);
        auto other = std::upper_bound(others.begin(), others.end(), index);
        for (std::size_t n = 0; n < neighbours_per_hash && other != others.end(); ++n, ++other) {
            if (meetings[*other]++ == 0) met.push_back(*other);
        }
    }
    std::vector<std::uint32_t> best = met;
    keep_best(best, candidates_per_submission,
              [&](std::uint32_t a, std::uint32_t b) { return std::tie(meetings[b], a) < std::tie(meetings[a], b); });
    for (const std::uint32_t other : met) meetings[other] = 0;
    return best;
}

}  // namespace

// Winnowing: the least hash of every few neighbouring runs, which two copies of a passage both choose.
Fingerprint fingerprint_of(std::string_view source) {
    const std::vector<std::uint32_t> runs = runs_in(shapes_of(source));
    const auto window = static_cast<std::ptrdiff_t>(std::min(winnowing_window, runs.size()));
    Fingerprint hashes;
    for (auto run = runs.begin(); window > 0 && runs.end() - run >= window; ++run)
        hashes.push_back(*std::min_element(run, run + window));
    std::sort(hashes.begin(), hashes.end());
    hashes.erase(std::unique(hashes.begin(), hashes.end()), hashes.end());
    hashes.resize(std::min(hashes.size(), largest_fingerprint));
    hashes.shrink_to_fit();
    return hashes;
}

std::vector<SimilarPair> most_similar(std::span<const Fingerprint> submissions, const Fingerprint& given,
                                      std::size_t most) {
    const Holders holders = holders_of_own_code(submissions, given);
    std::vector<Fingerprint> own(submissions.begin(), submissions.end());
    for (Fingerprint& hashes : own) std::erase_if(hashes, [&](std::uint32_t hash) { return holders.count(hash) == 0; });

    std::vector<SimilarPair> pairs;
    std::vector<std::uint32_t> meetings(own.size());
    Fingerprint shared;
    for (std::uint32_t first = 0; first < own.size(); ++first) {
        for (const std::uint32_t second : candidates_for(first, own[first], holders, meetings)) {
            shared.clear();
            std::set_intersection(own[first].begin(), own[first].end(), own[second].begin(), own[second].end(),
                                  std::back_inserter(shared));
            const double similarity =
                2 * static_cast<double>(shared.size()) / static_cast<double>(own[first].size() + own[second].size());
            if (shared.size() >= fewest_shared && similarity >= least_similarity)
                pairs.push_back({first, second, similarity});
        }
    }
    keep_best(pairs, most, [](const SimilarPair& a, const SimilarPair& b) {
        return std::tie(b.similarity, a.first, a.second) < std::tie(a.similarity, b.first, b.second);
    });
    return pairs;
}

std::vector<Passage> shared_passages(std::string_view first, std::string_view second, std::string_view given) {
    constexpr std::size_t most_places_tried = 16;
    const std::vector<Shape> first_shapes = shapes_of(first);
    const std::vector<Shape> second_shapes = shapes_of(second);
    const std::vector<std::uint32_t> first_runs = runs_in(first_shapes);
    const std::vector<std::uint32_t> second_runs = runs_in(second_shapes);
    const std::vector<std::uint32_t> given_runs = runs_in(shapes_of(given));
    const std::unordered_set<std::uint32_t> is_given(given_runs.begin(), given_runs.end());

    std::unordered_map<std::uint32_t, std::vector<std::size_t>> places;
    for (std::size_t j = 0; j < second_runs.size(); ++j) {
        if (auto& list = places[second_runs[j]]; list.size() < most_places_tried) list.push_back(j);
    }
    const auto runs_shared_from = [&](std::size_t i, std::size_t j) {
        std::size_t count = 0;
        while (i + count < first_runs.size() && j + count < second_runs.size() &&
               first_runs[i + count] == second_runs[j + count] && is_given.count(first_runs[i + count]) == 0) {
            ++count;
        }
        return count;
    };

    std::vector<Passage> passages;
    for (std::size_t i = 0; i < first_runs.size(); ++i) {
        std::size_t longest = 0;
        std::size_t start = 0;
        for (const std::size_t j : places[first_runs[i]]) {
            if (const std::size_t count = runs_shared_from(i, j); count > longest)
                std::tie(longest, start) = std::pair(count, j);
        }
        if (longest == 0) continue;
        const std::size_t last = longest + run_length - 2;
        passages.push_back({first_shapes[i].line, first_shapes[i + last].line, second_shapes[start].line,
                            second_shapes[start + last].line});
        i += last;
    }
    return passages;
}

}  // namespace damips::grading
