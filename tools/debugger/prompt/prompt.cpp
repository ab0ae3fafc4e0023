#include "tools/debugger/prompt/prompt.hpp"

#include <algorithm>

#include "emulator/isa/instruction.hpp"
#include "tools/analysis/timing/timing.hpp"
#include "tools/debugger/prompt/commands.hpp"

namespace damips::debug {
namespace prompt {

void Session::report(const Diagnostic& diagnostic) const {
    options.write(Stream::Error, render(diagnostic, program().sources, options.rendering));
}

void Session::remember_registers() {
    for (unsigned i = 0; i < index_of(Reg::Discard); ++i) shown_registers[i] = machine().get(static_cast<Reg>(i));
}

// A new debugger has no history, so the program reads new input and its findings are reported again.
void Session::restart() {
    std::optional<PreparedProgram> changed = debugger != nullptr ? options.reload() : std::nullopt;
    std::vector<Breakpoint> kept;
    if (debugger != nullptr) kept = debugger->breakpoints();
    const CheckSet checks = debugger != nullptr ? debugger->checker().enabled() : prepared->settings.checks;
    std::optional<timing::Settings> timed;
    if (debugger != nullptr && debugger->timing() != nullptr) timed = debugger->timing()->settings();
    const bool is_first = debugger == nullptr;
    own_debugger.reset();
    options.restarting();

    const Program& old_program = program();
    const auto old_owner =
        changed ? std::exchange(reloaded, std::make_unique<PreparedProgram>(std::move(*changed))) : nullptr;
    if (changed) prepared = reloaded.get();
    own_debugger = std::make_unique<Debugger>(*prepared, host, debugger_options);
    debugger = own_debugger.get();
    frame = 0;
    if (changed) kept = carry_over(*this, old_program, std::move(kept));
    debugger->enable_checks(checks);
    if (!is_first && (timed || debugger->timing() != nullptr)) {
        debugger->start_retiming(timed);
        debugger->resume();
    }
    for (Breakpoint& breakpoint : kept) {
        breakpoint.hits = 0;
        debugger->add(std::move(breakpoint));
    }
    first_stack_pointer = machine().get(Reg::Sp);
    remember_registers();
}

namespace {

void dispatch(Session& session, std::string_view line) {
    if (session.listing_for) return add_to_list(session, line);
    if (line.empty() || line.starts_with('#')) return;
    std::string_view arguments = line;
    const Command& command = find_command(take_word(arguments));
    require(arguments.empty() || !command.arguments.empty(), quoted_name(command.name) + " takes no arguments");
    command.run(session, arguments);
    session.repeated = command.repeat == Repeat::Same ? line : command.repeat == Repeat::Onward ? command.name : "";
    if (command.repeat == Repeat::Onward && arguments.starts_with('/')) session.repeated += take_word(arguments);
}

}  // namespace

// As in GDB, a command that moves the program is the last of its list.
void Session::obey(std::string_view line) {
    dispatch(*this, trim(line));
    const std::string typed = repeated;
    while (!due.empty()) {
        const std::uint64_t stops_before = stops;
        for (const std::string& each : std::exchange(due, {})) {
            if (stops != stops_before || finished || options.interrupted()) break;
            if (each != "silent") dispatch(*this, each);
        }
    }
    repeated = typed;
}

}  // namespace prompt

using namespace prompt;

Prompt::Prompt(const PreparedProgram& prepared, Host host, DebuggerOptions debugger, PromptOptions options)
    : session_(new Session{&prepared, std::move(host), std::move(debugger), std::move(options)}) {
    session_->restart();
}

Prompt::Prompt(const PreparedProgram& prepared, Debugger& debugger, PromptOptions options)
    : session_(new Session{&prepared, {}, {}, std::move(options)}) {
    session_->debugger = &debugger;
    session_->first_stack_pointer = debugger.machine().get(Reg::Sp);
}

Prompt::~Prompt() = default;

// Short forms are left out, since `p` or `i` may well be a label.
bool Prompt::inspects(std::string_view line) {
    constexpr std::string_view names[] = {"who",    "x",           "set",       "print",  "printf",
                                          "info",   "disassemble", "backtrace", "timing", "pipeline",
                                          "dcache", "icache",      "predictor"};
    line = trim(line);
    return std::find(std::begin(names), std::end(names), take_word(line)) != std::end(names);
}

void Prompt::select_frame(std::size_t number) {
    session_->frame = std::min(number, session_->debugger->checker().depth());
}

bool Prompt::is_reading_list() const { return session_->listing_for.has_value(); }

const Machine& Prompt::machine() const { return session_->machine(); }

void Prompt::greet() { show_stop(*session_, ""); }

bool Prompt::execute(std::string_view line) {
    Session& session = *session_;
    std::string text(trim(line));
    if (text.empty() && session.options.empty_line_repeats) text = session.repeated;
    if (text.empty() || text.starts_with('#')) return true;
    session.repeated.clear();
    try {
        require(session.own_debugger || inspects(text), "that command is only for `damips debug`");
        session.obey(text);
    } catch (const RequestError& error) {
        session.due.clear();
        session.options.write(Stream::Error, "error: " + printable(error.what()) + "\n");
    }
    return !session.finished;
}

std::vector<std::string> Prompt::complete(std::string_view before, std::string_view word) const {
    std::vector<std::string> words;
    const auto offer = [&](std::string_view candidate) {
        if (candidate.starts_with(word) && printable(candidate) == candidate) words.emplace_back(candidate);
    };
    before = trim(before);
    const bool first = before.empty();
    const Command* command = command_named(take_word(before));
    const std::string_view name = command != nullptr ? command->name : "";
    if (first || name == "help") {
        for (const CommandGroup& group : command_groups) {
            for (const Command& each : group.commands()) offer(each.name);
        }
        if (!first) {
            for (const Instruction& row : instructions()) offer(row.mnemonic);
        }
    } else if (name == "info" && before.empty()) {
        for (const std::string_view topic : info_topics) offer(topic);
    } else if (name == "timing" && before.empty()) {
        for (const timing::SettingInfo& setting : timing::all_settings()) offer(setting.name);
    } else if (name == "check" && before.empty()) {
        for (const std::string_view choice : {"on", "off"}) offer(choice);
    } else if (name == "check") {
        for (const CheckInfo& check : all_checks()) offer(check.name);
    } else if (word.starts_with('$')) {
        for (unsigned i = 0; i <= index_of(Reg::Lo); ++i) offer(name_of(static_cast<Reg>(i)));
        offer("$pc");
    } else {
        for (const Symbol& symbol : session_->program().symbols) offer(symbol.name);
        if (name == "who" && before.empty()) offer("printed");
    }
    std::sort(words.begin(), words.end());
    words.erase(std::unique(words.begin(), words.end()), words.end());
    return words;
}

}  // namespace damips::debug
