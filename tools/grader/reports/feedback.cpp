// What a student is shown, as text or on Gradescope.
#include <fmt/core.h>

#include <algorithm>
#include <utility>

#include "emulator/text/text.hpp"
#include "tools/grader/reports/escaping.hpp"
#include "tools/grader/reports/lateness.hpp"
#include "tools/grader/reports/reports.hpp"
#include "tools/grader/reports/shown_items.hpp"

namespace damips::grading {
namespace {

using namespace reports;

constexpr std::string_view comment_indent = "                     ";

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
        const std::string_view missed = item.bonus || item.hidden || item.manual ? "-" : "FAIL";
        text += fmt::format("  {:<4} {:>4} / {:<4} {}{}{}\n", mark.passed ? "ok" : missed,
                            mark.unmarked ? "?" : score_text(mark.score), score_text(item.points), printable(item.name),
                            item.bonus && !item.hidden ? " (bonus)" : "",
                            (mark.passed && !mark.by_hand) || mark.verdict.empty() ? "" : ": " + verdict_of(each));
        text += paragraph(mark.comment, comment_indent);
    }
    return text;
}

std::string adjustments(const Marks& marks) {
    std::string text = marks.adjustments.empty() ? "" : "\nAdjustments\n";
    for (const Adjustment& each : marks.adjustments) {
        const std::string lines = paragraph(each.reason, comment_indent);
        text += fmt::format("  {:>9}        {}", each.points == 0 ? "" : signed_text(each.points), trim(lines, " "));
    }
    return text;
}

std::string waiting_points(const Scheme& scheme, const Marks& marks) {
    double points = 0;
    for (std::size_t i = 0; i < marks.items.size(); ++i)
        points += marks.items[i].unmarked ? scheme.items.at(i).points : 0;
    return points > 0 ? fmt::format("Not yet marked: {} point{}.\n", score_text(points), points == 1 ? "" : "s") : "";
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

// It has no score, since the hidden tests' total is an entry already.
std::string gradescope_hidden_test(const Shown& shown, bool released) {
    const auto& [item, mark, same_as] = shown;
    const std::string verdict =
        fmt::format("{} / {}: {}", score_text(mark.score), score_text(item.points), mark.verdict);
    return fmt::format(R"({{"name":{},"status":"{}","visibility":"{}","output":{}}})",
                       json_string(printable("Hidden: " + item.name)), mark.passed ? "passed" : "failed",
                       released ? "after_due_date" : "hidden",
                       json_string(paragraph(verdict) + (released ? paragraph(mark.feedback) : explanation(mark))));
}

std::string classroom_test(const Shown& shown) {
    const auto& [item, mark, same_as] = shown;
    // Any failure fails the whole job, which a bonus or a person's mark should not do.
    const bool fails = !mark.passed && !item.bonus && !item.manual;
    return fmt::format(
        R"({{"name":{},"status":"{}","score":{},"message":{},"test_code":"","filename":"","line_no":0}})",
        json_string(printable(item.name)), fails ? "fail" : "pass", score_text(mark.score),
        json_string(mark.passed ? "" : paragraph(verdict_of(shown)) + (same_as.empty() ? explanation(mark) : "")));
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
    text += waiting_points(scheme, marks);
    if (marks.identity.late()) text += fmt::format("Handed in {}.\n", lateness_text(marks.identity));
    if (!marks.problem.empty()) text += '\n' + paragraph(marks.problem);
    if (!marks.messages.empty()) text += '\n' + paragraph(marks.messages);
    const std::vector<Shown> shown = shown_items(scheme, marks);
    return text + table(shown) + adjustments(marks) + failures(shown);
}

// Gradescope's default format for the top-level output renders HTML, so each format is set to "text".
std::string gradescope_results(Scheme scheme, const Marks& marks) {
    // Gradescope decides when the hidden tests' own entries may be seen.
    const bool released = std::exchange(scheme.hidden_released, false);
    std::vector<Shown> shown = shown_items(scheme, marks);
    std::erase_if(shown, [](const Shown& each) { return each.item.manual; });  // It has its own manual grading.
    std::string tests = joined(shown, ",", gradescope_test);
    std::string output = paragraph(marks.problem) + paragraph(marks.messages);
    bool has_hidden = false;
    for (std::size_t i = 0; i < marks.items.size(); ++i) {
        if (!scheme.items.at(i).hidden) continue;
        tests += (tests.empty() ? "" : ",") + gradescope_hidden_test({scheme.items[i], marks.items[i]}, released);
        has_hidden = true;
    }
    // It keeps the total from students while any entry is hidden.
    if (has_hidden) output += fmt::format("Score: {}\n", score_text(marks.score));
    return fmt::format(R"({{"score":{},"output":{},"output_format":"text","test_output_format":"text",)"
                       R"("test_name_format":"text","visibility":"visible","stdout_visibility":"hidden","tests":[{}]}})"
                       "\n",
                       score_text(marks.score), json_string(output), tests);
}

std::string classroom_results(const Scheme& scheme, const Marks& marks) {
    const std::vector<Shown> shown = shown_items(scheme, marks);
    double most = 0;
    bool passed = marks.problem.empty();
    for (const Shown& each : shown) {
        if (each.item.bonus || each.item.manual) continue;
        most += each.item.points;
        passed = passed && each.mark.passed;
    }
    return fmt::format(R"({{"version":1,"status":"{}","max_score":{},"tests":{}}})"
                       "\n",
                       passed ? "pass" : "fail", score_text(most), json_array(shown, classroom_test));
}

}  // namespace damips::grading
