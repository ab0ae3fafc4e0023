#include "tools/web/engine/testing.hpp"

#include <algorithm>

#include "asm/bundled.hpp"
#include "emulator/text/paths.hpp"
#include "emulator/text/text.hpp"
#include "tools/grader/marking/build.hpp"
#include "tools/grader/marking/case_runner.hpp"
#include "tools/grader/marking/mark.hpp"

namespace damips::web {
namespace {

using namespace grading;
using debug::RequestError;

constexpr std::string_view assignment_file = "assignment.toml";
constexpr std::size_t transcript_file_bytes = 16U << 20;

struct Suite {
    Assignment assignment{};
    std::string problem{};
    bool has_points = false;
};

Folder folder_in(const val& tests) {
    Folder folder;
    if (tests.isString()) {
        const std::string root = "tools/grader/assignments/" + bytes_in(tests) + "/";
        for (const BundledFile& file : bundled_files(root)) {
            folder.push_back({std::string(file.path.substr(root.size())), std::string(file.content)});
        }
    } else {
        for (const val& file : items_in(tests))
            folder.push_back({tidy_path(bytes_in(file["name"])), bytes_in(file["bytes"])});
    }
    std::sort(folder.begin(), folder.end(),
              [](const auto& a, const auto& b) { return naturally_before(a.path, b.path); });
    return folder;
}

// The folder that holds the outermost assignment.toml, with its final slash.
std::optional<std::string> assignment_root(const Folder& folder) {
    std::optional<std::string> root;
    for (const NamedFile& file : folder) {
        if (base_name(file.path) != assignment_file) continue;
        const std::size_t size = file.path.size() - assignment_file.size();
        if (!root || size < root->size()) root = file.path.substr(0, size);
    }
    return root;
}

Suite assignment_suite(Folder folder, const std::string& root) {
    std::erase_if(folder, [&](const NamedFile& file) { return !file.path.starts_with(root); });
    for (NamedFile& file : folder) file.path.erase(0, root.size());
    const ParsedAssignment parsed = parse_assignment(folder, ".");
    if (!parsed.ok()) return {.problem = render(parsed.diagnostics, parsed.sources)};
    return {.assignment = parsed.assignment, .has_points = true};
}

Suite transcript_suite(const Folder& folder, std::optional<Dialect> dialect) {
    Suite suite{.assignment = {.scheme = {.title = "Transcripts"}}};
    const auto details = std::make_shared<Assignment::Details>();
    details->assembly.dialect = dialect;
    details->file_bytes = transcript_file_bytes;
    const auto no_files = std::make_shared<const Folder>();
    for (const NamedFile& dropped : folder) {
        const SourceFile file(dropped.path, dropped.bytes);
        if (!looks_like_transcript(file) && !dropped.path.ends_with(transcript_extension)) continue;
        ParsedTranscript parsed = parse_transcript(file);
        if (!parsed.ok()) suite.problem += render(parsed.diagnostics, parsed.transcript.sources);
        const MachineOptions options{.arguments = parsed.transcript.facts.arguments,
                                     .max_steps = default_test_steps,
                                     .max_output = default_test_output};
        details->cases.push_back({.name = dropped.path,
                                  .item = details->cases.size(),
                                  .transcript_path = dropped.path,
                                  .transcript = std::make_shared<const Transcript>(std::move(parsed.transcript)),
                                  .options = options,
                                  .files = no_files,
                                  .expected_files = no_files});
        suite.assignment.scheme.items.push_back({.name = dropped.path, .points = 1});
    }
    if (details->cases.empty()) suite.problem = "There is no transcript or assignment.toml among these files.\n";
    suite.assignment.details = details;
    return suite;
}

Suite suite_in(const val& project, const val& tests) {
    Folder folder = folder_in(tests);
    if (const auto root = assignment_root(folder)) return assignment_suite(std::move(folder), *root);
    return transcript_suite(folder, dialect_in(project));
}

Assignment assignment_in(const val& project, const val& tests) {
    Suite suite = suite_in(project, tests);
    if (!suite.problem.empty()) throw RequestError(suite.problem);
    return std::move(suite.assignment);
}

Submission submission_in(const val& project) {
    Submission submission;
    for (const SourceFile& file : sources_in(project)) submission.files.push_back({file.name(), file.text()});
    return submission;
}

val failure_value(const Case& test, std::uint64_t step) {
    return object({{"name", text(test.name)}, {"step", number(step)}});
}

// Where a case fails, or else where one of `checks` first finds something.
std::optional<std::uint64_t> failing_step(const Assignment& assignment, const Submission& submission, const Case& test,
                                          std::optional<CheckSet> checks) {
    const Assembly assembly = assemble_for(assignment, submission, test);
    if (!assembly.ok()) return checks ? std::nullopt : std::optional<std::uint64_t>(0);
    CaseRunner trial(assignment, assembly.program);
    Result result = trial.run(test);
    if (!checks) return result.passed() ? std::nullopt : std::optional(trial.explain(test, std::move(result)).step);
    for (const Finding& finding : trial.findings()) {
        if ((*checks)[static_cast<std::size_t>(finding.check)]) return finding.step;
    }
    return std::nullopt;
}

}  // namespace

val run_tests(const val& project, const val& tests) {
    const Suite suite = suite_in(project, tests);
    const Assignment& assignment = suite.assignment;
    Marks marks;
    if (suite.problem.empty()) marks = mark(assignment, submission_in(project), {.visible_only = true});
    val results = val::array();
    for (std::size_t i = 0; i < marks.items.size(); ++i) {
        const Item& item = assignment.scheme.items[i];
        const ItemMark& given = marks.items[i];
        if (item.hidden) continue;
        const bool can_run = marks.problem.empty() && find_case(assignment, item.name) != nullptr;
        push(results, object({{"name", text(item.name)},
                              {"group", text(item.group)},
                              {"passed", val(given.passed)},
                              {"verdict", text(given.verdict)},
                              {"feedback", text(given.feedback)},
                              {"score", suite.has_points ? val(given.score) : val::null()},
                              {"points", suite.has_points ? val(item.points) : val::null()},
                              {"debuggable", val(can_run || !given.debug_command.empty())}}));
    }
    const std::string problem = suite.problem + marks.problem + (marks.problem.empty() ? "" : "\n") + marks.messages;
    return object({{"title", text(assignment.scheme.title)}, {"problem", text(problem)}, {"tests", results}});
}

val find_failure(const val& project, const val& tests, const std::string& name) {
    const Assignment assignment = assignment_in(project, tests);
    const Submission submission = submission_in(project);
    const std::vector<Item>& items = assignment.scheme.items;
    const std::optional<ChecksRule>& rule = assignment.details->checks;
    const auto checks = rule && items[rule->item].name == name ? std::optional(rule->checks) : std::nullopt;
    const Case* first = nullptr;
    for (const Case& test : assignment.details->cases) {
        if (items[test.item].hidden || (!checks && items[test.item].name != name)) continue;
        if (const auto step = failing_step(assignment, submission, test, checks)) return failure_value(test, *step);
        if (first == nullptr) first = &test;
    }
    if (first == nullptr) throw RequestError("there is no visible test " + quoted_name(name));
    return failure_value(*first, 0);
}

OpenedTest open_test(const val& project, const val& tests, const std::string& case_name) {
    const Assignment assignment = assignment_in(project, tests);
    const Assignment::Details& details = *assignment.details;
    const Case* test = find_case(assignment, case_name);
    if (test == nullptr) throw RequestError("there is no test " + quoted_name(case_name));
    return {{assemble_for(assignment, submission_in(project), *test)},
            {.options = {.machine = test->options,
                         .checks = default_checks() | (details.checks ? details.checks->checks : 0)},
             .files = std::make_unique<MemoryFiles>(*test->files, details.file_bytes),
             .test_input = test->transcript->input()}};
}

}  // namespace damips::web
