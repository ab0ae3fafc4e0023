#include "tools/grader/marking/checks_rule.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "tools/grader/marking/citations.hpp"

namespace damips::grading {

void CheckFindings::add(std::span<const Finding> findings, const Case& test, const Selection& selection,
                        const Program& program) {
    for (const Finding& finding : findings) {
        if (!rule_.checks[static_cast<std::size_t>(finding.check)]) continue;
        // Given code may be where a student's mistake shows, and then a note points at its cause.
        const Diagnostic& diagnostic = finding.diagnostic;
        const auto theirs = [&](const Note& note) { return is_submitted(*selection.part, program, note.span); };
        if (!is_submitted(*selection.part, program, diagnostic.span) &&
            std::none_of(diagnostic.notes.begin(), diagnostic.notes.end(), theirs)) {
            continue;
        }
        failed_.set(static_cast<std::size_t>(finding.check));
        if (assignment_.scheme.items[test.item].hidden || shown_.size() == most_findings) continue;
        const std::string place = diagnostic.span.known() ? file_and_line(program.sources, diagnostic.span) : "";
        if (!shown_.emplace(finding.check, place).second) continue;
        mark_.feedback += render(diagnostic, program.sources);
        mark_.diagnostics.push_back(placed({&diagnostic, 1}, program.sources).front());
        if (mark_.failing_step) continue;
        mark_.failing_step = {test.name, finding.step};
        mark_.debug_command = debug_command(assignment_, submission_, selection, *mark_.failing_step);
    }
}

double CheckFindings::share() const {
    return rule_.partial ? 1 - static_cast<double>(failed_.count()) / static_cast<double>(rule_.checks.count()) : 0;
}

ItemMark CheckFindings::explanation() const {
    ItemMark mark = mark_;
    if (mark.feedback.empty()) mark.feedback = "the checks found a mistake in a hidden test\n";
    if (rule_.partial) {
        mark.feedback += fmt::format("{} of the {} checks found a mistake\n", failed_.count(), rule_.checks.count());
    }
    return mark;
}

}  // namespace damips::grading
