#include "tools/web/grader/testing.hpp"

#include <algorithm>

#include "emulator/text/paths.hpp"
#include "emulator/text/text.hpp"
#include "tools/debugger/engine/expression.hpp"
#include "tools/grader/marking/loose_tests.hpp"
#include "tools/grader/marking/mark.hpp"
#include "tools/grader/marking/test_screen.hpp"
#include "tools/web/grader/assignments.hpp"

namespace damips::web {
namespace {

using namespace grading;
using debug::RequestError;

// One of the first two, unless there is a problem.
struct Suite {
    std::optional<Assignment> assignment{};
    std::vector<std::shared_ptr<const Transcript>> transcripts{};
    std::string problem{};
};

Suite suite_in(const val& tests) {
    Folder folder = tests.isString() ? Folder() : folder_in(tests);
    const auto describes = [](const NamedFile& file) { return file.path == assignment_file; };
    try {
        if (tests.isString() || std::any_of(folder.begin(), folder.end(), describes))
            return {assignment_in(tests).assignment};
    } catch (const RequestError& error) {
        return {.problem = error.what()};
    }
    std::sort(folder.begin(), folder.end(),
              [](const auto& a, const auto& b) { return naturally_before(a.path, b.path); });
    Suite suite;
    for (const NamedFile& dropped : folder) {
        const SourceFile file(dropped.path, dropped.bytes);
        if (!looks_like_transcript(file) && !dropped.path.ends_with(transcript_extension)) continue;
        ParsedTranscript parsed = parse_transcript(file);
        if (!parsed.ok()) suite.problem += render(parsed.diagnostics, parsed.transcript.sources);
        suite.transcripts.push_back(std::make_shared<const Transcript>(std::move(parsed.transcript)));
    }
    if (suite.transcripts.empty()) suite.problem = "There is no transcript or assignment.toml among these files.\n";
    return suite;
}

Submission submission_in(const val& project) { return {.identity = {}, .files = files_in(project)}; }

OpenedTest loose_test(const val& project, const RunSettings& settings, std::shared_ptr<const Transcript> transcript) {
    Launch launch = launch_of(project, settings);
    launch.prepared.settings.machine.arguments = settings.machine.arguments;
    return {std::move(launch.prepared), std::move(transcript), std::make_shared<const Folder>(std::move(launch.files)),
            launch.file_bytes};
}

OpenedTest open_in(const Suite& suite, const val& project, const std::string& name) {
    if (!suite.problem.empty()) throw RequestError(suite.problem);
    if (const auto found = suite.assignment ? find_case(*suite.assignment, name) : std::nullopt) {
        return grading::open_test(*suite.assignment, submission_in(project), *found);
    }
    for (const auto& transcript : suite.transcripts) {
        if (transcript->name() != name) continue;
        RunSettings settings = loose_test_settings();
        settings.machine.arguments = transcript->facts.arguments;
        return loose_test(project, settings, transcript);
    }
    throw RequestError("there is no test " + quoted_name(name));
}

val result_value(const Item& item, const ItemMark& given, bool has_points, bool debuggable) {
    return object({{"name", text(item.name)},
                   {"group", text(item.group)},
                   {"passed", val(given.passed)},
                   {"verdict", text(given.verdict)},
                   {"feedback", text(given.feedback)},
                   {"score", has_points ? val(given.score) : val::null()},
                   {"points", has_points ? val(item.points) : val::null()},
                   {"debuggable", val(debuggable)}});
}

val results_value(const std::string& title, const std::string& problem, const val& results) {
    return object({{"title", text(title)}, {"problem", text(problem)}, {"tests", results}});
}

val mark_visible(const Assignment& assignment, const val& project) {
    const Marks marks = mark(assignment, submission_in(project), {.visible_only = true});
    val results = val::array();
    for (std::size_t i = 0; i < marks.items.size(); ++i) {
        const Item& item = assignment.scheme.items[i];
        const bool can_run = marks.problem.empty() && find_case(assignment, item.name);
        if (!item.hidden)
            push(results, result_value(item, marks.items[i], true, can_run || marks.items[i].failing_step));
    }
    return results_value(assignment.scheme.title, marks.problem + (marks.problem.empty() ? "" : "\n") + marks.messages,
                         results);
}

val run_transcripts(const Suite& suite, const val& project) {
    OpenedTest test = loose_test(project, loose_test_settings(), nullptr);
    const PreparedProgram& prepared = test.prepared;
    std::optional<LooseTests> tests;
    if (prepared.ok()) tests.emplace(prepared);
    val results = val::array();
    for (const auto& transcript : suite.transcripts) {
        ItemMark given{.verdict = "did not assemble"};
        if (tests) {
            test.transcript = transcript;
            MemoryFiles files = test.fresh_files();
            const Outcome outcome = tests->run(*transcript, &files).outcome;
            given = {.passed = outcome.passed(), .verdict = std::string(name_of(outcome.verdict))};
            if (!given.passed) given.feedback = diagnose(test).text;
        }
        push(results, result_value({.name = transcript->name()}, given, false, prepared.ok()));
    }
    return results_value("Transcripts", render(prepared.diagnostics, prepared.program.sources), results);
}

val failure_value(const FailingStep& at) { return object({{"name", text(at.test_case)}, {"step", number(at.step)}}); }

}  // namespace

val run_tests(const val& project, const val& tests) {
    const Suite suite = suite_in(tests);
    if (!suite.problem.empty()) return results_value("", suite.problem, val::array());
    return suite.assignment ? mark_visible(*suite.assignment, project) : run_transcripts(suite, project);
}

val find_failure(const val& project, const val& tests, const std::string& name) {
    const Suite suite = suite_in(tests);
    if (!suite.assignment) {
        const OpenedTest test = open_in(suite, project, name);
        return failure_value({name, test.prepared.ok() ? diagnose(test).step : 0});
    }
    const std::vector<Item>& items = suite.assignment->scheme.items;
    const auto item =
        std::find_if(items.begin(), items.end(), [&](const Item& each) { return each.name == name && !each.hidden; });
    if (item == items.end()) throw RequestError("there is no visible test " + quoted_name(name));

    // A rule, such as passing the checks, needs all the tests to be run.
    const auto index = static_cast<std::size_t>(item - items.begin());
    const bool is_test = find_case(*suite.assignment, name).has_value();
    const MarkingOptions options{.visible_only = true, .only_test = is_test ? std::optional(index) : std::nullopt};
    const Marks marks = mark(*suite.assignment, submission_in(project), options);
    return failure_value(marks.items[index].failing_step.value_or(
        FailingStep{is_test ? name : cases_of(*suite.assignment).front().name}));
}

Launch open_test(const val& project, const val& tests, const std::string& case_name) {
    OpenedTest test = open_in(suite_in(tests), project, case_name);
    const auto screen = std::make_shared<TestScreen>();
    const std::optional<timing::Settings> model = test.prepared.settings.timing;
    return {std::move(test.prepared),
            *test.files,
            test.file_bytes,
            test.fresh_input(),
            std::shared_ptr<Screen>(screen, screen->restart(test.screen)),
            model};
}

}  // namespace damips::web
