#include "tools/grader/marking/open_test.hpp"

#include <utility>

#include <algorithm>

#include "emulator/text/text.hpp"
#include "tools/grader/marking/selection.hpp"
#include "tools/grader/marking/ways_of_typing.hpp"

namespace damips::grading {

std::vector<CaseInfo> cases_of(const Assignment& assignment) {
    std::vector<CaseInfo> cases;
    for (const Case& each : assignment.details->cases) cases.push_back({each.name, each.item, each.transcript_path});
    return cases;
}

std::optional<CaseInfo> find_case(const Assignment& assignment, std::string_view name) {
    std::optional<CaseInfo> first_of_test;
    for (const CaseInfo& each : cases_of(assignment)) {
        if (each.name == name) return each;
        if (!first_of_test && assignment.scheme.items[each.item].name == name) first_of_test = each;
    }
    return first_of_test;
}

OpenedTest open_test(const Assignment& assignment, const Submission& submission, const CaseInfo& test) {
    const std::vector<Case>& cases = assignment.details->cases;
    const Case& found = *std::find_if(
        cases.begin(), cases.end(), [&](const Case& each) { return each.item == test.item && each.name == test.name; });
    OpenedTest opened{{}, found.transcript, found.files, assignment.details->file_bytes};
    const Part& part = assignment.details->parts[found.part];
    const Selection selection = select_sources(assignment, part, submission);
    if (selection.files.empty()) {
        opened.prepared.diagnostics.push_back(
            {.message = {"no-source", "the assignment does not take `{}` as a source", submission.identity.name},
             .help = part.source_globs.empty() ? "it is one of the given files, or its name does not fit"
                                               : "this test is of " + quoted_name(part.source_globs.front())});
        return opened;
    }
    opened.prepared = prepare_for(assignment, submission, selection, found.call ? &*found.call : nullptr);
    if (const Assignment::Details& details = *assignment.details; opened.prepared.ok() && !found.call) {
        CaseRunner runner(opened.prepared, details.file_bytes);
        settle_typing(details, part, runner);
        opened.typing =
            details.typing.after.empty() ? runner.typing() : run_to_its_end(details.typing, runner, found).typing;
    }
    adapt_program(opened.prepared, found);
    opened.screen = found.screen;
    MachineOptions& options = opened.prepared.settings.machine;
    const MachineOptions own = std::exchange(options, found.options);
    options.display = own.display;
    options.lab = own.lab;
    return opened;
}

}  // namespace damips::grading
