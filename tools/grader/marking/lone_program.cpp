#include "tools/grader/marking/lone_program.hpp"

#include "tools/grader/marking/selection.hpp"

namespace damips::grading {

PreparedProgram prepare_lone_program(Folder files, const RunSettings& settings) {
    const auto details = std::make_shared<Assignment::Details>();
    details->settings = settings;
    const Part& part = details->parts.emplace_back(Part{.entry = settings.assembly.entry});
    const Assignment none{.scheme = {}, .location = {}, .given_code = {}, .details = details};
    const Submission work{.identity = {}, .files = std::move(files)};

    Selection selection = select_sources(none, part, work);
    if (selection.files.empty() && !work.files.empty())
        selection.files.emplace_back(work.files[0].path, work.files[0].bytes);
    PreparedProgram prepared = prepare_plain(none, work, selection);
    for (const std::string& note : notes_on({&selection, 1})) {
        prepared.diagnostics.push_back({.severity = Severity::Warning, .message = {"choice-of-files", "{}", note}});
    }
    return prepared;
}

}  // namespace damips::grading
