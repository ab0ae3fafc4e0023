#include "tools/web/grader/assignments.hpp"

#include <algorithm>

#include "tools/grader/assignment/details.hpp"
#include "tools/grader/marking/lone_program.hpp"

namespace damips::web {

using namespace grading;

ParsedAssignment assignment_in(const val& files, const std::string& location) {
    Folder folder = files.isString() ? bundled_assignment_folder(bytes_in(files)) : folder_in(files);
    std::sort(folder.begin(), folder.end(), [](const auto& a, const auto& b) { return a.path < b.path; });
    ParsedAssignment parsed = parse_assignment(folder, location);
    if (!parsed.ok()) throw debug::RequestError(render(parsed.diagnostics, parsed.sources));
    return parsed;
}

val describe_assignment(const val& files) {
    const ParsedAssignment parsed = assignment_in(files);
    const Assignment::Details& details = *parsed.assignment.details;
    const auto source_value = [](const SourceFile& file) { return text_file({file.name(), file.text()}); };
    std::map<std::string, const SourceFile*> given;
    std::set<std::string> wanted;
    for (const SourceFile& file : details.includes) given.emplace(file.name(), &file);
    for (const Part& part : details.parts) {
        if (part.secret) continue;
        for (const SourceFile& file : part.given) given.emplace(file.name(), &file);
        for (const std::string& glob : part.source_globs) {
            if (glob.find_first_of("*?[") == std::string::npos) wanted.insert(glob);
        }
    }
    return object({{"title", text(parsed.assignment.scheme.title)},
                   {"used", list_of(parsed.used_files, text)},
                   {"wanted", list_of(wanted, text)},
                   {"starters", list_of(details.starters, source_value)},
                   {"given", list_of(given, [&](const auto& each) { return source_value(*each.second); })}});
}

Launch launch_of(const val& project, const RunSettings& limits) {
    Folder files = files_in(project);
    if (project["assignment"].isUndefined()) return {prepare_lone_program(files, settings_in(project, limits)), files};

    const Assignment assignment = assignment_in(project["assignment"]).assignment;
    RunSettings settings = assignment.details->settings;
    settings.machine.max_steps = limits.machine.max_steps;
    settings.machine.max_output = limits.machine.max_output;
    const std::string shown = project["shown"].isString() ? bytes_in(project["shown"]) : "";
    AssignedProgram program = prepare_assigned_program(assignment, files, settings_in(project, settings), shown);
    if (program.files) files.insert(files.begin(), program.files->begin(), program.files->end());
    return {.prepared = std::move(program.prepared), .files = std::move(files), .assigned_timing = settings.timing};
}

}  // namespace damips::web
