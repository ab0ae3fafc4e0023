#include "tools/grader/marking/test_marker.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "emulator/text/text.hpp"
#include "tools/grader/marking/citations.hpp"
#include "tools/grader/marking/show_values.hpp"
#include "tools/grader/marking/ways_of_typing.hpp"

namespace damips::grading {
namespace {

std::string partial_result(const std::vector<std::string>& failed, std::size_t all) {
    constexpr std::size_t most_named = 10;
    return fmt::format("{} of the {} transcripts passed; not {}\n", all - failed.size(), all,
                       show_names(failed, most_named));
}

}  // namespace

TestMarker::TestMarker(const Assignment& assignment, const Submission& submission, ScoreSheet& sheet)
    : assignment_(assignment),
      details_(*assignment.details),
      submission_(submission),
      sheet_(sheet),
      captures_(details_.cases.size()) {
    if (details_.checks) findings_.emplace(assignment, submission, *details_.checks);
}

void TestMarker::mark_part(const Selection& selection, CaseRunner& runner) {
    settle_typing(details_, *selection.part, runner);
    for (std::span<const std::size_t> left = selection.part->cases; !left.empty();) {
        const std::size_t item = details_.cases[left.front()].item;
        std::size_t count = 1;
        while (count < left.size() && details_.cases[left[count]].item == item) ++count;
        if (!sheet_.is_skipped(item)) mark_test(left.first(count), selection, runner);
        left = left.subspan(count);
    }
}

void TestMarker::mark_test(std::span<const std::size_t> cases, const Selection& selection, CaseRunner& runner) {
    const Case& test = details_.cases[cases.front()];
    Tally tally;
    for (const std::size_t index : cases) {
        test.call ? run_call(index, selection, tally) : run_case(index, selection, runner, tally);
        if (!tally.failed.empty() && !test.scoring.partial) break;
    }
    if (tally.failed.empty()) {
        sheet_.count_as_right(test.item, 1);
        ScaledShare scaled = share_on(test.scoring.scales, tally.costs);
        if (scaled.verdict.empty()) return sheet_.pass(test.item, tally.costs.steps);
        return sheet_.fail(test.item, scaled.verdict,
                           {.feedback = std::move(scaled.feedback), .steps = tally.costs.steps}, scaled.share);
    }
    ItemMark& mark = tally.first_failure;
    double share = 0;
    if (test.scoring.partial) {
        share = 1 - static_cast<double>(tally.failed.size()) / static_cast<double>(cases.size());
        mark.feedback.insert(0, partial_result(tally.failed, cases.size()));
        sheet_.count_as_right(test.item, share);
    } else {
        for (const std::size_t index : cases) captures_[index].reset();
    }
    mark.steps = tally.costs.steps;
    const std::string verdict = mark.verdict;
    sheet_.fail(test.item, verdict, std::move(mark), share);
}

void TestMarker::run_call(std::size_t index, const Selection& selection, Tally& tally) {
    const Case& test = details_.cases[index];
    const PreparedProgram caller = prepare_for(assignment_, submission_, selection, &*test.call);
    if (caller.ok()) {
        CaseRunner runner(caller, details_.file_bytes);
        return run_case(index, selection, runner, tally);
    }
    if (tally.failed.empty()) {
        tally.first_failure = {.verdict = std::string(not_assembled),
                               .feedback = render(caller.diagnostics, caller.program.sources, {.most = 10}),
                               .diagnostics = errors_of(caller)};
    }
    tally.failed.push_back(test.name);
}

void TestMarker::run_case(std::size_t index, const Selection& selection, CaseRunner& runner, Tally& tally) {
    const Case& test = details_.cases[index];
    Result result = run_to_its_end(details_.typing, runner, test);
    tally.costs.add_run(result.outcome.steps, runner.timing());
    if (!test.call && typed_.after.empty() && result.typing != Typing{}) typed_ = result.typing;
    if (findings_) findings_->add(runner.findings(), test, selection, runner.machine().program());
    if (result.passed()) {
        captures_[index] = std::move(result.outcome.captures);
        return;
    }
    if (tally.failed.empty()) tally.first_failure = explain(test, std::move(result), selection, runner);
    tally.failed.push_back(test.name);
}

ItemMark TestMarker::explain(const Case& test, Result result, const Selection& selection, CaseRunner& runner) {
    ItemMark mark{.verdict = std::string(result.verdict())};
    Feedback feedback = runner.explain(test, std::move(result));
    mark.feedback = std::move(feedback.text);
    mark.pictures = std::move(feedback.pictures);
    mark.failing_step = FailingStep{test.name, feedback.step};
    mark.debug_command = debug_command(assignment_, submission_, selection, *mark.failing_step);
    mark.diagnostics = placed(feedback.diagnostics, runner.machine().program().sources);
    if (feedback.mistake.empty()) return mark;
    // Two programs may go wrong alike, and each must still be mended.
    const std::string key = fmt::format("{} {}", selection.files.front().name(), feedback.mistake);
    mark.mistake = mistakes_.emplace(key, static_cast<std::uint32_t>(mistakes_.size() + 1)).first->second;
    return mark;
}

}  // namespace damips::grading
