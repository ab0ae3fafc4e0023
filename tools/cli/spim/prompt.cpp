// SPIM's own prompt, on the debugging engine. Commands and the guest's input are lines of the same stream.
#include "tools/cli/spim/prompt.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <set>

#include "emulator/machine/explain.hpp"
#include "emulator/text/text.hpp"
#include "tools/cli/files/files.hpp"
#include "tools/cli/print.hpp"
#include "tools/cli/spim/dumps.hpp"
#include "tools/cli/spim/notices.hpp"
#include "tools/cli/spim/prompt_views.hpp"
#include "tools/cli/spim/session.hpp"
#include "tools/debugger/engine/symbols.hpp"
#include "tools/system/console.hpp"
#include "tools/system/file_system.hpp"

namespace damips::cli::spim {
namespace {

using debug::Event;
using debug::RequestError;
using debug::Stride;

std::string_view trimmed(std::string_view text) { return trim(text, " \t\r\n"); }

std::string unquoted(std::string_view text) {
    const bool quoted = text.size() >= 2 && text.front() == '"' && text.back() == '"';
    return std::string(quoted ? text.substr(1, text.size() - 2) : text);
}

class Prompt {
public:
    explicit Prompt(const Flags& flags) : flags_(flags), terminal_(flags.files_folder) {}

    void converse();

private:
    void exception_taken(const Fault& fault) {
        if (!flags_.quiet) terminal_.output.write(Stream::Error, exception_notice(machine(), fault));
        if (++exceptions_ > flags_.max_exceptions) debugger_->interrupt();
    }

    struct Verb {
        std::string_view name;
        std::size_t shortest;  // Prefix.
        void (Prompt::*act)(std::string_view argument);
        std::string_view argument{};
        std::string_view help{};
    };
    static const std::array<Verb, 18> verbs;

    void obey(std::string_view line);
    void reply(std::string_view text) { terminal_.output.write(Stream::Output, text); }

    debug::Debugger& debugger();
    const Machine& machine() { return debugger().machine(); }
    Address address_in(std::string_view text);
    void restart();
    bool move(Stride stride);
    void show(Address address);

    void load_file(std::string_view argument);
    void run_program(std::string_view argument);
    void step(std::string_view argument);
    void go_on(std::string_view /*argument*/);
    void set_breakpoint(std::string_view argument);
    void delete_breakpoint(std::string_view argument);
    void list(std::string_view /*argument*/);
    void print(std::string_view argument);
    void print_symbols(std::string_view /*argument*/) { reply(show_symbols(machine().program())); }
    void print_registers(std::string_view argument) { reply(show_all_registers(machine(), argument == "hex")); }
    void reinitialize(std::string_view /*argument*/);
    void dump(std::string_view argument, ByteOrder order);
    void dump_big(std::string_view argument) { dump(argument, ByteOrder::Big); }
    void dump_little(std::string_view argument) { dump(argument, ByteOrder::Little); }
    void help(std::string_view /*argument*/);
    void leave(std::string_view /*argument*/) { leaving_ = true; }

    const Flags& flags_;
    Terminal terminal_;
    std::vector<std::string> paths_;
    PreparedProgram prepared_;
    const Program& program_ = prepared_.program;
    std::optional<debug::Debugger> debugger_;
    std::set<Address> breakpoints_;
    std::uint64_t exceptions_ = 0;
    bool leaving_ = false;
};

const std::array<Prompt::Verb, 18> Prompt::verbs = {{
    {"load", 2, &Prompt::load_file, "\"FILE\"", "Add a file to the program, or read it again"},
    {"read", 2, &Prompt::load_file, "\"FILE\"", "The same"},
    {"run", 2, &Prompt::run_program, "[ADDR]", "Run from the start, or from an address"},
    {"step", 1, &Prompt::step, "[N]", "Show and run one instruction, or N"},
    {"continue", 1, &Prompt::go_on, "", "Go on from where the program stopped"},
    {"breakpoint", 1, &Prompt::set_breakpoint, "ADDR", "Stop at a label or address"},
    {"delete", 1, &Prompt::delete_breakpoint, "ADDR", "Remove that breakpoint"},
    {"list", 2, &Prompt::list, "", "Show the breakpoints"},
    {"print", 1, &Prompt::print, "WHAT", "Show a register, or the word at a label or address"},
    {"print_symbols", 7, &Prompt::print_symbols, "", "Show the labels"},
    {"print_all_regs", 7, &Prompt::print_registers, "[hex]", "Show every register"},
    {"reinitialize", 3, &Prompt::reinitialize, "", "Forget the program and the breakpoints"},
    {"dump", 2, &Prompt::dump_big, "[\"FILE\"]", "Write the instructions, big-endian, to spim.dump or FILE"},
    {"dumpnative", 5, &Prompt::dump_little, "[\"FILE\"]", "The same, little-endian"},
    {"help", 1, &Prompt::help, "", "Show this list"},
    {"?", 1, &Prompt::help},
    {"exit", 2, &Prompt::leave, "", "Leave; so does `quit`"},
    {"quit", 1, &Prompt::leave},
}};

void Prompt::converse() {
    system::catch_ctrl_c();
    std::string previous;
    while (!leaving_) {
        system::forget_ctrl_c();
        reply("(spim) ");
        terminal_.output.flush();
        if (terminal_.stop_request.made()) return;
        std::string line;
        Input input = Input::Ready;
        while (input == Input::Ready && !line.ends_with('\n')) input = terminal_.input.read_line(line);
        if (input == Input::Waiting) {
            if (!system::forget_ctrl_c()) return;
            reply("\n");
            continue;
        }
        if (line.empty()) return;
        if (!trimmed(line).empty()) previous = trimmed(line);
        try {
            if (!previous.empty()) obey(previous);
        } catch (const RequestError& error) {
            terminal_.output.write(Stream::Error, printable(error.what()) + "\n");
        } catch (const Failure& failure) {
            if (*failure.what() != '\0') terminal_.output.write(Stream::Error, printable(failure.what()) + "\n");
        }
    }
}

void Prompt::obey(std::string_view line) {
    const std::string_view word = line.substr(0, line.find_first_of(" \t\"$"));
    for (const Verb& verb : verbs) {
        if (word.size() >= verb.shortest && verb.name.starts_with(word)) {
            return (this->*verb.act)(trimmed(line.substr(word.size())));
        }
    }
    throw RequestError("Unknown spim command");
}

debug::Debugger& Prompt::debugger() {
    if (!debugger_) throw RequestError("No program is loaded; type load \"FILE\"");
    return *debugger_;
}

Address Prompt::address_in(std::string_view text) {
    return debug::Expression(text, program_, machine().pc()).evaluate(machine()).word;
}

void Prompt::restart() {
    Host host = terminal_.host();
    host.on_exception = [this](const Fault& fault) { exception_taken(fault); };
    debugger_.emplace(prepared_, host, debug::DebuggerOptions{.skip_start_up = false});
}

// Whether the motion went all the way.
bool Prompt::move(Stride stride) {
    const int id = debugger().add({.addresses = {breakpoints_.begin(), breakpoints_.end()}});
    debugger_->find(id)->enabled = !breakpoints_.empty();
    exceptions_ = 0;
    debugger_->start(debug::Direction::Forward, stride);
    std::optional<Event> event;
    while (!event) {
        if (terminal_.stop_request.made()) debugger_->interrupt();
        event = debugger_->work();
        terminal_.output.flush();
    }
    debugger_->remove(id);
    system::set_single_keys(false);

    if (event->kind == Event::Kind::Breakpoint) {
        reply(fmt::format("Breakpoint encountered at 0x{:08x}\n", machine().pc()));
    } else if (event->kind == Event::Kind::Ended) {
        const Stop& stop = event->stop;
        if (stop.reason == StopReason::Fault) terminal_.output.say(last_words(machine(), stop.fault, flags_.quiet));
        if (stop.reason != StopReason::Exited) terminal_.output.say(explain(machine(), stop), program_.sources);
    } else if (exceptions_ > flags_.max_exceptions) {
        terminal_.output.say(
            fmt::format("Stopped after {} exceptions; --max-exceptions raises the limit\n", flags_.max_exceptions));
    } else if (event->kind != Event::Kind::Arrived) {
        system::forget_ctrl_c();
        terminal_.output.write(Stream::Error, "\nExecution interrupted\n");
    }
    return event->kind == Event::Kind::Arrived;
}

void Prompt::show(Address address) {
    reply((breakpoints_.contains(address) ? "*" : "") + show_instruction(machine(), address));
}

// A file that does not assemble leaves the program as it was.
void Prompt::load_file(std::string_view argument) {
    const std::string path = unquoted(argument);
    if (path.empty()) throw RequestError("Must supply a filename to read");
    if (system::kind_of(path) == system::FileKind::Missing) throw RequestError("Cannot open file: `" + path + "'");
    std::vector<std::string> paths = paths_;
    const auto same = [&](const std::string& each) { return system::same_file(each, path); };
    if (std::none_of(paths.begin(), paths.end(), same)) paths.push_back(path);
    terminal_.output.flush();
    PreparedProgram prepared = load(flags_, paths);
    debugger_.reset();
    prepared_ = std::move(prepared);
    paths_ = std::move(paths);
    restart();
}

void Prompt::run_program(std::string_view argument) {
    const Address start = argument.empty() ? machine().program().entry : address_in(argument);
    restart();
    if (start != machine().pc()) debugger().edit(debug::Place::pc(), debug::bytes_of(start, 4));
    reply(undefined_symbols(program_));
    if (breakpoints_.contains(start)) return reply(fmt::format("Breakpoint encountered at 0x{:08x}\n", start));
    move(Stride::Continue);
}

void Prompt::step(std::string_view argument) {
    const auto count = argument.empty() ? 1 : static_cast<std::int32_t>(address_in(argument));
    if (debugger().ending()) restart();
    for (int done = 0; done < std::max(count, 1) && !terminal_.stop_request.made(); ++done) {
        show(machine().pc());
        if (!move(Stride::Instruction)) return;
    }
}

void Prompt::go_on(std::string_view /*argument*/) {
    const bool begun = debugger().step() != 0 || breakpoints_.contains(machine().pc());
    if (begun && !debugger().ending()) move(Stride::Continue);
}

void Prompt::set_breakpoint(std::string_view argument) {
    if (argument.empty()) throw RequestError("Must supply an address for breakpoint");
    const Address address = address_in(argument);
    const bool in_text = program_.segment(SegmentKind::Text).contains(address) ||
                         program_.segment(SegmentKind::KernelText).contains(address);
    if (!in_text || address % 4 != 0) {
        throw RequestError(fmt::format("Cannot put a breakpoint at address 0x{:08x}", address));
    }
    breakpoints_.insert(address);
}

void Prompt::delete_breakpoint(std::string_view argument) {
    if (argument.empty()) throw RequestError("Must supply an address for breakpoint");
    const Address address = address_in(argument);
    if (breakpoints_.erase(address) == 0)
        throw RequestError(fmt::format("No breakpoint to delete at 0x{:08x}", address));
}

void Prompt::list(std::string_view /*argument*/) {
    if (breakpoints_.empty()) reply("No breakpoints set\n");
    for (const Address address : breakpoints_) reply(fmt::format("Breakpoint at 0x{:08x}\n", address));
}

void Prompt::print(std::string_view argument) {
    if (argument.empty()) throw RequestError("Print what?");
    const bool is_label = machine().program().find_symbol(argument) != nullptr;
    if (const auto shown = show_register(machine(), argument); shown && !is_label) return reply(*shown);
    const Address address = address_in(argument) & ~3U;
    const MemoryMap& map = program_.map;
    const bool is_code =
        (address >= map.text && address < map.extern_data) || (address >= map.kernel_text && address < map.kernel_data);
    if (is_code) return show(address);
    reply(show_data(machine(), address));
}

void Prompt::reinitialize(std::string_view /*argument*/) {
    debugger_.reset();
    paths_.clear();
    breakpoints_.clear();
    reply(banner(system::environment("DAMIPS_SPIM_BANNER"), handler_name(flags_)));
}

void Prompt::dump(std::string_view argument, ByteOrder order) {
    const std::string path = argument.empty() ? "spim.dump" : unquoted(argument);
    const Segment text = user_text(machine().program());
    std::string bytes;
    for (Address at = text.start; at < text.end; at += 4) {
        const Word word = machine().read_word(at).value_or(0);
        for (unsigned i = 0; i < 4; ++i) bytes += static_cast<char>(word >> shift_of_byte(i, 4, order));
    }
    refuse_overwrite(path, paths_);
    write_file(path, bytes);
    reply(fmt::format("Dumped {} words starting at 0x{:08x} to file {}\n", bytes.size() / 4, text.start,
                      printable(path)));
}

void Prompt::help(std::string_view /*argument*/) {
    for (const Verb& verb : verbs) {
        if (verb.help.empty()) continue;
        reply(fmt::format("{:<22}{}\n", fmt::format("{} {}", verb.name, verb.argument), verb.help));
    }
    reply("The start of a command's name is enough, and an empty line repeats the last command.\n");
}

}  // namespace

int run_prompt(const Flags& flags) {
    print_result(banner(system::environment("DAMIPS_SPIM_BANNER"), handler_name(flags)));
    Prompt(flags).converse();
    return exit_status::success;
}

}  // namespace damips::cli::spim
