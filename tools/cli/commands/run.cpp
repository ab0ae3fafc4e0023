// damips run: assemble sources and run them on the console.

#include "tools/analysis/profile/profiler.hpp"
#include "tools/analysis/profile/statistics.hpp"
#include "tools/analysis/profile/tracer.hpp"
#include "tools/cli/commands/commands.hpp"
#include "tools/cli/files/files.hpp"
#include "tools/cli/files/load.hpp"
#include "tools/cli/options/checking.hpp"
#include "tools/cli/options/settings.hpp"
#include "tools/cli/running/display.hpp"
#include "tools/cli/running/terminal.hpp"
#include "tools/cli/running/timing_reports.hpp"

namespace damips::cli {
namespace {

class Run : public Command {
public:
    Usage usage() override {
        return {
            .details =
                "Standard output carries what the program prints, and nothing else. The exit status is the "
                "program's own, or 65 if it does not assemble, 70 after a fault and 124 at a limit.",
            .positionals = {source_files(files_)},
            .after_dashes = bind_list(settings_.machine.arguments),
            .groups = {own_options(), check_options(settings_.checks), measuring_options(), timing_.options(settings_),
                       display_options(display_, settings_), dialect_options(settings_), limit_options(settings_)},
            .examples = {
                {"run hello.s", "Assemble and run a program"},
                {"run main.s library.s -- 3 four", "Run two files together, with two arguments"},
                {"run --max-steps 10M sort.s < numbers.txt", "Take input from a file, and stop a loop that never ends"},
                {"run --pipeline --dcache size=512,block=16,ways=2 sort.s", "Count cycles, stalls and cache misses"}}};
    }

    int run() override {
        Terminal terminal(files_folder_);
        const PreparedProgram prepared = load();
        Display display(display_, prepared, terminal);
        SecondOpinion second(prepared, terminal.host(display.screen()));
        Process& process = second.process();
        const Profiler* profiler = profile_ ? &process.add<Profiler>(prepared.program, process.checker()) : nullptr;
        const Statistics* statistics = stats_ ? &process.add<Statistics>() : nullptr;
        if (trace_) process.add<Tracer>(process.machine(), [&](std::string_view line) { terminal.output.say(line); });
        timing_.start(process, files_);

        // Tracing is slow, and Ctrl-C is noticed only between slices.
        const Stop stop = display.run(process, speed_, trace_ ? 1000 : Terminal::longest_slice);
        const int status = terminal.report(process.machine(), stop, &process, &second);
        if (statistics != nullptr) terminal.output.say(statistics->report(process.machine()));
        if (profiler != nullptr) terminal.output.say(profiler->report());
        if (process.timing() != nullptr) terminal.output.say((profile_ ? "\n" : "") + timing_.finish(profile_));
        display.finish(process.machine());
        return status;
    }

private:
    // A name with no ending, after the first file, was probably meant for the guest.
    [[nodiscard]] PreparedProgram load() const {
        PreparedProgram prepared = prepare(DiskTree(), files_, settings_);
        if (prepared.obstacle == Obstacle::Unreadable) {
            Diagnostic& error = prepared.diagnostics.front();
            const std::string& path = error.message.arguments.front();
            if (path != files_.front() && path.find('.') == std::string::npos && error.help.empty()) {
                error.help = "arguments for the program go after `--`";
            }
        }
        return require_ready(std::move(prepared));
    }

    OptionGroup measuring_options() {
        return {"Reports on standard error",
                {{.name = "--trace",
                  .help = "Show each instruction as it runs, and what it changes",
                  .bind = bind_flag(trace_)},
                 {.name = "--stats",
                  .help = "Count the instructions that ran, by kind, and name the dialect",
                  .bind = bind_flag(stats_)},
                 {.name = "--profile",
                  .help = "Count them by function and by line, with any stalls and misses",
                  .bind = bind_flag(profile_)}}};
    }

    OptionGroup own_options() {
        return {"Options", {files_option(files_folder_), engine_option(settings_), speed_option(speed_)}};
    }

    std::vector<std::string> files_;
    RunSettings settings_;

    DisplayOptions display_;
    Speed speed_;
    TimingReports timing_;
    std::string files_folder_ = ".";
    bool trace_ = false;
    bool stats_ = false;
    bool profile_ = false;
};

}  // namespace

constinit const CommandInfo run_command{"run", "Assemble a program and run it", make_command<Run>};

}  // namespace damips::cli
