// damips test: check one program against transcripts, or against an assignment.

#include <fmt/core.h>

#include "emulator/text/text.hpp"
#include "tools/cli/advice.hpp"
#include "tools/cli/commands/commands.hpp"
#include "tools/cli/files/assignment_files.hpp"
#include "tools/cli/files/load.hpp"
#include "tools/cli/files/transcript_files.hpp"
#include "tools/cli/options/checking.hpp"
#include "tools/cli/options/settings.hpp"
#include "tools/cli/print.hpp"
#include "tools/cli/running/terminal.hpp"
#include "tools/cli/testing/student_work.hpp"
#include "tools/grader/marking/lone_program.hpp"
#include "tools/grader/marking/loose_tests.hpp"
#include "tools/grader/transcript/report.hpp"
#include "tools/system/file_system.hpp"

namespace damips::cli {
namespace {

class Test : public Command {
public:
    Usage usage() override {
        return {
            .details =
                "Each transcript gets a line, and each failure shows the first exchange that differs. The limits "
                "apply to each transcript. The exit status is 0 if all pass, 1 if any fails, and 65 if the "
                "program or a transcript has a mistake. Against an assignment, the visible tests run with its own "
                "dialect, limits, files and checks, and a failed bonus is no failure.",
            .positionals = {{.name = "FILE",
                             .help = "The program's folder, or its source; more may follow, named .s, .asm or .mips",
                             .bind = bind_list(paths_)},
                            {.name = "TRANSCRIPT",
                             .help = "Transcripts, or folders of them; or one assignment: its folder, or dama",
                             .required = false,
                             .repeated = true,
                             .bind = bind_list(paths_)}},
            .groups = {own_options(), ours_.watch({"Files", {files_option(files_folder_)}}),
                       ours_.watch(check_options(settings_.checks)), ours_.watch(dialect_options(settings_)),
                       ours_.watch(transcript_limit_options(settings_, max_transcript_))},
            .examples = {{"test sum.s sum.transcript", "Check a program against one transcript"},
                         {"test main.s library.s cases", "Check two files against a folder of transcripts"},
                         {"test gcd.s homework1", "Run an assignment's visible tests, for a score and feedback"}}};
    }

    int run() override {
        const AttemptOptions options{
            .hidden = hidden_, .quiet = quiet_, .json = json_, .classroom_file = classroom_file_};
        if (only_list_) {
            list_tests(load_assignment(paths_.back()), options);
            return exit_status::success;
        }
        if (paths_.size() == 1)
            throw Failure(exit_status::usage, "TRANSCRIPT is missing", "usage: damips test FILE TRANSCRIPT...");
        if (is_assignment(paths_.back())) {
            ours_.refuse();
            const grading::Assignment assignment = load_assignment(paths_.back());
            return try_assignment(assignment, read_named_files(std::span(paths_).first(paths_.size() - 1)), options);
        }
        if (hidden_ || json_ || !classroom_file_.empty()) {
            throw Failure(exit_status::usage, fmt::format("{} is for an assignment, and `{}` is not one",
                                                          hidden_ ? "--hidden"
                                                          : json_ ? "--json"
                                                                  : "--classroom",
                                                          paths_.back()));
        }
        TestPaths paths = sort_test_paths(paths_);
        const bool in_folder = paths.sources.empty() && system::kind_of(paths_.front()) == system::FileKind::Folder;
        if (in_folder) {
            paths.sources = {paths_.front()};
            paths.transcripts.erase(paths.transcripts.begin());
        }
        if (paths.sources.empty() || paths.transcripts.empty()) {
            throw Failure(exit_status::usage, paths.sources.empty() ? "no program is given" : "no transcript is given",
                          "usage: damips test FILE TRANSCRIPT...");
        }
        const PreparedProgram prepared =
            in_folder
                ? require_ready(grading::prepare_lone_program(read_folder_of_work(paths_.front()).files, settings_))
                : load_program(paths.sources, settings_);
        const std::vector<Transcript> transcripts = load_transcripts(paths.transcripts, max_transcript_);
        grading::LooseTests tests(prepared);
        std::size_t passed = 0;
        for (const Transcript& transcript : transcripts) {
            // The guest's files close when each test ends.
            const grading::LooseResult result = tests.run(transcript, Terminal(files_folder_).host().files);
            print_result_of(result, transcript, prepared.program.sources);
            passed += result.outcome.passed() ? 1 : 0;
        }
        print_result(fmt::format("{} passed, {} failed\n", passed, transcripts.size() - passed));
        return passed == transcripts.size() ? exit_status::success : exit_status::tests_failed;
    }

private:
    OptionGroup own_options() {
        return {"Options",
                {{.name = "--quiet",
                  .short_name = "-q",
                  .help = "Give each verdict without the details",
                  .bind = bind_flag(quiet_)},
                 engine_option(settings_),
                 {.name = "--classroom",
                  .value = "FILE",
                  .help = "Also write an assignment's results for GitHub Classroom",
                  .bind = bind_text(classroom_file_)},
                 {.name = "--list",
                  .help = "Only name the tests of the assignment that is given",
                  .bind = bind_flag(only_list_)},
                 {.name = "--json", .help = "Give an assignment's tests and results as JSON", .bind = bind_flag(json_)},
                 {.name = "--hidden",
                  .help = "Also run and show an assignment's hidden tests",
                  .bind = bind_flag(hidden_)}}};
    }

    void print_result_of(const grading::LooseResult& result, const Transcript& transcript,
                         const Sources& sources) const {
        for (const Diagnostic& finding : result.findings) print_diagnostics({&finding, 1}, sources);
        const Outcome& outcome = result.outcome;
        const RenderOptions rendering = rendering_for(Stream::Output);
        std::string text = outcome.passed() ? "PASS" : "FAIL";
        if (rendering.colour) text = fmt::format("\x1b[1;{}m{}\x1b[0m", outcome.passed() ? 32 : 31, text);
        text += ' ' + printable(transcript.name());
        if (outcome.passed()) return print_result(text + '\n');
        text += fmt::format(": {}", name_of(outcome.verdict));
        if (quiet_) return print_result(text + '\n');
        if (!result.same_as.empty())
            return print_result(fmt::format("{}, the same as in {}\n", text, printable(result.same_as)));
        print_result(text + '\n' + render(outcome, transcript, sources, rendering) + '\n');
    }

    std::vector<std::string> paths_;
    RunSettings settings_ = grading::loose_test_settings();
    std::string files_folder_ = ".";
    std::size_t max_transcript_ = usual_max_transcript;
    SettledByAssignment ours_;
    std::string classroom_file_;
    bool quiet_ = false;
    bool hidden_ = false;
    bool json_ = false;
    bool only_list_ = false;
};

}  // namespace

constinit const CommandInfo test_command{"test", "Check a program against transcripts or an assignment",
                                         make_command<Test>};

}  // namespace damips::cli
