// damips record: run a program on the console, and keep the console as a transcript however the run ends.
// Without -o, it refreshes existing transcripts.

#include <fmt/core.h>

#include <algorithm>

#include "emulator/text/text.hpp"
#include "tools/cli/commands/commands.hpp"
#include "tools/cli/files/files.hpp"
#include "tools/cli/files/load.hpp"
#include "tools/cli/files/transcript_files.hpp"
#include "tools/cli/options/settings.hpp"
#include "tools/cli/running/terminal.hpp"
#include "tools/cli/testing/refreshing.hpp"
#include "tools/cli/testing/student_work.hpp"
#include "tools/grader/transcript/check.hpp"
#include "tools/grader/transcript/recorder.hpp"
#include "tools/system/file_system.hpp"

namespace damips::cli {
namespace {

class Record : public Command {
public:
    Record() { settings_.machine.max_output = default_test_output; }

    Usage usage() override {
        return {.details =
                    "The program runs as with `damips run`, but with the repeatable clock and random numbers that a "
                    "test has. The transcript is also written after a fault, a limit or Ctrl-C. The exit status is "
                    "that of `damips run`. Without -o, name an assignment or existing transcripts after the program: "
                    "their expected output becomes what the program prints. Typed input, comments, directives and all "
                    "that already matches are kept. An assignment's expected values and pictures are filled in too.",
                .positionals = {source_files(files_)},
                .after_dashes = bind_list(settings_.machine.arguments),
                .groups = {own_options(), ours_.watch({"Files", {files_option(files_folder_)}}),
                           ours_.watch(dialect_options(settings_)),
                           ours_.watch(transcript_limit_options(settings_, max_transcript_))},
                .examples = {{"record sum.s -o sum.transcript", "Record what you type and what the program prints"},
                             {"record ARCHxx.s -o game.transcript < moves.txt", "Take the input from a file"},
                             {"record solution.s homework1", "Fill in or refresh an assignment's expected output"}}};
    }

    int run() override {
        if (output_.empty()) return refresh();
        refuse_overwrite(output_, files_);
        refuse_replacing_source(output_);
        require_writable(output_);
        Terminal terminal(files_folder_);
        terminal.use_real_time(false);
        const PreparedProgram prepared = load_program(files_, settings_);
        const bool shares_output = output_ == "-" || system::stream_at(output_) == Stream::Output;
        Recorder recorder(terminal.host(), shares_output ? std::optional(Stream::Error) : std::nullopt);
        Process process(prepared, recorder.host());
        Stop stop;
        try {
            stop = terminal.run(process);
        } catch (const Failure&) {
            save(transcript_of(recorder, process, stop), terminal.output);
            throw;
        }
        const int status = terminal.report(process, stop);
        save(transcript_of(recorder, process, stop), terminal.output);
        if (!is_stream(output_)) terminal.output.say(summary(recorder.console(), process.machine(), stop));
        return status;
    }

private:
    int refresh() {
        TestPaths paths = sort_test_paths(files_);
        // A solution of several parts is a folder.
        if (paths.sources.empty() && files_.size() > 1 && system::kind_of(files_.front()) == system::FileKind::Folder &&
            assignment_around(files_.back())) {
            paths = {{files_.front()}, {files_.begin() + 1, files_.end()}};
        }
        const auto location = paths.transcripts.empty() ? std::nullopt : assignment_around(paths.transcripts.back());
        if (paths.transcripts.empty() ||
            (!location && system::kind_of(paths.transcripts.back()) == system::FileKind::Missing)) {
            throw Failure(
                exit_status::usage, "-o TRANSCRIPT is missing",
                "-o names a new transcript; to refresh, name an existing one or an assignment after the program");
        }
        if (paths.sources.empty())
            throw Failure(exit_status::usage, "no program is given", "usage: damips record FILE ASSIGNMENT");
        if (!settings_.machine.arguments.empty())
            throw Failure(exit_status::usage, "in refreshing, the arguments are those of each transcript's `%% args`");
        for (const std::string& target : paths.transcripts) {
            const auto other = assignment_around(target);
            if (other != location && !(other && location && system::same_file(*other, *location))) {
                throw Failure(exit_status::usage,
                              fmt::format("`{}` and `{}` are not in one assignment", target, paths.transcripts.back()),
                              "refresh them one at a time");
            }
        }
        if (!location) {
            if (settings_.machine.max_steps == unlimited) settings_.machine.max_steps = default_test_steps;
            const PreparedProgram prepared = load_program(paths.sources, settings_);
            return refresh_transcripts(prepared, load_transcripts(paths.transcripts, max_transcript_), files_folder_,
                                       force_);
        }
        ours_.refuse();
        return refresh_in_assignment(*location, paths.sources, paths.transcripts, force_);
    }

    OptionGroup own_options() {
        return {"Options",
                {{.name = "--output",
                  .short_name = "-o",
                  .value = "TRANSCRIPT",
                  .help = "The file to write, usually NAME.transcript; - for standard output",
                  .bind = bind_text(output_)},
                 {.name = "--force",
                  .help = "In refreshing, replace wildcards that do not match, and keep them as comments",
                  .bind = bind_flag(force_)}}};
    }

    // An interrupted run is a fair test as far as it goes. One that failed must fail again, so it only gets a comment.
    static std::string transcript_of(const Recorder& recorder, const Process& process, const Stop& stop) {
        RunFacts facts{.arguments = process.machine().options().arguments, .unfinished = stop.resumable()};
        std::string comment;
        if (stop.reason == StopReason::Exited) {
            facts.exit_status = stop.exit_status;
        } else if (!stop.resumable()) {
            comment = "The recorded run failed here: " + process.explain(stop).message.text;
        }
        return write_transcript(recorder.console(), facts, comment);
    }

    void save(const std::string& transcript, TerminalOutput& output) const {
        try {
            write_file(output_, transcript);
        } catch (const Failure&) {
            output.say("The transcript could not be saved, so here it is:\n" + transcript);
            throw;
        }
    }

    [[nodiscard]] std::string summary(const Console& recorded, const Machine& machine, const Stop& stop) const {
        const auto lines = std::count_if(recorded.begin(), recorded.end(),
                                         [](const Exchange& exchange) { return exchange.cue == Cue::Line; });
        std::string text = fmt::format("Recorded {}: {} of input{}\n", printable(output_), counted(lines, "line"),
                                       stop.resumable() ? ", unfinished" : "");
        if (stop.reason == StopReason::Exited && machine.steps() > default_test_steps) {
            text += fmt::format("This run was long: to test it, give --max-steps {} or more\n", machine.steps());
        }
        return text;
    }

    std::vector<std::string> files_;
    std::string output_;
    bool force_ = false;
    SettledByAssignment ours_;
    RunSettings settings_;
    std::string files_folder_ = ".";
    std::size_t max_transcript_ = usual_max_transcript;
};

}  // namespace

constinit const CommandInfo record_command{"record", "Run a program and record its console as a transcript",
                                           make_command<Record>};

}  // namespace damips::cli
