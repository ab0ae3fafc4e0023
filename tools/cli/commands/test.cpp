// damips test: check one program against transcripts, or against an assignment.

#include <fmt/core.h>

#include <set>

#include <map>
#include "emulator/text/text.hpp"
#include "tools/cli/commands/commands.hpp"
#include "tools/cli/files/assignment_files.hpp"
#include "tools/cli/files/load.hpp"
#include "tools/cli/files/transcript_files.hpp"
#include "tools/cli/options/checking.hpp"
#include "tools/cli/options/settings.hpp"
#include "tools/cli/print.hpp"
#include "tools/cli/running/console_host.hpp"
#include "tools/cli/testing/student_work.hpp"
#include "tools/grader/transcript/report.hpp"

namespace damips::cli {
namespace {

class Test : public Command {
public:
    Test() {
        settings_.machine.max_steps = default_test_steps;
        settings_.machine.max_output = default_test_output;
    }

    Usage usage() override {
        return {.details =
                    "Each transcript gets a line, and each failure shows the first exchange that differs. The limits "
                    "apply to each transcript. The exit status is 0 if all pass, 1 if any fails, and 65 if the "
                    "program or a transcript has a mistake. Against an assignment, the visible tests run with its own "
                    "dialect, limits, files and checks, and a failed bonus is no failure.",
                .positionals = {{.name = "FILE",
                                 .help = "The program's source; more may follow, named .s, .asm or .mips",
                                 .bind = bind_list(paths_)},
                                {.name = "TRANSCRIPT",
                                 .help = "Transcripts, or folders of them; or one assignment: its folder, or dama",
                                 .repeated = true,
                                 .bind = bind_list(paths_)}},
                .groups = {own_options(), ours_.watch({"Files", {files_option(console_options_.files_folder)}}),
                           ours_.watch(check_options(checks_)), ours_.watch(dialect_options(settings_)),
                           ours_.watch(transcript_limit_options(settings_))},
                .examples = {{"test sum.s sum.transcript", "Check a program against one transcript"},
                             {"test main.s library.s cases", "Check two files against a folder of transcripts"},
                             {"test gcd.s homework1", "Run an assignment's visible tests, for a score and feedback"}}};
    }

    int run() override {
        if (is_assignment(paths_.back())) {
            ours_.refuse();
            const grading::Assignment assignment = load_assignment(paths_.back());
            return try_assignment(assignment, read_named_files(std::span(paths_).first(paths_.size() - 1)),
                                  {.hidden = hidden_, .quiet = quiet_});
        }
        if (hidden_)
            throw Failure(exit_status::usage,
                          fmt::format("--hidden is for an assignment, and `{}` is not one", paths_.back()));
        const TestPaths paths = sort_test_paths(paths_);
        if (paths.sources.empty() || paths.transcripts.empty()) {
            throw Failure(exit_status::usage, paths.sources.empty() ? "no program is given" : "no transcript is given",
                          "usage: damips test FILE TRANSCRIPT...");
        }
        const Program program = load_program(paths.sources, settings_.assembly);
        const std::vector<Transcript> transcripts = load_transcripts(paths.transcripts, settings_.max_transcript);
        TranscriptRunner runner(program);
        use_engine(runner.machine(), settings_.engine);
        std::size_t passed = 0;
        for (const Transcript& transcript : transcripts) {
            ConsoleHost host(console_options_);  // For its files alone, which close when the test ends.
            const Outcome outcome = runner.run_with(
                [&] { return checks_.chosen().any() ? run_checked(runner.machine()) : runner.machine().run(); },
                transcript, settings_.machine, host.files());
            print_outcome(outcome, transcript, program);
            passed += outcome.passed() ? 1 : 0;
        }
        print_result(fmt::format("{} passed, {} failed\n", passed, transcripts.size() - passed));
        return passed == transcripts.size() ? exit_status::success : exit_status::tests_failed;
    }

private:
    // Findings change no verdict, and one that several transcripts share is shown for the first.
    Stop run_checked(Machine& machine) {
        Checker checker(machine, checks_.chosen());
        Stop stop = checker.run();
        while (stop.reason == StopReason::Breakpoint) stop = checker.run();
        const auto shown_before = shown_;
        for (const Finding& finding : checker.findings()) {
            shown_.emplace(finding.check, finding.pc);
            if (!shown_before.contains({finding.check, finding.pc}))
                print_diagnostics({&finding.diagnostic, 1}, machine.program().sources);
        }
        return stop;
    }

    OptionGroup own_options() {
        return {"Options",
                {{.name = "--quiet",
                  .short_name = "-q",
                  .help = "Give each verdict without the details",
                  .bind = bind_flag(quiet_)},
                 engine_option(settings_),
                 {.name = "--hidden",
                  .help = "Also run and show an assignment's hidden tests",
                  .bind = bind_flag(hidden_)}}};
    }

    void print_outcome(const Outcome& outcome, const Transcript& transcript, const Program& program) {
        const bool colour = wants_colour(Stream::Output);
        std::string text = outcome.passed() ? "PASS" : "FAIL";
        if (colour) text = fmt::format("\x1b[1;{}m{}\x1b[0m", outcome.passed() ? 32 : 31, text);
        text += ' ' + printable(transcript.name());
        if (outcome.passed()) return print_result(text + '\n');
        text += fmt::format(": {}", name_of(outcome.verdict));
        if (quiet_) return print_result(text + '\n');
        if (const std::string key = mistake_key(outcome, transcript, program.sources); !key.empty()) {
            const auto [first, is_new] = explained_.emplace(key, transcript.name());
            if (!is_new) return print_result(fmt::format("{}, the same as in {}\n", text, printable(first->second)));
        }
        print_result(text + '\n' + render(outcome, transcript, program.sources, {.colour = colour}) + '\n');
    }

    std::vector<std::string> paths_;
    Settings settings_;
    CheckSettings checks_;
    std::set<std::pair<Check, Address>> shown_;
    std::map<std::string, std::string> explained_;  // Each mistake, and the transcript under which it was shown.
    ConsoleOptions console_options_{.repeatable = true};
    SettledByAssignment ours_;
    bool quiet_ = false;
    bool hidden_ = false;
};

}  // namespace

constinit const CommandInfo test_command{"test", "Check a program against transcripts or an assignment",
                                         make_command<Test>};

}  // namespace damips::cli
