#include "tools/grader/marking/loose_tests.hpp"

#include "tools/grader/marking/case_runner.hpp"
#include "tools/grader/transcript/report.hpp"

namespace damips::grading {

RunSettings loose_test_settings() {
    return {.machine = {.max_steps = default_test_steps, .max_output = default_test_output}};
}

LooseResult LooseTests::run(const Transcript& transcript, Files* files) {
    LooseResult result{runner_.run(transcript, prepared_.settings.machine, files)};
    const auto found_before = found_;
    for (const Finding& finding : runner_.process().findings()) {
        found_.emplace(finding.check, finding.pc);
        if (found_before.count({finding.check, finding.pc}) == 0) result.findings.push_back(finding.diagnostic);
    }
    const std::string key = mistake_key(result.outcome, transcript, prepared_.program.sources);
    if (result.outcome.passed() || key.empty()) return result;
    if (const auto [first, is_new] = mistakes_.emplace(key, transcript.name()); !is_new) result.same_as = first->second;
    return result;
}

Diagnosis diagnose(const OpenedTest& test) {
    const Case lone{.name = test.transcript->name(),
                    .transcript_path = test.transcript->name(),
                    .transcript = test.transcript,
                    .options = test.prepared.settings.machine,
                    .files = test.files,
                    .expected_files = std::make_shared<const std::vector<ExpectedFile>>()};
    CaseRunner runner(test.prepared, test.file_bytes);
    Result result = runner.run(lone);
    if (result.passed()) return {};
    Feedback feedback = runner.explain(lone, std::move(result));
    return {std::move(feedback.text), feedback.step};
}

}  // namespace damips::grading
