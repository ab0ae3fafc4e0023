// damips debug: the debugger's prompt on the standard streams.

#include "tools/cli/commands/commands.hpp"
#include "tools/cli/debugging/conversation.hpp"
#include "tools/cli/debugging/source_watch.hpp"
#include "tools/cli/files/assignment_files.hpp"
#include "tools/cli/files/files.hpp"
#include "tools/cli/files/load.hpp"
#include "tools/cli/options/checking.hpp"
#include "tools/cli/options/settings.hpp"
#include "tools/cli/options/timing.hpp"
#include "tools/cli/print.hpp"
#include "tools/cli/running/display.hpp"
#include "tools/cli/running/gdb_server.hpp"
#include "tools/cli/testing/student_work.hpp"
#include "tools/grader/marking/test_screen.hpp"
#include "tools/grader/transcript/transcript.hpp"
#include "tools/launch/memory_files.hpp"
#include "tools/system/console.hpp"

namespace damips::cli {
namespace {

class Debug : public Command {
public:
    Usage usage() override {
        return {.details =
                    "The program starts paused. Commands have GDB's names, and `help` lists them. They may be "
                    "piped in; the program's own input then comes from --input.",
                .positionals = {source_files(files_)},
                .after_dashes = bind_list(settings_.machine.arguments),
                .groups = {own_options(), ours_.watch({"Files", {files_option(files_folder_)}}),
                           check_options(settings_.checks), ours_.watch(timing_options(settings_.timing)),
                           ours_.watch(display_options(display_, settings_)), ours_.watch(dialect_options(settings_)),
                           ours_.watch(transcript_limit_options(settings_, max_transcript_))},
                .examples = {{"debug sum.s", "Debug at a prompt"},
                             {"debug --tui sum.s", "Debug on the full screen"},
                             {"debug sum.s --input three.transcript --step 120", "Open a failed test at a given step"},
                             {"debug gcd.s --assignment homework1 --test coprime", "Open a test of an assignment"},
                             {"debug sum.s --input numbers.txt < commands.txt", "Take the commands from a file"}}};
    }

    int run() override {
        if (gdb_port_ && step_ != 0) throw Failure(exit_status::usage, "--step cannot be used with --gdb");
        if (gdb_port_ && settings_.has_screen) throw Failure(exit_status::usage, "--gdb cannot be used with a display");
        if (gdb_port_ && full_screen_) throw Failure(exit_status::usage, "--tui cannot be used with --gdb");
        if (!location_.empty()) return open_test();
        if (!test_name_.empty()) throw Failure(exit_status::usage, "--test needs --assignment");
        PreparedProgram prepared = load_program(files_, settings_);
        if (!input_path_.empty()) read_guest_input(prepared.settings.machine.arguments);
        return open(prepared, [&] {
            settings_.machine.arguments = prepared.settings.machine.arguments;
            return prepare(DiskTree(true), files_, settings_);
        });
    }

private:
    int open(const PreparedProgram& prepared, const std::function<PreparedProgram()>& prepare_again) {
        Terminal terminal(test_files_ ? "" : files_folder_);
        if (script_) terminal.use_real_time(false);
        if (!script_ && !gdb_port_ && !system::input_is_terminal()) script_.emplace("");  // The commands come there.
        Display display(display_, prepared, terminal);

        // These two are used up by a run, so each run has a copy.
        std::optional<TypedInput> input = script_;
        std::optional<MemoryFiles> files = test_files_;
        Host host = terminal.host(display.screen());
        grading::TestScreen screen;
        if (screen_test_) host.screen = screen.restart(screen_test_);
        if (input) host.input = &*input;
        if (files) host.files = &*files;
        if (gdb_port_) return serve_gdb(prepared, files_[0], host, terminal, *gdb_port_);
        const auto restarting = [&] {
            input = script_;
            files = test_files_;
            terminal.input.reopen();
            display.restart();
            screen.restart(screen_test_);
        };
        SourceWatch watch(files_, prepared);
        const auto reload = [&]() -> std::optional<PreparedProgram> {
            if (!watch.has_changed()) return std::nullopt;
            PreparedProgram changed = prepare_again();
            if (changed.ok()) watch = SourceWatch(files_, changed);
            return changed;
        };
        converse(prepared, host, terminal, display, {step_, full_screen_, restarting, reload});
        return exit_status::success;
    }

    int open_test() {
        ours_.refuse();
        if (!input_path_.empty() || !settings_.machine.arguments.empty())
            throw Failure(exit_status::usage, "a test of an assignment has its own input and arguments");
        const grading::Assignment assignment = load_assignment(location_);
        const grading::CaseInfo chosen = named_case(assignment, test_name_);
        const auto open_afresh = [&] {
            grading::OpenedTest opened = grading::open_test(assignment, read_named_files(files_), chosen);
            CheckSet& checks = opened.prepared.settings.checks;
            checks = settings_.checks | (checks & ~default_checks());
            return opened;
        };
        grading::OpenedTest test = open_afresh();
        script_ = test.fresh_input();
        test_files_ = test.fresh_files();
        screen_test_ = test.screen;
        if (gdb_port_ && screen_test_) throw Failure(exit_status::usage, "--gdb cannot be used with a display");
        return open(require_ready(std::move(test.prepared)), [&] { return open_afresh().prepared; });
    }

    // A transcript also gives the arguments, and its run must repeat exactly.
    void read_guest_input(std::vector<std::string>& arguments) {
        const SourceFile file(input_path_, read_file(input_path_, max_transcript_, "--max-transcript"));
        script_.emplace(file.text());
        if (!looks_like_transcript(file) && !input_path_.ends_with(transcript_extension)) return;
        const ParsedTranscript parsed = parse_transcript(file);
        print_diagnostics(parsed.diagnostics, parsed.transcript.sources);
        if (!parsed.ok()) throw Failure(exit_status::cannot_read);
        if (arguments.empty()) arguments = parsed.transcript.facts.arguments;
        script_.emplace(parsed.transcript.input(), TypedInput::Pace::Keyboard);
    }

    OptionGroup own_options() {
        return {
            "Options",
            {{.name = "--input",
              .value = "FILE",
              .help = "The program's input: plain text, or the typed lines of a transcript",
              .bind = bind_text(input_path_)},
             {.name = "--step", .value = "N", .help = "Open after N instructions have run", .bind = bind_count(step_)},
             {.name = "--tui",
              .help = "Show the source, registers, memory and stack on the full screen",
              .bind = bind_flag(full_screen_)},
             {.name = "--gdb",
              .value = "PORT",
              .help = "Wait for GDB on 127.0.0.1, in place of the prompt; 0 picks a free port",
              .bind =
                  [this](const std::string& text) {
                      gdb_port_ = static_cast<std::uint16_t>(parse_count(text, 65535));
                  }},
             {.name = "--assignment",
              .value = "ASSIGNMENT",
              .help = "The assignment that --test is in: its folder, or dama",
              .bind = bind_text(location_)},
             {.name = "--test",
              .value = "NAME",
              .help = "Open this test, with its input, files and limits",
              .bind = bind_text(test_name_)}}};
    }

    std::vector<std::string> files_;
    RunSettings settings_{.checks = default_checks()};
    std::string files_folder_ = ".";
    std::size_t max_transcript_ = usual_max_transcript;
    DisplayOptions display_;
    SettledByAssignment ours_;
    std::optional<TypedInput> script_;
    std::optional<MemoryFiles> test_files_;
    std::shared_ptr<const grading::ScreenTest> screen_test_;
    std::string input_path_;
    std::string location_;
    std::string test_name_;
    std::uint64_t step_ = 0;
    bool full_screen_ = false;
    std::optional<std::uint16_t> gdb_port_;
};

}  // namespace

constinit const CommandInfo debug_command{"debug", "Step through a program, forwards and backwards",
                                          make_command<Debug>};

}  // namespace damips::cli
