#include "tools/grader/submissions/summary.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "emulator/text/text.hpp"
#include "tools/grader/reports/escaping.hpp"
#include "tools/grader/reports/reports.hpp"

namespace damips::grading {
namespace {

using Class = std::vector<const Marks*>;

constexpr std::size_t most_shown = 10;

template <class Test>
Class those_who(const Class& students, Test test) {
    Class found;
    std::copy_if(students.begin(), students.end(), std::back_inserter(found),
                 [&](const Marks* each) { return test(*each); });
    return found;
}

std::string names_of(const Class& students) {
    const std::size_t listed = std::min(most_shown, students.size());
    return reports::joined(std::span(students).first(listed), "; ",
                           [](const Marks* each) { return printable(each->identity.name); }) +
           (listed < students.size() ? fmt::format("; and {} more", students.size() - listed) : "");
}

std::string scores_summary(const Class& students, const Scheme& scheme) {
    std::vector<double> scores;
    double total = 0;
    for (const Marks* marks : students) total += scores.emplace_back(marks->score);
    std::sort(scores.begin(), scores.end());
    const std::size_t count = scores.size();
    const std::size_t late = those_who(students, [](const Marks& marks) { return marks.identity.late(); }).size();
    return fmt::format("Graded {}{} out of {}: lowest {}, median {}, mean {:.1f}, highest {}\n",
                       counted(count, "submission"), late == 0 ? "" : fmt::format(" ({} late)", late),
                       score_text(scheme.max_score), score_text(scores.front()),
                       score_text((scores[(count - 1) / 2] + scores[count / 2]) / 2),
                       total / static_cast<double>(count), score_text(scores.back()));
}

std::string problems_summary(const Class& students) {
    std::size_t count = 0;
    std::string lines;
    for (const Marks* marks : students) {
        if (marks->problem.empty() || ++count > most_shown) continue;
        lines += printable(fmt::format("  {}: {}", marks->identity.name, marks->problem)) + '\n';
    }
    if (count > most_shown) lines += fmt::format("  and {} more, which grades.csv lists\n", count - most_shown);
    return count == 0 ? "" : fmt::format("{} could not be run:\n{}", count, lines);
}

std::string choices_summary(const Class& students) {
    std::size_t count = 0;
    std::string lines;
    for (const Marks* marks : students) {
        if (marks->choice.empty()) continue;
        ++count;
        lines += printable(fmt::format("  {}: {}", marks->identity.name, marks->choice)) + '\n';
    }
    return count == 0 ? "" : fmt::format("{} handed in more than one version:\n{}", count, lines);
}

std::string manual_summary(const Class& students, const Scheme& scheme) {
    std::size_t count = 0;
    std::string lines;
    for (std::size_t i = 0; i < scheme.items.size(); ++i) {
        const Class waiting = those_who(students, [&](const Marks& marks) { return marks.items[i].unmarked; });
        if (waiting.empty()) continue;
        count += waiting.size();
        lines += fmt::format("  {} ({}): {}\n", printable(scheme.items[i].name), waiting.size(), names_of(waiting));
    }
    if (count == 0) return "";
    return fmt::format("{} not yet marked, and worth 0 until --adjust gives the points:\n{}",
                       counted(count, "manual item"), lines);
}

std::string late_summary(const Class& students, const LateRule& rule) {
    std::string text;
    const auto add = [&](std::string_view what, const auto& test) {
        const Class found = those_who(students, test);
        if (!found.empty()) text += fmt::format("{} ({}): {}\n", what, found.size(), names_of(found));
    };
    const auto has = [](const Marks& marks, Adjustment::Kind kind) {
        return std::any_of(marks.adjustments.begin(), marks.adjustments.end(),
                           [&](const Adjustment& each) { return each.kind == kind; });
    };
    add("Late penalty", [&](const Marks& marks) { return has(marks, Adjustment::Kind::LatePenalty); });
    add("Late by an unknown time, so charged only what is certain", [&](const Marks& marks) {
        const bool time_matters =
            rule.period != LateRule::Period::Once || rule.grace_seconds > 0 || has(marks, Adjustment::Kind::Extension);
        return marks.identity.late() && !marks.identity.seconds_late && time_matters;
    });
    add("No late penalty, as lateness is not known",
        [](const Marks& marks) { return marks.identity.lateness == Lateness::NotKnown; });
    return text;
}

}  // namespace

std::string class_summary(const ClassResults& results, const std::optional<LateRule>& late) {
    Class students;
    for (const Marks& marks : results.submissions) {
        if (!results.absent.contains(marks.identity.name)) students.push_back(&marks);
    }
    return scores_summary(students, results.scheme) + problems_summary(students) + choices_summary(students) +
           manual_summary(students, results.scheme) + (late ? late_summary(students, *late) : "");
}

}  // namespace damips::grading
