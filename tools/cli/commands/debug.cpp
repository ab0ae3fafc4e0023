// damips debug: the debugger's prompt on the standard streams.

#include "tools/cli/checking.hpp"
#include "tools/cli/commands/commands.hpp"
#include "tools/cli/commands/debug_console.hpp"
#include "tools/cli/files.hpp"
#include "tools/cli/gdb_server.hpp"
#include "tools/cli/load.hpp"
#include "tools/cli/platform/console.hpp"
#include "tools/cli/print.hpp"
#include "tools/cli/settings.hpp"
#include "tools/debugger/prompt/prompt.hpp"
#include "tools/grader/transcript/transcript.hpp"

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
                .groups = {own_options(), check_options(checks_), dialect_options(settings_), limit_options(settings_)},
                .examples = {{"debug sum.s", "Debug at a prompt"},
                             {"debug sum.s --input three.transcript --step 120", "Open a failed test at a given step"},
                             {"debug sum.s --input numbers.txt < commands.txt", "Take the commands from a file"}}};
    }

    int run() override {
        if (gdb_port_ && step_ != 0) throw Failure(exit_status::usage, "--step cannot be used with --gdb");
        const Program program = load_program(files_, settings_.assembly);
        std::optional<std::string> input = read_guest_input();
        const debug::DebuggerOptions options{.machine = settings_.machine, .checks = checks_.chosen()};
        if (gdb_port_) return serve_gdb(program, files_[0], options, console_options_, std::move(input), *gdb_port_);
        return converse(program, options, std::move(input));
    }

private:
    // A transcript also gives the arguments, and its run must repeat exactly.
    std::optional<std::string> read_guest_input() {
        if (input_path_.empty()) return std::nullopt;
        console_options_.repeatable = true;
        const SourceFile file(input_path_, read_file(input_path_, settings_.assembly.max_source, "--max-source"));
        if (!looks_like_transcript(file) && !input_path_.ends_with(transcript_extension)) return file.text();
        const ParsedTranscript parsed = parse_transcript(file);
        print_diagnostics(parsed.diagnostics, parsed.transcript.sources);
        if (!parsed.ok()) throw Failure(exit_status::cannot_read);
        if (settings_.machine.arguments.empty()) settings_.machine.arguments = parsed.transcript.facts.arguments;
        return parsed.transcript.input();
    }

    int converse(const Program& program, const debug::DebuggerOptions& options, std::optional<std::string> input) {
        const bool at_terminal = platform::input_is_terminal();
        if (!input && !at_terminal) input.emplace();
        DebugHost host(console_options_, std::move(input));
        const auto interrupted = [&] {
            host.flush();
            return host.must_stop();
        };
        const auto show = [&](Stream stream, std::string_view lines) { host.show(stream, lines); };
        debug::Prompt prompt(program, host, options,
                             {.write = show,
                              .interrupted = interrupted,
                              .restarting = [&] { host.rewind_input(); },
                              .empty_line_repeats = at_terminal,
                              .colour = wants_colour(Stream::Error)});
        platform::catch_ctrl_c();
        if (at_terminal) print_result("Type `help` for the commands, and `quit` to leave.\n");
        if (step_ == 0) {
            prompt.greet();
        } else {
            prompt.execute("goto " + std::to_string(step_));
        }
        CommandReader reader(
            [&](std::string_view before, std::string_view word) { return prompt.complete(before, word); });
        for (;;) {
            const auto line = reader.next();
            host.begin_command();
            if (!line || !prompt.execute(*line)) return exit_status::success;
        }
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
             {.name = "--files",
              .value = "DIR",
              .help = "The folder whose files the program may use (default: the working folder)",
              .bind = bind_text(console_options_.files_folder)}}};
    }

    std::vector<std::string> files_;
    Settings settings_;
    CheckSettings checks_{.wanted = true};
    ConsoleOptions console_options_;
    std::string input_path_;
    std::uint64_t step_ = 0;
    std::optional<std::uint16_t> gdb_port_;
};

}  // namespace

constinit const CommandInfo debug_command{"debug", "Step through a program, forwards and backwards",
                                          make_command<Debug>};

}  // namespace damips::cli
