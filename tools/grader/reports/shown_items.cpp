#include "tools/grader/reports/shown_items.hpp"

#include <algorithm>
#include <map>
#include <string_view>
#include <utility>

namespace damips::grading::reports {
namespace {

// One mistake often fails many tests, and is explained once.
void refer_back(std::vector<Shown>& shown) {
    std::map<std::pair<std::uint32_t, std::string_view>, const Item*> first_with;
    for (auto& [item, mark, same_as] : shown) {
        if (mark.passed || (mark.mistake == 0 && mark.feedback.empty())) continue;
        const std::string_view words = mark.mistake == 0 ? mark.feedback : std::string_view();
        const auto [first, is_new] = first_with.emplace(std::pair(mark.mistake, words), &item);
        same_as = is_new ? "" : first->second->name;
    }
}

// A group of bonuses in which the program only ever gives wrong answers, or lacks the function, becomes one line.
// Marks cannot tell that from an attempt that does not work yet, so the line keeps the way to the first failure.
std::vector<Shown> fold_unattempted_bonuses(const std::vector<Shown>& shown) {
    const auto unattempted = [](const Shown& each) {
        const std::string& verdict = each.mark.verdict;
        return each.item.bonus && each.mark.comment.empty() &&
               (verdict == "wrong output" || verdict == "wrong result" || verdict == "did not assemble");
    };
    std::vector<Shown> folded;
    for (auto first = shown.begin(), last = first; first != shown.end(); first = last) {
        const std::string& group = first->item.group;
        last = std::find_if(first, shown.end(), [&](const Shown& each) { return each.item.group != group; });
        const bool one_line_already = last - first == 1 && !first->same_as.empty();
        if (group.empty() || one_line_already || !std::all_of(first, last, unattempted)) {
            folded.insert(folded.end(), first, last);
            continue;
        }
        Shown total{{.name = group, .bonus = true}, {.verdict = "not attempted"}};
        for (auto each = first; each != last; ++each) total.item.points += each->item.points;
        if (!first->mark.debug_command.empty()) total.mark.verdict += ", or see why with: " + first->mark.debug_command;
        folded.push_back(std::move(total));
    }
    refer_back(folded);  // What a failure referred to may be gone.
    return folded;
}

}  // namespace

std::vector<Shown> shown_items(const Scheme& scheme, const Marks& marks) {
    std::vector<Shown> shown;
    Shown core{{.name = "Hidden tests", .hidden = true}, {}};
    Shown bonus{{.name = "Hidden bonus tests", .bonus = true, .hidden = true}, {}};
    for (std::size_t i = 0; i < marks.items.size(); ++i) {
        const Item& item = scheme.items.at(i);
        if (item.hidden && !scheme.hidden_released) {
            Shown& total = item.bonus ? bonus : core;
            total.item.points += item.points;
            total.mark.score += marks.items[i].score;
            total.mark.by_hand |= marks.items[i].by_hand;
            if (total.mark.by_hand) total.mark.verdict = "with a mark by hand";
        } else {
            Shown& each = shown.emplace_back(Shown{item, marks.items[i]});
            if (std::exchange(each.item.hidden, false)) each.mark.debug_command.clear();  // Students lack its files.
        }
    }
    // Rules come after all tests, but may share a group with some.
    for (auto next = shown.begin(); next != shown.end();) {
        const std::string group = next->item.group;
        next = std::stable_partition(next, shown.end(), [&](const Shown& each) { return each.item.group == group; });
    }
    refer_back(shown);
    if (marks.problem.empty()) shown = fold_unattempted_bonuses(shown);
    for (Shown* total : {&core, &bonus}) {
        total->mark.passed = total->mark.score >= total->item.points;
        if (total->item.points > 0) shown.push_back(*total);
    }
    return shown;
}

}  // namespace damips::grading::reports
