#include "tools/grader/reports/totals.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

#include "emulator/text/text.hpp"
#include "tools/grader/assignment/details.hpp"
#include "tools/grader/reports/lateness.hpp"
#include "tools/grader/reports/reports.hpp"

namespace damips::grading {
namespace {

using Kind = Adjustment::Kind;

std::string with_comment(std::string_view what, const std::string& comment) {
    return comment.empty() ? std::string(what) : fmt::format("{}: {}", what, comment);
}

void mark_item(ItemMark& mark, const Item& item, const HandMark& row) {
    mark.comment = row.comment;
    if (!row.points) return;
    if (item.manual) {
        mark.verdict = "marked by hand";
    } else {
        mark.verdict = fmt::format("marked by hand, in place of {} ({})", score_text(mark.score), mark.verdict);
    }
    mark.score = *row.points;
    mark.passed = mark.score >= item.points;
    mark.by_hand = true;
    mark.unmarked = false;
}

std::string rate_text(const LateRule& rule, double amount) {
    if (rule.unit == LateRule::Unit::Points) return score_text(amount) + (amount == 1 ? " point" : " points");
    return score_text(amount) + (rule.unit == LateRule::Unit::PercentOfScore ? "% of the score" : "% of the maximum");
}

// Where the site says that work is late but not by how much, only what is certain is charged.
std::optional<Adjustment> late_penalty(const LateRule& rule, const Identity& who, std::uint64_t extension, double score,
                                       double maximum) {
    if (!who.late() || extension == endless_extension) return std::nullopt;
    const std::uint64_t allowed = extension + rule.grace_seconds;
    const std::uint64_t delay = who.seconds_late.value_or(1);
    if (delay <= allowed) return std::nullopt;

    double amount = rule.amount;
    std::string reason = rate_text(rule, rule.amount);
    if (rule.period != LateRule::Period::Once) {
        const bool daily = rule.period == LateRule::Period::Day;
        const std::uint64_t period = daily ? 86'400 : 3'600;
        const std::uint64_t begun = (delay - allowed + period - 1) / period;
        amount *= static_cast<double>(begun);
        reason =
            fmt::format("{} at {} {}", counted(begun, daily ? "day" : "hour"), reason, daily ? "a day" : "an hour");
    }
    if (rule.at_most && amount > *rule.at_most) {
        amount = *rule.at_most;
        reason += ", and at most " + rate_text(rule, amount);
    }
    if (rule.unit != LateRule::Unit::Points) {
        const double whole = rule.unit == LateRule::Unit::PercentOfScore ? score : maximum;
        // A course site keeps two decimals.
        amount = amount >= 100 ? whole : std::round(rounded_points(amount * whole)) / 100;
    }
    return Adjustment{Kind::LatePenalty, 0 - std::min(amount, score), "Late penalty: " + reason};
}

}  // namespace

void settle_total(Marks& marks, const Scheme& scheme, const HandMarks& by_hand, const std::optional<LateRule>& late) {
    const auto found = by_hand.by_submission.find(marks.identity.name);
    std::span<const HandMark> rows;
    if (found != by_hand.by_submission.end()) rows = found->second;

    std::vector<Adjustment> added;
    std::uint64_t extension = 0;
    for (const HandMark& row : rows) {
        if (row.delay) {
            marks.identity.lateness = *row.delay > 0 ? Lateness::Late : Lateness::OnTime;
            marks.identity.seconds_late = *row.delay > 0 ? row.delay : std::nullopt;
        }
        const bool explains_extension = row.extension && !row.item && !row.points;
        if (row.extension) {
            extension = *row.extension;
            const bool has_length = extension > 0 && extension != endless_extension;
            const std::string what = has_length ? "Extension of " + reports::duration_text(extension)
                                                : (extension == 0 ? "No extension" : "Extension");
            marks.adjustments.push_back(
                {Kind::Extension, 0, with_comment(what, explains_extension ? row.comment : "")});
        }
        if (row.item) {
            mark_item(marks.items.at(*row.item), scheme.items.at(*row.item), row);
        } else if (row.points || (!row.comment.empty() && !explains_extension)) {
            added.push_back({Kind::ByHand, row.points.value_or(0),
                             with_comment(row.points ? "Adjusted by hand" : "Comment", row.comment)});
        }
    }

    double total = 0;
    for (const ItemMark& item : marks.items) total += item.score;
    if (auto penalty = late ? late_penalty(*late, marks.identity, extension, total, scheme.max_score) : std::nullopt) {
        marks.adjustments.push_back(std::move(*penalty));
    }
    marks.adjustments.insert(marks.adjustments.end(), added.begin(), added.end());
    for (const Adjustment& each : marks.adjustments) total += each.points;
    total = rounded_points(total);
    if (total < 0) marks.adjustments.push_back({Kind::Floor, -total, "A total cannot be below 0"});
    marks.score = std::max(0.0, total);
}

}  // namespace damips::grading
