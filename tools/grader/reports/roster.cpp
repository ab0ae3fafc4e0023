#include "tools/grader/reports/roster.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "emulator/text/text.hpp"
#include "tools/grader/reports/escaping.hpp"
#include "tools/grader/reports/names.hpp"
#include "tools/grader/reports/sheet.hpp"

namespace damips::grading {

using namespace reports;

Roster::Roster(std::span<const Identity> students) {
    for (const Identity& who : students) {
        add(who.name);
        note(alike_, who.site_id);
        if (who.origin.name.empty()) continue;
        note(spelt_, spelling(who.origin.name));
        note(alike_, in_any_order(who.origin.name));
        if (!who.site_id.empty()) note(spelt_, spelling(fmt::format("{} ({})", who.origin.name, who.site_id)));
    }
}

Roster::Roster(const Scheme& scheme) {
    for (const Item& item : scheme.items) add(item.name);
}

void Roster::add(const std::string& name) {
    names_.push_back(name);
    note(exact_, name);
    note(spelt_, spelling(name));
    for (const Row& row : parse_sheet(csv_cell(name), ',').rows) note(spelt_, spelling(row[0]));
    note(alike_, in_any_order(name));
}

void Roster::note(Index& index, const std::string& key) const {
    if (key.empty()) return;
    std::vector<std::size_t>& places = index[key];
    if (places.empty() || places.back() != names_.size() - 1) places.push_back(names_.size() - 1);
}

std::vector<std::size_t> Roster::find(std::string_view name) const {
    if (const auto found = exact_.find(std::string(name)); found != exact_.end()) return found->second;
    auto found = spelt_.find(spelling(name));
    if (found == spelt_.end() && name.starts_with('\'')) found = spelt_.find(spelling(name.substr(1)));
    return found == spelt_.end() ? std::vector<std::size_t>() : found->second;
}

std::string Roster::advice(std::string_view name) const {
    constexpr std::size_t most_named = 5;
    std::vector<std::size_t> places = find(name);
    if (const auto alike = alike_.find(in_any_order(name)); places.empty() && alike != alike_.end()) {
        places = alike->second;
    }
    if (const auto joined_up = alike_.find(folded(name)); places.empty() && joined_up != alike_.end()) {
        places = joined_up->second;
    }
    if (places.empty()) {
        Speller speller(name);
        for (const std::string& each : names_) speller.offer(each);
        return did_you_mean(speller.best());
    }
    places.resize(std::min(places.size(), most_named));
    return fmt::format("did you mean {}?",
                       joined(places, " or ", [&](std::size_t at) { return quoted_name(names_[at]); }));
}

bool is_same_student(const Identity& one, const Identity& other) {
    if (!one.site_id.empty() && !other.site_id.empty()) return one.site_id == other.site_id;
    const auto names = [&](const std::string& name) {
        return !name.empty() && (name == other.name || name == other.origin.folder);
    };
    return names(one.name) || names(one.origin.folder);
}

void StudentSet::insert(const Identity& who) {
    if (!who.site_id.empty()) ids_.insert(who.site_id);
    for (const std::string& name : {who.name, who.origin.folder}) {
        if (name.empty()) continue;
        names_.insert(name);
        if (who.site_id.empty()) names_without_id_.insert(name);
    }
}

bool StudentSet::contains(const Identity& who) const {
    const std::set<std::string>& names = who.site_id.empty() ? names_ : names_without_id_;
    return ids_.contains(who.site_id) || names.contains(who.name) || names.contains(who.origin.folder);
}

}  // namespace damips::grading
