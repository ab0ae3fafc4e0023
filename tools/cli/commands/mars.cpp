// damips mars: MARS's command line, streams and statuses, so that scripts written for it work untouched.

#include <fmt/core.h>

#include "emulator/jit/jit.hpp"
#include "emulator/machine/explain.hpp"
#include "tools/cli/commands/commands.hpp"
#include "tools/cli/files/files.hpp"
#include "tools/cli/files/load.hpp"
#include "tools/cli/mars/displays.hpp"
#include "tools/cli/mars/dumps.hpp"
#include "tools/cli/mars/errors.hpp"
#include "tools/cli/mars/project.hpp"
#include "tools/cli/options/help.hpp"
#include "tools/cli/print.hpp"
#include "tools/cli/running/terminal.hpp"
#include "tools/system/console.hpp"

namespace damips::cli {
namespace {

// Two lines, as scripts cut MARS's by count.
constexpr std::string_view banner = "damips, with the command line of MARS 4.5\n\n";

constexpr std::string_view words_help = R"(
Words:
  nc                  No banner
  me                  Messages go to standard error
  a                   Assemble only
  ae<n>, se<n>        Exit with status n after an assembly error, or a run-time error
  sm                  Start at the global label main
  db                  Delayed branches
  np                  No pseudo-instructions
  smc                 The program may write to its text
  p                   Also assemble the .s and .asm files beside the first file
  <n>                 Stop after n steps, where n is 32 or more
  ic                  Show how many instructions ran
  t0, $t0, 8, f2      Show a register at the end
  <m>-<n>             Show the words from address m to n at the end
  hex, dec, ascii     How to show them; b leaves out names and addresses
  dump SEG FMT FILE   Save .text, .data or <m>-<n> as Binary, HexText, BinaryText,
                      AsciiText, HEX or SegmentWindow
  mc CONFIG           Default, CompactDataAtZero or CompactTextAtZero
  pa ARG...           The program's arguments; this comes last
  h                   This help
)";

// MARS also counts the instruction that faults, and the fetch that finds the end of the text.
std::uint64_t instruction_count(const Machine& machine, const Stop& stop) {
    constexpr Word syscall = 0xc;
    const Word call = machine.get(Reg::V0);
    const bool called_exit = machine.read_word(machine.pc() - 4) == syscall && (call == 10 || call == 17);
    const bool ran_off = stop.reason == StopReason::Exited && !called_exit;
    const bool faulted = stop.reason == StopReason::Fault && stop.fault.kind != FaultKind::BadJump;
    return machine.steps() + (ran_off || faulted ? 1 : 0);
}

class Mars : public Command {
public:
    Usage usage() override {
        return {
            .details = "Takes MARS 4.5's words, before or after the files. A link to damips named mars does the same.",
            .raw_arguments = bind_list(words_),
            .examples = {{"mars nc sum.asm", "Run a program"},
                         {"mars nc a dump .text HexText sum.txt sum.asm", "Write its machine code"},
                         {"mars h", "List the words"}}};
    }

    int run() override {
        request_ = mars::parse_words(words_);
        if (request_.help || words_.empty()) {
            print_result(command_help(mars_command, usage()) + std::string(words_help));
            return request_.help ? exit_status::success : exit_status::usage;
        }
        if (!request_.no_banner) say(banner);
        if (!request_.mistakes.empty()) {
            say(request_.mistakes);
            return request_.file_missing ? exit_status::cannot_read : exit_status::usage;
        }
        if (request_.files.empty()) throw Failure(exit_status::usage, "no source file is named");

        PreparedProgram prepared = prepare_request();
        if (prepared.obstacle != Obstacle::Source) prepared = require_ready(std::move(prepared));
        if (!prepared.ok()) {
            say(mars::assembly_errors(prepared));
            if (at_terminal()) print_diagnostics(prepared.diagnostics, prepared.program.sources);
            const int status = request_.assembly_error_status;
            return status != 0 ? status : exit_status::does_not_assemble;
        }
        // We warn of more than MARS does, which must not change the output that a script compares.
        print_diagnostics(prepared.diagnostics, prepared.program.sources);
        return run_and_dump(prepared);
    }

private:
    // A person gets our fuller explanation as well; a script gets only MARS's lines.
    static bool at_terminal() { return system::is_terminal(Stream::Error); }

    void say(std::string_view text) const {
        print_to(request_.messages_to_error ? Stream::Error : Stream::Output, text);
    }

    [[nodiscard]] PreparedProgram prepare_request() const {
        const RunSettings settings{.assembly = {.dialect = Dialect::Mars,
                                                .delayed_branches = request_.delayed_branches,
                                                .pseudo_instructions = !request_.no_pseudo_instructions,
                                                .map = request_.map,
                                                .c_library = CLibrary::Never},
                                   .machine = {.arguments = request_.arguments,
                                               .max_steps = request_.step_limit > 0 ? request_.step_limit : unlimited,
                                               .writable_text = request_.self_modifying,
                                               .console_registers = false}};
        PreparedProgram prepared = prepare(DiskTree(), mars::source_paths(request_), settings);
        const Symbol* main = prepared.program.find_symbol("main");
        if (request_.start_at_main && main != nullptr && main->global) prepared.program.entry = main->address;
        return prepared;
    }

    [[nodiscard]] int run_and_dump(const PreparedProgram& prepared) const {
        std::vector<std::string> sources;
        for (const SourceFile& file : prepared.program.sources) sources.push_back(file.name());
        for (const mars::Dump& dump : request_.dumps) refuse_overwrite(dump.path, sources);

        Terminal terminal;
        Process process(prepared, terminal.host());
        const Machine& machine = process.machine();
        int status = exit_status::success;
        if (!request_.assemble_only) {
            const Stop stop = terminal.run(process);
            if (stop.resumable()) return terminal.report(process, stop);
            status = report_end(machine, stop);
            say(request_.count_instructions ? fmt::format("\n{}\n\n", instruction_count(machine, stop)) : "\n");
            mars::show_state(machine, request_, [this](std::string_view text) { say(text); });
        }
        for (const mars::Dump& dump : request_.dumps) say(mars::write_dump(machine, dump));
        return status;
    }

    [[nodiscard]] int report_end(const Machine& machine, const Stop& stop) const {
        if (stop.reason == StopReason::Exited) return stop.exit_status;
        if (stop.reason == StopReason::StepLimit) {
            say(fmt::format("\nProgram terminated when maximum step limit {} reached.\n", request_.step_limit));
            return exit_status::success;
        }
        say(mars::run_error(machine, stop));
        if (at_terminal()) print_diagnostics(std::array{explain(machine, stop)}, machine.program().sources);
        return request_.run_error_status;
    }

    std::vector<std::string> words_;
    mars::Request request_;
};

}  // namespace

constinit const CommandInfo mars_command{"mars", "Run with MARS's command line", make_command<Mars>, true};

}  // namespace damips::cli
