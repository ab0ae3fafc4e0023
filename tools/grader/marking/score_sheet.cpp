#include "tools/grader/marking/score_sheet.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

namespace damips::grading {

ScoreSheet::ScoreSheet(const Assignment& assignment, const MarkingOptions& options, std::vector<ItemMark>& marks)
    : assignment_(assignment), options_(options), marks_(marks) {
    marks_ = marks_before_running(assignment.scheme);
    for (const Case& each : assignment.details->cases) marks_[each.item].steps = 0;
}

bool ScoreSheet::is_skipped(std::size_t index) const {
    return (options_.visible_only && item(index).hidden) || options_.only_test.value_or(index) != index;
}

void ScoreSheet::pass(std::size_t index, std::optional<std::uint64_t> steps) {
    if (is_skipped(index)) return;
    marks_[index] = {.passed = true, .score = item(index).points, .verdict = "passed", .steps = steps};
}

void ScoreSheet::fail(std::size_t index, std::string_view verdict, ItemMark mark, double share) {
    if (is_skipped(index)) return;
    mark.verdict = verdict;
    // In hundredths, so that the scores that a student reads add up.
    mark.score = std::min(item(index).points, std::round(share * item(index).points * 100) / 100);
    if (!mark.steps) mark.steps = marks_[index].steps;
    marks_[index] = std::move(mark);
}

void ScoreSheet::fail_other_rules(std::string_view verdict, const ItemMark& mark) {
    for (std::size_t i = 0; i < marks_.size(); ++i) {
        if (marks_[i].verdict == not_run && !marks_[i].steps) fail(i, verdict, mark);
    }
}

void ScoreSheet::judge_rule(std::size_t index, std::string complaint) {
    complaint.empty() ? pass(index) : fail(index, not_met, {.feedback = std::move(complaint)});
}

void ScoreSheet::count_as_right(std::size_t index, double share) {
    if (!item(index).bonus) right_ += share;
}

std::string ScoreSheet::shortfall(double needs) const {
    std::set<std::size_t> tests;
    for (const Case& each : assignment_.details->cases) {
        if (!item(each.item).bonus && !is_skipped(each.item)) tests.insert(each.item);
    }
    if (rounded_points(right_) >= rounded_points(needs * static_cast<double>(tests.size()))) return "";
    return fmt::format("these points are given once {:g}% of the tests pass\n", needs * 100);
}

}  // namespace damips::grading
