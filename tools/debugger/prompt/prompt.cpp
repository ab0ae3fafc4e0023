#include "tools/debugger/prompt/prompt.hpp"

#include <algorithm>

#include "emulator/isa/instruction.hpp"
#include "tools/debugger/prompt/commands.hpp"

namespace damips::debug {
namespace prompt {

void Session::report(const Diagnostic& diagnostic) const {
    options.write(Stream::Error, render(diagnostic, program.sources, options.rendering));
}

void Session::remember_registers() {
    for (unsigned i = 0; i < index_of(Reg::Discard); ++i) shown_registers[i] = machine().get(static_cast<Reg>(i));
}

// A new debugger has no history, so the program reads new input and its findings are reported again.
void Session::restart() {
    std::vector<Breakpoint> kept;
    if (debugger) kept = debugger->breakpoints();
    const CheckSet checks = debugger ? debugger->checker().enabled() : prepared.settings.checks;
    debugger.reset();
    options.restarting();
    debugger = std::make_unique<Debugger>(prepared, host, debugger_options);
    debugger->enable_checks(checks);
    for (Breakpoint& breakpoint : kept) {
        breakpoint.hits = 0;
        debugger->add(std::move(breakpoint));
    }
    first_stack_pointer = machine().get(Reg::Sp);
    remember_registers();
}

}  // namespace prompt

using namespace prompt;

Prompt::Prompt(const PreparedProgram& prepared, Host host, DebuggerOptions debugger, PromptOptions options)
    : session_(new Session{prepared, prepared.program, std::move(host), std::move(debugger), std::move(options)}) {
    session_->restart();
}

Prompt::~Prompt() = default;

const Machine& Prompt::machine() const { return session_->machine(); }

void Prompt::greet() { show_stop(*session_, ""); }

bool Prompt::execute(std::string_view line) {
    Session& session = *session_;
    std::string text(trim(line));
    if (text.empty() && session.options.empty_line_repeats) text = session.repeated;
    if (text.empty() || text.starts_with('#')) return true;
    session.repeated.clear();
    try {
        std::string_view arguments = text;
        const Command& command = find_command(take_word(arguments));
        require(arguments.empty() || !command.arguments.empty(), quoted_name(command.name) + " takes no arguments");
        command.run(session, arguments);
        if (command.repeat == Repeat::Same) session.repeated = text;
        if (command.repeat == Repeat::Onward) {
            session.repeated = command.name;
            if (arguments.starts_with('/')) session.repeated += take_word(arguments);
        }
    } catch (const RequestError& error) {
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
    } else if (name == "check" && before.empty()) {
        for (const std::string_view choice : {"on", "off"}) offer(choice);
    } else if (name == "check") {
        for (const CheckInfo& check : all_checks()) offer(check.name);
    } else if (word.starts_with('$')) {
        for (unsigned i = 0; i <= index_of(Reg::Lo); ++i) offer(name_of(static_cast<Reg>(i)));
        offer("$pc");
    } else {
        for (const Symbol& symbol : session_->program.symbols) offer(symbol.name);
        if (name == "who" && before.empty()) offer("printed");
    }
    std::sort(words.begin(), words.end());
    words.erase(std::unique(words.begin(), words.end()), words.end());
    return words;
}

}  // namespace damips::debug
