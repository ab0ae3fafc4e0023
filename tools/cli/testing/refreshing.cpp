#include "tools/cli/testing/refreshing.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <set>

#include "tools/cli/files/assignment_files.hpp"
#include "tools/cli/files/load.hpp"
#include "tools/cli/files/transcript_files.hpp"
#include "tools/cli/testing/student_work.hpp"
#include "tools/cli/testing/transcript_updates.hpp"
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
std::vector<const grading::Case*> cases_in(const grading::Assignment& assignment,
                                           std::span<const std::string> targets) {
    std::vector<const grading::Case*> cases;
    std::set<std::string> seen{""};
    for (const grading::Case& test : assignment.details->cases) {
        const std::string path = assignment.location + '/' + test.transcript_path;
        const auto holds = [&](const std::string& target) { return is_assignment(target) || lies_in(path, target); };
        if (std::any_of(targets.begin(), targets.end(), holds) && seen.insert(test.transcript_path).second)
            cases.push_back(&test);
    }
    if (!cases.empty()) return cases;
    throw Failure(exit_status::usage, fmt::format("no test of the assignment has a transcript in `{}`", targets.back()),
                  fmt::format("name it in a [[test]] of {}/{}", assignment.location, assignment_file));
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
    const AssignmentFiles files = read_assignment(location);
    if (files.bundled) {
        throw Failure(exit_status::usage, fmt::format("the bundled assignment `{}` cannot be changed", location),
                      fmt::format("`damips new DIR --from {}` makes a copy", location));
    }
    const grading::Assignment assignment = load_assignment(files);
    const grading::Submission solution = read_named_files(sources);
    TranscriptUpdates updates(force);
    std::optional<Program> plain;
    for (const grading::Case* test : cases_in(assignment, targets)) {
        std::optional<Program> calling;
        std::optional<Program>& program = test->call ? calling : plain;
        if (!program) program = program_for(assignment, solution, *test);
        MemoryFiles guest_files(*test->files, assignment.details->file_bytes);
        const Outcome outcome = TranscriptRunner(*program).run(*test->transcript, test->options, nullptr, &guest_files);
        updates.update(files.location + '/' + test->transcript_path, *test->transcript, outcome, program->sources);
    }
    return updates.finish();
}

int refresh_transcripts(std::span<const std::string> sources, std::span<const std::string> targets, Settings settings,
                        const ConsoleOptions& console, bool force) {
    if (settings.machine.max_steps == unlimited) settings.machine.max_steps = default_test_steps;
    const Program program = load_program(sources, settings.assembly);
    TranscriptRunner runner(program);
    TranscriptUpdates updates(force);
    for (const Transcript& transcript : load_transcripts(targets, settings.max_transcript)) {
        ConsoleHost host(console);
        const Outcome outcome = runner.run(transcript, settings.machine, nullptr, host.files());
        updates.update(transcript.name(), transcript, outcome, program.sources);
    }
    return updates.finish();
}

}  // namespace damips::cli
