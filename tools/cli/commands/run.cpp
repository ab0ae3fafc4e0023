// damips run: assemble sources and run them on the console.

#include "tools/cli/commands/commands.hpp"
#include "tools/cli/files/files.hpp"
#include "tools/cli/files/load.hpp"
#include "tools/cli/options/settings.hpp"
#include "tools/cli/running/console_host.hpp"
#include "tools/cli/running/display.hpp"
#include "tools/cli/running/watched_run.hpp"

namespace damips::cli {
namespace {

class Run : public Command {
public:
    Usage usage() override {
        return {.details =
                    "Standard output carries what the program prints, and nothing else. The exit status is the "
                    "program's own, or 65 if it does not assemble, 70 after a fault and 124 at a limit.",
                .positionals = {source_files(files_)},
                .after_dashes = bind_list(settings_.machine.arguments),
                .groups = {own_options(), check_options(watch_.checks), measuring_options(watch_),
                           display_options(display_), dialect_options(settings_), limit_options(settings_)},
                .examples = {{"run hello.s", "Assemble and run a program"},
                             {"run main.s library.s -- 3 four", "Run two files together, with two arguments"},
                             {"run --max-steps 10M sort.s < numbers.txt",
                              "Take input from a file, and stop a loop that never ends"}}};
    }

    int run() override {
        console_options_.repeatable = console_options_.repeatable || !display_.script.empty();
        ConsoleHost console(console_options_);
        const Program program = load();
        Display display(display_, program, console, settings_.machine);
        Machine machine(program, console, settings_.machine);
        use_engine(machine, settings_.engine);
        const int status = run_watched(machine, console, watch_);
        display.finish(machine);
        return status;
    }

private:
    // A name with no ending, after the first file, was probably meant for the guest.
    [[nodiscard]] Program load() const {
        try {
            return load_program(files_, settings_.assembly);
        } catch (const Unreadable& failure) {
            const std::string& path = failure.path();
            if (path == files_.front() || path.find('.') != std::string::npos || !failure.help().empty()) throw;
            throw Unreadable(path, failure.cause(), "arguments for the program go after `--`");
        }
    }

    OptionGroup own_options() {
        return {"Options", {files_option(console_options_.files_folder), engine_option(settings_)}};
    }

    std::vector<std::string> files_;
    Settings settings_;
    WatchSettings watch_;
    DisplayOptions display_;
    ConsoleOptions console_options_;
};

}  // namespace

constinit const CommandInfo run_command{"run", "Assemble a program and run it", make_command<Run>};

}  // namespace damips::cli
