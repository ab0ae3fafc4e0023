#include "tools/grader/marking/visible_score.hpp"

#include <algorithm>
#include <map>
#include <optional>

#include "tools/grader/marking/case_runner.hpp"
#include "tools/grader/marking/ways_of_typing.hpp"

namespace damips::grading {

VisibleScore visible_score(const Assignment& assignment, const Submission& submission, const Selection& selection) {
    const Assignment::Details& details = *assignment.details;
    const auto is_hidden = [&](std::size_t index) { return assignment.scheme.items[details.cases[index].item].hidden; };
    const bool may_settle = std::none_of(details.typing.settled_by.begin(), details.typing.settled_by.end(), is_hidden);
    VisibleScore score;
    std::map<std::size_t, bool> tests;  // Whether each has passed so far.
    std::optional<PreparedProgram> prepared;
    std::optional<CaseRunner> runner;
    bool has_caller = false;
    for (const std::size_t index : selection.part->cases) {
        const Case& test = details.cases[index];
        if (assignment.scheme.items[test.item].hidden) continue;
        bool& passed = tests.emplace(test.item, true).first->second;
        if (!passed) continue;
        if (!prepared || test.call || has_caller) {
            runner.reset();
            has_caller = test.call.has_value();
            prepared = prepare_for(assignment, submission, selection, test.call ? &*test.call : nullptr);
            if (prepared->ok()) runner.emplace(*prepared, details.file_bytes);
            if (runner && !has_caller && may_settle) settle_typing(details, *selection.part, *runner);
            ++score.assemblies;
        }
        passed = false;
        if (!runner) continue;
        const Result result = run_to_its_end(details.typing, *runner, test);
        passed = result.passed();
        score.steps += result.outcome.steps;
    }
    for (const auto& [item, passed] : tests) {
        score.is_full &= passed;
        if (!passed) continue;
        score.points = rounded_points(score.points + assignment.scheme.items[item].points);
        ++score.passed;
    }
    return score;
}

std::uint64_t visible_steps(const Assignment& assignment, const Part& part) {
    std::uint64_t steps = 0;
    for (const std::size_t index : part.cases) {
        const Case& test = assignment.details->cases[index];
        if (!assignment.scheme.items[test.item].hidden) steps += test.options.max_steps;
    }
    return steps;
}

}  // namespace damips::grading
