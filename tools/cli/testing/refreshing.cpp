#include "tools/cli/testing/refreshing.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <set>

#include "emulator/text/paths.hpp"
#include "tools/cli/advice.hpp"
#include "tools/cli/files/assignment_files.hpp"
#include "tools/cli/files/load.hpp"
#include "tools/cli/print.hpp"
#include "tools/cli/running/terminal.hpp"
#include "tools/cli/testing/student_work.hpp"
#include "tools/cli/testing/transcript_updates.hpp"
#include "tools/grader/marking/loose_tests.hpp"
#include "tools/grader/marking/test_screen.hpp"
#include "tools/launch/memory_files.hpp"
#include "tools/system/file_system.hpp"

namespace damips::cli {
namespace {

bool lies_in(const std::string& path, const std::string& target) {
    for (std::string at = path; !at.empty(); at = system::folder_of(at)) {
        if (system::same_file(at, target)) return true;
        at.pop_back();
    }
    return false;
}

// A transcript that several tests share is refreshed for the first.
std::vector<grading::CaseInfo> cases_in(const grading::Assignment& assignment, std::span<const std::string> targets) {
    std::vector<grading::CaseInfo> cases;
    std::set<std::string> seen{""};
    for (const grading::CaseInfo& test : grading::cases_of(assignment)) {
        const std::string path = assignment.location + '/' + test.transcript_path;
        const auto holds = [&](const std::string& target) {
            return is_assignment(target) || lies_in(path, target) ||
                   (base_name(grading::output_beside(target)) == base_name(path) &&
                    system::same_file(system::folder_of(path), system::folder_of(target) + '.'));
        };
        if (std::any_of(targets.begin(), targets.end(), holds) && seen.insert(test.transcript_path).second)
            cases.push_back(test);
    }
    if (!cases.empty() || std::any_of(targets.begin(), targets.end(), is_assignment)) return cases;
    throw Failure(exit_status::usage, fmt::format("no test of the assignment has a transcript in `{}`", targets.back()),
                  fmt::format("name it in a [[test]] of {}/{}", assignment.location, assignment_file));
}

// An output that is still to be recorded starts as an empty one.
void add_missing_outputs(AssignmentFiles& files) {
    std::set<std::string> missing;
    const grading::ParsedAssignment parsed = grading::parse_assignment(files.files, files.location);
    for (const Diagnostic& each : parsed.diagnostics) {
        if (each.message.id == grading::missing_output_id) missing.insert(each.message.arguments.front());
    }
    for (const std::string& path : missing) files.files.push_back({path, ""});
}

}  // namespace

std::optional<std::string> assignment_around(const std::string& path) {
    if (is_assignment(path)) return path;
    if (system::kind_of(path) == system::FileKind::Missing) return std::nullopt;
    const std::string whole = system::real_path(path).value_or(path);
    for (std::string at : {path.find("..") == std::string::npos ? path : whole, whole}) {
        while (!at.empty()) {
            at.pop_back();
            at = system::folder_of(at);
            if (!at.empty() && is_assignment(at)) return at;
        }
    }
    return std::nullopt;
}

int refresh_in_assignment(const std::string& location, std::span<const std::string> sources,
                          std::span<const std::string> targets, bool force) {
    AssignmentFiles files = read_assignment(location);
    if (files.bundled) {
        throw Failure(exit_status::usage, fmt::format("the bundled assignment `{}` cannot be changed", location),
                      fmt::format("`damips new DIR --from {}` makes a copy", location));
    }
    add_missing_outputs(files);
    const grading::Assignment assignment = load_for_recording(files);
    const grading::Submission solution = read_named_files(sources);
    TranscriptUpdates updates(force);
    advise_assignment_keys();
    std::set<std::string> said;
    bool any_ran = false;
    std::vector<std::string> not_run;
    for (const grading::CaseInfo& each : cases_in(assignment, targets)) {
        const grading::OpenedTest test = grading::open_test(assignment, solution, each);
        const PreparedProgram& prepared = test.prepared;
        if (said.insert(render(prepared.diagnostics, prepared.program.sources)).second) {
            print_diagnostics(prepared.diagnostics, prepared.program.sources);
        }
        if (!prepared.ok()) {
            not_run.push_back(files.location + '/' + each.transcript_path);
            continue;
        }
        any_ran = true;
        MemoryFiles guest_files = test.fresh_files();
        grading::TestScreen screen;
        TranscriptRunner runner(prepared);
        runner.show_on(screen.restart(test.screen));
        const Outcome outcome = runner.run(*test.transcript, prepared.settings.machine, &guest_files);
        updates.update(files.location + '/' + each.transcript_path, *test.transcript, outcome,
                       prepared.program.sources);
    }
    if (!any_ran && !not_run.empty()) throw Failure(exit_status::does_not_assemble);
    for (const std::string& path : not_run) updates.leave(path, "its program is missing or does not assemble", "");
    if (std::any_of(targets.begin(), targets.end(), is_assignment))
        updates.count(update_values(files, assignment, solution));
    return updates.finish();
}

int refresh_transcripts(const PreparedProgram& prepared, std::span<const Transcript> transcripts,
                        const std::string& files_folder, bool force) {
    grading::LooseTests tests(prepared);
    TranscriptUpdates updates(force);
    for (const Transcript& transcript : transcripts) {
        const Outcome outcome = tests.run(transcript, Terminal(files_folder).host().files).outcome;
        updates.update(transcript.name(), transcript, outcome, prepared.program.sources);
    }
    return updates.finish();
}

}  // namespace damips::cli
