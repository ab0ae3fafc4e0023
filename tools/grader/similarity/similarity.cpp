#include "tools/grader/similarity/similarity.hpp"

#include <algorithm>
#include <iterator>
#include <map>
#include <numeric>
#include <optional>
#include <set>
#include <tuple>
#include <unordered_map>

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

// Weaker pairs would chain strangers into one ring.
constexpr double ring_similarity = 0.5;
// A ring of up to this size keeps every pair. A larger one keeps the closest pairs that link all its members.
constexpr std::size_t largest_full_ring = 12;

template <class Item>
void keep_best(std::vector<Item>& items, std::size_t most, auto better) {
    const auto kept = items.begin() + static_cast<std::ptrdiff_t>(std::min(most, items.size()));
    std::partial_sort(items.begin(), kept, items.end(), better);
    items.erase(kept, items.end());
}

using Holders = std::unordered_map<std::uint32_t, std::vector<std::uint32_t>>;

Holders holders_in(std::span<const Fingerprint> submissions) {
    Holders holders;
    for (std::uint32_t i = 0; i < submissions.size(); ++i) {
        for (const std::uint32_t hash : submissions[i]) holders[hash].push_back(i);
    }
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

std::optional<SimilarPair> pair_if_similar(std::span<const Fingerprint> own, std::size_t first, std::size_t second) {
    const std::size_t shared = shared_code(own[first], own[second]).size();
    if (shared < fewest_shared) return std::nullopt;
    const double similarity =
        2 * static_cast<double>(shared) / static_cast<double>(own[first].size() + own[second].size());
    if (similarity < least_similarity) return std::nullopt;
    return SimilarPair{first, second, similarity};
}

void sort_closest_first(std::vector<SimilarPair>& pairs) {
    std::sort(pairs.begin(), pairs.end(), [](const SimilarPair& a, const SimilarPair& b) {
        return std::tie(b.similarity, a.first, a.second) < std::tie(a.similarity, b.first, b.second);
    });
}

std::vector<SimilarPair> find_pairs(std::span<const Fingerprint> own) {
    const Holders holders = holders_in(own);
    std::vector<SimilarPair> pairs;
    std::vector<std::uint32_t> meetings(own.size());
    for (std::uint32_t first = 0; first < own.size(); ++first) {
        for (const std::uint32_t second : candidates_for(first, own[first], holders, meetings)) {
            if (const auto pair = pair_if_similar(own, first, second)) pairs.push_back(*pair);
        }
    }
    sort_closest_first(pairs);
    return pairs;
}

// A ring, or one pair.
struct Group {
    std::set<std::size_t> members;
    std::vector<SimilarPair> links;  // The closest pairs that connect the members.
    std::size_t other_pairs = 0;
};

// Kruskal's algorithm. The groups come in the order of their closest pairs.
std::vector<Group> groups_of(const std::vector<SimilarPair>& pairs, std::size_t class_size) {
    std::vector<std::size_t> parent(class_size);
    std::iota(parent.begin(), parent.end(), 0);
    const auto root = [&](std::size_t at) {
        while (parent[at] != at) at = parent[at] = parent[parent[at]];
        return at;
    };
    std::vector<bool> is_link;
    for (const SimilarPair& pair : pairs) {
        is_link.push_back(root(pair.first) != root(pair.second));
        if (pair.similarity >= ring_similarity) parent[root(pair.first)] = root(pair.second);
    }

    std::vector<Group> groups;
    std::map<std::size_t, std::size_t> group_of_root;
    for (std::size_t i = 0; i < pairs.size(); ++i) {
        const SimilarPair& pair = pairs[i];
        std::size_t place = groups.size();
        if (root(pair.first) == root(pair.second)) place = group_of_root.emplace(root(pair.first), place).first->second;
        Group& group = place == groups.size() ? groups.emplace_back() : groups[place];
        group.members.insert({pair.first, pair.second});
        if (is_link[i]) {
            group.links.push_back(pair);
        } else {
            ++group.other_pairs;
        }
    }
    return groups;
}

std::vector<SimilarPair> all_pairs_among(const std::set<std::size_t>& members, std::span<const Fingerprint> own) {
    std::vector<SimilarPair> pairs;
    for (auto first = members.begin(); first != members.end(); ++first) {
        for (auto second = std::next(first); second != members.end(); ++second) {
            if (const auto pair = pair_if_similar(own, *first, *second)) pairs.push_back(*pair);
        }
    }
    return pairs;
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

// What more than half of a class has was handed out, whether or not the assignment says so.
void keep_own_code(std::span<Fingerprint> submissions, const Fingerprint& given) {
    const Holders holders = holders_in(submissions);
    const std::size_t most = std::max<std::size_t>(6, submissions.size() / 2);
    for (Fingerprint& hashes : submissions) {
        std::erase_if(hashes, [&](std::uint32_t hash) {
            return holders.at(hash).size() > most || std::binary_search(given.begin(), given.end(), hash);
        });
    }
}

Fingerprint shared_code(const Fingerprint& first, const Fingerprint& second) {
    Fingerprint shared;
    std::set_intersection(first.begin(), first.end(), second.begin(), second.end(), std::back_inserter(shared));
    return shared;
}

SimilarPairs most_similar(std::span<const Fingerprint> own_code, std::size_t most) {
    SimilarPairs kept;
    std::size_t groups = 0;
    std::size_t rings = 0;
    for (const Group& group : groups_of(find_pairs(own_code), own_code.size())) {
        const bool full = group.members.size() <= largest_full_ring;
        std::vector<SimilarPair> pairs = full ? all_pairs_among(group.members, own_code) : group.links;
        const std::size_t unlisted = full ? 0 : group.other_pairs;
        if (++groups > most) {
            kept.left_out.pairs += pairs.size() + unlisted;
            kept.left_out.highest = std::max(kept.left_out.highest, group.links.front().similarity);
            continue;
        }
        kept.left_out.within_rings += unlisted;
        const std::size_t ring = group.members.size() > 2 ? ++rings : 0;
        for (SimilarPair& pair : pairs) pair.ring = ring;
        kept.pairs.insert(kept.pairs.end(), pairs.begin(), pairs.end());
    }
    sort_closest_first(kept.pairs);
    return kept;
}

}  // namespace damips::grading
