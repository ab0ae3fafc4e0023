// Help on commands, instructions and system calls, made from their tables.

#include "emulator/isa/instruction.hpp"
#include "emulator/machine/calls/system_call.hpp"
#include "tools/assembler/pseudo_instructions.hpp"
#include "tools/debugger/prompt/commands.hpp"

namespace damips::debug::prompt {
namespace {

std::string synopsis(const Command& command) {
    const bool joined = command.arguments.empty() || command.arguments.starts_with("[/");
    return fmt::format("{}{}{}", command.name, joined ? "" : " ", command.arguments);
}

void list_commands(const Session& session) {
    for (const CommandGroup& group : command_groups) {
        session.say(fmt::format("{}:", group.title));
        for (const Command& command : group.commands()) {
            std::string_view forms = command.short_forms;
            session.say(fmt::format("  {:<16} {:<4} {}", command.name, take_word(forms), command.summary));
        }
    }
    session.say("`help break` gives a command's arguments; `help addu` and `help syscall` explain the machine.");
    session.say("An expression has C's operators over $t0, label, label[2], *ADDRESS and 4($sp).");
}

void explain_command(const Session& session, const Command& command) {
    session.say(fmt::format("{}\n    {}", synopsis(command), command.summary));
    if (!command.short_forms.empty()) session.say(fmt::format("    Also: {}", command.short_forms));
}

bool explain_mnemonic(const Session& session, std::string_view name, Speller& speller) {
    bool found = false;
    for (const Instruction& row : instructions()) {
        speller.offer(row.mnemonic);
        if (row.mnemonic != name) continue;
        session.say(fmt::format("{}\n    {}", usage_of(row), row.summary));
        found = true;
    }
    for (const PseudoInstruction& row : pseudo_instructions()) {
        if (row.summary.empty()) continue;
        for (const std::string_view each : names_of(row)) {
            speller.offer(each);
            if (each != name) continue;
            session.say(fmt::format("{}    (pseudo-instruction)\n    {}", usage_of(row, name), row.summary));
            found = true;
        }
    }
    return found;
}

// By name or number; all of them for no name.
bool explain_calls(const Session& session, std::string_view name, Speller& speller) {
    bool found = false;
    for (const SystemCall& call : system_calls()) {
        speller.offer(call.name);
        if (!name.empty() && call.name != name && std::to_string(call.number) != name) continue;
        session.say(fmt::format("$v0 = {:<2}  {}: {}", call.number, call.name, call.summary));
        found = true;
    }
    return found;
}

// A word such as `break` or `b` is both a command and an instruction, so every meaning is given.
void help(Session& session, std::string_view arguments) {
    if (arguments.empty()) return list_commands(session);
    const bool about_calls = arguments == "syscall" || arguments.starts_with("syscall ");
    const std::string_view first = take_word(arguments);
    const std::string_view name = about_calls ? arguments : first;
    Speller speller(name);
    const Command* command = about_calls ? nullptr : command_named(name);
    if (command != nullptr) explain_command(session, *command);
    const bool mnemonic = explain_mnemonic(session, name.empty() ? first : name, speller);
    if (explain_calls(session, name, speller) || mnemonic || command != nullptr) return;
    try {
        explain_command(session, find_command(name));
    } catch (const RequestError&) {
        throw RequestError(quoted_name(name) + " is no command, instruction or system call" +
                           (speller.best().empty() ? "" : "; " + did_you_mean(speller.best())));
    }
}

// Any other word is taken for one of GDB's layouts, of which we have one.
void full_screen(Session& session, std::string_view arguments) {
    require(session.options.use_full_screen != nullptr, "the full-screen view needs a terminal");
    const bool off = arguments == "off" || std::string_view("disable").starts_with(arguments);
    session.options.use_full_screen(arguments.empty() ? std::nullopt : std::optional(!off));
}

constexpr Command commands[] = {
    {"help", "h ?", "[NAME]", "Explain a command, instruction or system call", help},
    {"tui", "layout", "[enable|disable]", "Switch the full-screen view on or off", full_screen, Repeat::Nothing, true},
    {"quit", "q exit", "", "Leave the debugger", [](Session& session, std::string_view) { session.finished = true; }},
};

}  // namespace

std::span<const Command> help_commands() { return commands; }

}  // namespace damips::debug::prompt
