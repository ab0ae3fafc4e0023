// Runs a submission's tests and marks them. Only a test's first failure is explained.
#pragma once

#include <map>

#include "tools/grader/marking/case_runner.hpp"
#include "tools/grader/marking/checks_rule.hpp"
#include "tools/grader/marking/scales.hpp"
#include "tools/grader/marking/score_sheet.hpp"

namespace damips::grading {

class TestMarker {
public:
    TestMarker(const Assignment& assignment, const Submission& submission, ScoreSheet& sheet);

    // The runner has the part's program, as prepare_plain() gives it.
    void mark_part(const Selection& selection, CaseRunner& runner);

    // What the rules need to know of the runs.
    [[nodiscard]] const std::vector<std::optional<Captures>>& captures() const { return captures_; }
    [[nodiscard]] const std::optional<CheckFindings>& findings() const { return findings_; }
    [[nodiscard]] const Typing& typed() const { return typed_; }

private:
    struct Tally {
        Costs costs{};
        std::vector<std::string> failed{};  // Cases.
        ItemMark first_failure{};
    };

    void mark_test(std::span<const std::size_t> cases, const Selection& selection, CaseRunner& runner);
    void run_call(std::size_t index, const Selection& selection, Tally& tally);
    void run_case(std::size_t index, const Selection& selection, CaseRunner& runner, Tally& tally);
    ItemMark explain(const Case& test, Result result, const Selection& selection, CaseRunner& runner);

    const Assignment& assignment_;
    const Assignment::Details& details_;
    const Submission& submission_;
    ScoreSheet& sheet_;
    std::vector<std::optional<Captures>> captures_;  // Of each case that passed.
    std::optional<CheckFindings> findings_;
    std::map<std::string, std::uint32_t> mistakes_;
    Typing typed_;  // A settled way that is not as written, with the first last input that a test needed.
};

}  // namespace damips::grading
