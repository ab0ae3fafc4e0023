// What a student is shown, as text or on Gradescope. Both are made from shown_items(), which alone deals with what is
// hidden.
#include <fmt/core.h>

#include <algorithm>

#include <map>
#include "emulator/text/text.hpp"
#include "tools/grader/reports/escaping.hpp"
#include "tools/grader/reports/lateness.hpp"
#include "tools/grader/reports/reports.hpp"

namespace damips::grading {
namespace {

using namespace reports;

struct Shown {
    Item item;
    ItemMark mark;
    std::string same_as{};  // The earlier item under which this failure is explained.
};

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
        return each.item.bonus &&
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

// The visible items, then one for all that are hidden and one for all hidden bonuses.
std::vector<Shown> shown_items(const Scheme& scheme, const Marks& marks) {
    std::vector<Shown> shown;
    Shown core{{.name = "Hidden tests", .hidden = true}, {}};
    Shown bonus{{.name = "Hidden bonus tests", .bonus = true, .hidden = true}, {}};
    for (std::size_t i = 0; i < marks.items.size(); ++i) {
        const Item& item = scheme.items.at(i);
        if (item.hidden) {
            Shown& total = item.bonus ? bonus : core;
            total.item.points += item.points;
            total.mark.score += marks.items[i].score;
        } else {
            shown.push_back({item, marks.items[i]});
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

std::string paragraph(std::string_view text, std::string_view indent = {}) {
    std::string lines;
    while (!text.empty()) {
        const std::string_view line = text.substr(0, text.find('\n'));
        if (!line.empty()) lines += indent;
        lines += plain_lines(line) + '\n';
        text.remove_prefix(std::min(line.size() + 1, text.size()));
    }
    return lines;
}

std::string explanation(const ItemMark& mark) {
    std::string text = paragraph(mark.feedback);
    if (!mark.debug_command.empty())
        text += "To open this moment in the debugger:\n" + paragraph(mark.debug_command, "  ");
    return text;
}

std::string verdict_of(const Shown& shown) {
    return printable(shown.mark.verdict + (shown.same_as.empty() ? "" : ", the same as in " + shown.same_as));
}

std::string table(const std::vector<Shown>& shown) {
    std::string text;
    const Item* previous = nullptr;
    for (const Shown& each : shown) {
        const auto& [item, mark, same_as] = each;
        if (previous == nullptr || previous->group != item.group || previous->hidden != item.hidden) {
            text += item.group.empty() ? "\n" : '\n' + printable(item.group) + '\n';
        }
        previous = &item;
        const std::string_view missed = item.bonus || item.hidden ? "-" : "FAIL";
        text += fmt::format("  {:<4} {:>4} / {:<4} {}{}{}\n", mark.passed ? "ok" : missed, score_text(mark.score),
                            score_text(item.points), printable(item.name), item.bonus && !item.hidden ? " (bonus)" : "",
                            mark.passed || mark.verdict.empty() ? "" : ": " + verdict_of(each));
    }
    return text;
}

std::string failures(const std::vector<Shown>& shown) {
    std::string text;
    for (const auto& [item, mark, same_as] : shown) {
        if (mark.passed || !same_as.empty() || (mark.feedback.empty() && mark.debug_command.empty())) continue;
        text += fmt::format("\n--- {}: {}\n{}", printable(item.name), printable(mark.verdict),
                            paragraph(explanation(mark), "  "));
    }
    return text;
}

std::string gradescope_test(const Shown& shown) {
    const auto& [item, mark, same_as] = shown;
    const std::string name =
        (item.group.empty() ? "" : item.group + ": ") + item.name + (item.bonus && !item.hidden ? " (bonus)" : "");
    return fmt::format(
        R"({{"name":{},"score":{},"max_score":{},"status":"{}","output":{}}})", json_string(printable(name)),
        score_text(mark.score), score_text(item.bonus ? 0 : item.points), mark.passed ? "passed" : "failed",
        json_string(mark.passed ? "" : paragraph(verdict_of(shown)) + (same_as.empty() ? explanation(mark) : "")));
}

}  // namespace

std::string reports::feedback_text(const Scheme& scheme, const Marks& marks) {
    double bonus = 0;
    for (std::size_t i = 0; i < marks.items.size(); ++i) bonus += scheme.items.at(i).bonus ? marks.items[i].score : 0;
    std::string text = fmt::format(
        "{}: {}\nScore: {} / {}{}\n", printable(scheme.title), printable(marks.identity.name), score_text(marks.score),
        score_text(scheme.max_score), bonus > 0 ? fmt::format(", with a bonus of {}", score_text(bonus)) : "");
    if (marks.identity.late()) text += fmt::format("Handed in {}.\n", lateness_text(marks.identity));
    if (!marks.problem.empty()) text += '\n' + paragraph(marks.problem);
    if (!marks.messages.empty()) text += '\n' + paragraph(marks.messages);
    const std::vector<Shown> shown = shown_items(scheme, marks);
    return text + table(shown) + failures(shown);
}

// Gradescope's default format for the top-level output renders HTML, so each format is set to "text".
std::string gradescope_results(const Scheme& scheme, const Marks& marks) {
    return fmt::format(R"({{"score":{},"output":{},"output_format":"text","test_output_format":"text",)"
                       R"("test_name_format":"text","visibility":"visible","stdout_visibility":"hidden","tests":{}}})"
                       "\n",
                       score_text(marks.score), json_string(paragraph(marks.problem) + paragraph(marks.messages)),
                       json_array(shown_items(scheme, marks), gradescope_test));
}

}  // namespace damips::grading
