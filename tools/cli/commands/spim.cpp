// damips spim: SPIM's own command line, for scripts that were written for it.

#include <fmt/core.h>

#include "emulator/text/text.hpp"
#include "tools/cli/commands/commands.hpp"
#include "tools/cli/options/help.hpp"
#include "tools/cli/print.hpp"
#include "tools/cli/spim/dumps.hpp"
#include "tools/cli/spim/notices.hpp"
#include "tools/cli/spim/prompt.hpp"
#include "tools/cli/spim/session.hpp"
#include "tools/system/console.hpp"

namespace damips::cli {
namespace {

class Spim : public Command {
public:
    Usage usage() override {
        return {.details =
                    "Standard output is SPIM's: exceptions are reported and passed over. Its first line names the "
                    "handler; set DAMIPS_SPIM_BANNER to 5 for as many lines as SPIM 8.0 prints, or to 0 for none.",
                .raw_arguments = bind_list(words_),
                .groups = spim::describe_flags(flags_),
                .examples = {{"spim -file hello.s", "Run a program as SPIM does"},
                             {"spim -bare -noexception -file boot.s", "Run it on a bare machine, from `__start`"}}};
    }

    int run() override {
        flags_.handler_file = system::environment("SPIM_EXCEPTION_HANDLER");
        spim::parse_flags(words_, flags_);
        if (flags_.action == spim::Action::Help) {
            print_result(command_help(spim_command, Spim().usage()));
            return exit_status::success;
        }
        for (const std::string& word : flags_.unknown) {
            print_message(fmt::format("Unknown argument: {} (ignored)\n", printable(word)));
        }
        return flags_.file.empty() ? spim::run_prompt(flags_) : act_on_file();
    }

private:
    [[nodiscard]] int act_on_file() const {
        print_result(spim::banner(system::environment("DAMIPS_SPIM_BANNER"), spim::handler_name(flags_)));
        const PreparedProgram prepared = spim::load(flags_, {&flags_.file, 1});
        if (flags_.action == spim::Action::Run) return spim::Session(prepared, flags_).run_to_end();
        if (flags_.action == spim::Action::Assemble) {
            spim::write_words(prepared.program, flags_);
        } else {
            spim::write_dumps(prepared.program, flags_);
        }
        return exit_status::success;
    }

    std::vector<std::string> words_;
    spim::Flags flags_;
};

}  // namespace

constinit const CommandInfo spim_command{"spim", "Run a program with SPIM's flags and output", make_command<Spim>,
                                         true};

}  // namespace damips::cli
