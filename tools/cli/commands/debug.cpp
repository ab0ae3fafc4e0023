// damips debug: the debugger's prompt on the standard streams.

#include "tools/cli/commands/commands.hpp"
#include "tools/cli/files/assignment_files.hpp"
#include "tools/cli/files/files.hpp"
#include "tools/cli/files/load.hpp"
#include "tools/cli/options/checking.hpp"
#include "tools/cli/options/settings.hpp"
#include "tools/cli/print.hpp"
#include "tools/cli/running/debug_console.hpp"
#include "tools/cli/running/display.hpp"
#include "tools/cli/running/gdb_server.hpp"
#include "tools/cli/testing/student_work.hpp"
#include "tools/debugger/prompt/prompt.hpp"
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
                .groups = {own_options(), ours_.watch({"Files", {files_option(console_options_.files_folder)}}),
                           check_options(checks_), ours_.watch(display_options(display_)),
                           ours_.watch(dialect_options(settings_)), ours_.watch(transcript_limit_options(settings_))},
                .examples = {{"debug sum.s", "Debug at a prompt"},
                             {"debug sum.s --input three.transcript --step 120", "Open a failed test at a given step"},
                             {"debug gcd.s --assignment homework1 --test coprime", "Open a test of an assignment"},
                             {"debug sum.s --input numbers.txt < commands.txt", "Take the commands from a file"}}};
    }

    int run() override {
        if (gdb_port_ && step_ != 0) throw Failure(exit_status::usage, "--step cannot be used with --gdb");
        if (gdb_port_ && display_.has_screen())
            throw Failure(exit_status::usage, "--gdb cannot be used with a display");
        if (!display_.script.empty()) console_options_.repeatable = true;
        if (!location_.empty()) return open_test();
        if (!test_name_.empty()) throw Failure(exit_status::usage, "--test needs --assignment");
        const Program program = load_program(files_, settings_.assembly);
        std::optional<std::string> input = read_guest_input();
        return open(program, std::move(input));
    }

private:
    int open(const Program& program, std::optional<std::string> input) {
        const debug::DebuggerOptions options{.machine = settings_.machine, .checks = checks_.chosen()};
        if (gdb_port_) return serve_gdb(program, files_[0], options, console_options_, std::move(input), *gdb_port_);
        return converse(program, options, std::move(input));
    }

    // The test's own limits and input, so that its steps are those that marking counted.
    int open_test() {
        ours_.refuse();
        if (!input_path_.empty() || !settings_.machine.arguments.empty())
            throw Failure(exit_status::usage, "a test of an assignment has its own input and arguments");
        const grading::Assignment assignment = load_assignment(location_);
        const grading::Case& test = visible_case(assignment, test_name_);
        if (gdb_port_ && !test.files->empty())
            throw Failure(exit_status::usage, "--gdb cannot open a test that has files");
        settings_.machine = test.options;
        console_options_ = {.files_folder = "", .repeatable = true};
        if (assignment.details->checks) checks_.added |= assignment.details->checks->checks;
        make_files_ = [files = test.files, most = assignment.details->file_bytes] {
            return std::make_unique<MemoryFiles>(*files, most);
        };
        return open(program_for(assignment, read_named_files(files_), test), test.transcript->input());
    }

    // A transcript also gives the arguments, and its run must repeat exactly.
    std::optional<std::string> read_guest_input() {
        if (input_path_.empty()) return std::nullopt;
        console_options_.repeatable = true;
        const SourceFile file(input_path_, read_file(input_path_, settings_.max_transcript, "--max-transcript"));
        if (!looks_like_transcript(file) && !input_path_.ends_with(transcript_extension)) return file.text();
        const ParsedTranscript parsed = parse_transcript(file);
        print_diagnostics(parsed.diagnostics, parsed.transcript.sources);
        if (!parsed.ok()) throw Failure(exit_status::cannot_read);
        if (settings_.machine.arguments.empty()) settings_.machine.arguments = parsed.transcript.facts.arguments;
        return parsed.transcript.input();
    }

    int converse(const Program& program, debug::DebuggerOptions options, std::optional<std::string> input) {
        const bool at_terminal = system::input_is_terminal();
        if (!input && !at_terminal) input.emplace();
        DebugHost host(console_options_, std::move(input));
        Display display(display_, program, host, options.machine);
        const auto screenshot = [&](const Machine& machine, const std::string& path) {
            try {
                display.save_memory(machine, path);
            } catch (const Failure& failure) {
                throw debug::RequestError(failure.what());
            }
        };
        const auto interrupted = [&] {
            host.flush();
            return host.must_stop();
        };
        const auto show = [&](Stream stream, std::string_view lines) { host.show(stream, lines); };
        debug::Prompt prompt(program, host, options,
                             {.write = show,
                              .interrupted = interrupted,
                              .restarting =
                                  [&] {
                                      host.rewind_input();
                                      display.restart();
                                      if (make_files_) host.use_files(make_files_());
                                  },
                              .screenshot = screenshot,
                              .empty_line_repeats = at_terminal,
                              .colour = wants_colour(Stream::Error)});
        system::catch_ctrl_c();
        if (at_terminal) print_result("Type `help` for the commands, and `quit` to leave.\n");
        if (step_ == 0) {
            prompt.greet();
        } else {
            prompt.execute("goto " + std::to_string(step_));
        }
        CommandReader reader(
            [&](std::string_view before, std::string_view word) { return prompt.complete(before, word); },
            [&] { return host.await_command(); });
        for (;;) {
            display.show_memory(prompt.machine());
            const auto line = reader.next();
            host.begin_command();
            if (!line || !prompt.execute(*line)) break;
        }
        display.finish_debugging(prompt.machine());
        return exit_status::success;
    }

    OptionGroup own_options() {
        return {
            "Options",
            {{.name = "--input",
              .value = "FILE",
              .help = "The program's input: plain text, or the typed lines of a transcript",
              .bind = bind_text(input_path_)},
             {.name = "--step", .value = "N", .help = "Open after N instructions have run", .bind = bind_count(step_)},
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
              .help = "Open this visible test, with its input, files and limits",
              .bind = bind_text(test_name_)}}};
    }

    std::vector<std::string> files_;
    Settings settings_;
    CheckSettings checks_{.wanted = true};
    ConsoleOptions console_options_;
    DisplayOptions display_;
    SettledByAssignment ours_;
    std::function<std::unique_ptr<Files>()> make_files_;
    std::string input_path_;
    std::string location_;
    std::string test_name_;
    std::uint64_t step_ = 0;
    std::optional<std::uint16_t> gdb_port_;
};

}  // namespace

constinit const CommandInfo debug_command{"debug", "Step through a program, forwards and backwards",
                                          make_command<Debug>};

}  // namespace damips::cli
