#include "tools/cli/grading/regrading.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <map>

#include "emulator/text/text.hpp"
#include "tools/cli/failure.hpp"
#include "tools/cli/files/results_folder.hpp"
#include "tools/grader/reports/reports.hpp"

namespace damips::cli {
namespace {

using namespace grading;

[[noreturn]] void refuse_change(const Item& item, std::string_view change) {
    throw Failure(exit_status::usage,
                  fmt::format("the assignment's items have changed since the others were marked: {} {}",
                              quoted_name(item.name), change),
                  "grade the whole class again, without --only; hand marks are kept");
}

std::map<std::string, std::size_t> places_of_students(const ClassResults& results) {
    std::map<std::string, std::size_t> places;
    for (const Marks& marks : results.submissions) places.emplace(marks.identity.name, places.size());
    return places;
}

// Among only those whose sources are known, so that what most of them have still counts as given.
std::vector<NamedPair> pairs_with(const std::string& name, const KeptResults& kept, std::string_view given_code) {
    ClassResults known{.scheme = {}, .submissions = {}, .sources = kept.results.sources};
    for (const auto& [owner, packed] : known.sources) known.submissions.push_back({.identity = {.name = owner}});
    compare_class(known, given_code, kept.most_pairs);
    std::vector<NamedPair> pairs;
    for (const Comparison& each : known.comparisons) {
        const std::string& first = known.submissions[each.pair.first].identity.name;
        const std::string& second = known.submissions[each.pair.second].identity.name;
        if (first == name || second == name) pairs.push_back({first, second, each.pair.similarity});
    }
    return pairs;
}

void show_pairs(ClassResults& results, std::span<const NamedPair> pairs, std::string_view given_code) {
    const auto text_of = [&](const std::string& name) { return joined_text(sources_of(results.sources, name)); };
    const std::map<std::string, std::size_t> places = places_of_students(results);
    for (const auto& [first, second, similarity] : pairs) {
        if (!places.contains(first) || !places.contains(second)) continue;
        std::array<Fingerprint, 2> own = {fingerprint_of(text_of(first)), fingerprint_of(text_of(second))};
        keep_own_code(own, fingerprint_of(given_code));
        results.comparisons.push_back({{places.at(first), places.at(second), similarity},
                                       shared_passages(text_of(first), text_of(second), shared_code(own[0], own[1]))});
    }
}

}  // namespace

void adopt_scheme(ClassResults& results, const Scheme& scheme) {
    const std::vector<Item>& earlier = results.scheme.items;
    std::map<std::string_view, std::size_t> left;
    for (std::size_t i = 0; i < earlier.size(); ++i) left.emplace(earlier[i].name, i);
    std::vector<std::size_t> order;
    for (const Item& item : scheme.items) {
        const auto found = left.extract(item.name);
        if (!found) refuse_change(item, "is new");
        const Item& was = earlier[order.emplace_back(found.mapped())];
        if (score_text(was.points) != score_text(item.points)) {
            refuse_change(
                item, fmt::format("was out of {}, and is out of {}", score_text(was.points), score_text(item.points)));
        }
        if (was.bonus != item.bonus) refuse_change(item, item.bonus ? "has become a bonus" : "is no longer a bonus");
        if (was.manual != item.manual) refuse_change(item, item.manual ? "has become manual" : "is no longer manual");
    }
    if (!left.empty()) refuse_change(earlier[left.begin()->second], "is gone");
    for (Marks& marks : results.submissions) {
        std::vector<ItemMark> items;
        items.reserve(order.size());
        for (const std::size_t place : order) items.push_back(std::move(marks.items[place]));
        marks.items = std::move(items);
    }
    results.scheme = scheme;
}

void complete_from(KeptResults& kept, const Listing& listing, const Marker& marker, const SubmissionLimits& limits) {
    if (!kept.inherited_pairs) return;
    ClassResults& results = kept.results;
    const std::map<std::string, std::size_t> places = places_of_students(results);
    for (std::size_t i = 0; i < listing.submissions.size(); ++i) {
        stop_if_interrupted();
        const Identity& listed = listing.submissions[i].identity;
        const auto place = places.find(listed.name);
        if (place == places.end()) continue;
        Identity& who = results.submissions[place->second].identity;
        if (who.site_id != listed.site_id || !who.origin.folder.empty()) continue;
        who.origin = listed.origin;
        if (who.lateness == Lateness::NotKnown) who.lateness = listed.lateness;
        const Submission submission = read_submission(listing, i, limits);
        if (!submission.files.empty() && !results.sources.contains(who.name)) {
            results.sources[who.name] = pack_sources(marker.source_files(submission));
        }
    }
}

void replace_student(KeptResults& kept, ClassResults one, std::string_view given_code) {
    ClassResults& results = kept.results;
    const std::string name = one.submissions.at(0).identity.name;
    const bool changed = joined_text(sources_of(results.sources, name)) != joined_text(sources_of(one.sources, name));
    results.sources.erase(name);
    results.sources.merge(one.sources);
    std::vector<Marks>& rows = results.submissions;
    std::erase_if(rows, [&](const Marks& marks) { return marks.identity.name == name; });
    const auto next =
        std::find_if(rows.begin(), rows.end(), [&](const Marks& marks) { return marks.identity.name > name; });
    rows.insert(next, std::move(one.submissions[0]));
    if (!kept.inherited_pairs) return compare_class(results, given_code, kept.most_pairs);

    std::vector<NamedPair>& pairs = *kept.inherited_pairs;
    if (changed) {
        std::erase_if(pairs, [&](const NamedPair& pair) { return pair.first == name || pair.second == name; });
        for (NamedPair& pair : pairs_with(name, kept, given_code)) pairs.push_back(std::move(pair));
        std::stable_sort(pairs.begin(), pairs.end(),
                         [](const NamedPair& a, const NamedPair& b) { return a.similarity > b.similarity; });
    }
    show_pairs(results, pairs, given_code);
}

}  // namespace damips::cli
