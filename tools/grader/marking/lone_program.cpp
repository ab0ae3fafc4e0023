#include "tools/grader/marking/lone_program.hpp"

#include <algorithm>

#include "tools/assembler/outline.hpp"
#include "tools/grader/marking/selection.hpp"

namespace damips::grading {
namespace {

void take_first_if_none(Selection& selection, const Submission& work) {
    if (selection.files.empty() && !work.files.empty())
        selection.files.emplace_back(work.files[0].path, work.files[0].bytes);
}

void add_notes(PreparedProgram& prepared, std::span<const Selection> selections) {
    for (const std::string& note : notes_on(selections)) {
        prepared.diagnostics.push_back({.severity = Severity::Warning, .message = {"choice-of-files", "{}", note}});
    }
}

bool any_file(const Selection& selection, const auto& test) {
    const std::array lists = {&selection.files, &selection.included, &selection.part->given};
    return std::any_of(lists.begin(), lists.end(),
                       [&](const Sources* files) { return std::any_of(files->begin(), files->end(), test); });
}

}  // namespace

PreparedProgram prepare_lone_program(Folder files, const RunSettings& settings) {
    const auto details = std::make_shared<Assignment::Details>();
    details->settings = settings;
    const Part& part = details->parts.emplace_back(Part{.entry = settings.assembly.entry});
    const Assignment none{.scheme = {}, .location = {}, .given_code = {}, .details = details};
    const Submission work{.identity = {}, .files = std::move(files)};

    Selection selection = select_untested(none, part, work);
    take_first_if_none(selection, work);
    PreparedProgram prepared = prepare_for(none, work, selection, nullptr);
    add_notes(prepared, {&selection, 1});
    return prepared;
}

AssignedProgram prepare_assigned_program(const Assignment& assignment, Folder files, const RunSettings& settings,
                                         std::string_view focus) {
    const auto details = std::make_shared<Assignment::Details>(*assignment.details);
    details->settings = settings;
    Assignment changed = assignment;
    changed.details = details;
    const Submission work{.identity = {}, .files = std::move(files)};

    std::vector<Selection> selections;
    for (Part& part : details->parts) {
        if (!settings.assembly.entry.empty()) part.entry = settings.assembly.entry;
        if (!part.secret) selections.push_back(select_untested(changed, part, work));
    }
    if (selections.empty()) return {prepare_lone_program(work.files, settings), nullptr};
    const auto focused = std::find_if(selections.begin(), selections.end(), [&](const Selection& each) {
        return any_file(each, [&](const SourceFile& file) { return file.name() == focus; });
    });
    Selection& chosen = focused != selections.end() ? *focused : selections.front();
    take_first_if_none(chosen, work);

    const std::vector<std::size_t>& cases = chosen.part->cases;
    const bool only_called =
        !any_file(chosen, [](const SourceFile& file) { return outline_of(file).has_main; }) && !cases.empty() &&
        std::all_of(cases.begin(), cases.end(), [&](std::size_t index) { return details->cases[index].call; });
    AssignedProgram program{
        only_called ? prepare_plain(changed, work, chosen) : prepare_for(changed, work, chosen, nullptr), nullptr};
    add_notes(program.prepared, selections);
    if (only_called) {
        program.prepared.diagnostics.push_back(
            {.severity = Severity::Warning,
             .message = {"nothing-calls", "there is no `main`, so a run does nothing"},
             .help = "run the tests, which call your functions, or write a `main`"});
    }
    for (const std::size_t index : cases) {
        const Case& test = details->cases[index];
        if (!program.files && !assignment.scheme.items[test.item].hidden) program.files = test.files;
    }
    return program;
}

}  // namespace damips::grading
