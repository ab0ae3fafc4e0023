// The commands as tables, from which dispatch, help and completion are made. Each file of commands has one.
#pragma once

#include "tools/debugger/prompt/session.hpp"

namespace damips::debug::prompt {

// What an empty line does after a command.
enum class Repeat : std::uint8_t { Nothing, Same, Onward };

struct Command {
    std::string_view name;
    std::string_view short_forms;  // Separated by spaces. These win over prefixes.
    std::string_view arguments;
    std::string_view summary;
    void (*run)(Session& session, std::string_view arguments);
    Repeat repeat = Repeat::Nothing;
    bool yields = false;  // A prefix that also fits a command without this flag means that one: `t` is `tbreak`.
};

std::span<const Command> forward_commands();
std::span<const Command> backward_commands();
std::span<const Command> breakpoint_commands();
std::span<const Command> value_commands();
std::span<const Command> source_commands();
std::span<const Command> frame_commands();
std::span<const Command> script_commands();
std::span<const Command> question_commands();
std::span<const Command> timing_commands();
std::span<const Command> help_commands();

struct CommandGroup {
    std::string_view title;
    std::span<const Command> (*commands)();
};

inline constexpr std::array<CommandGroup, 10> command_groups = {{{"Running", forward_commands},
                                                                 {"Going back", backward_commands},
                                                                 {"Stopping", breakpoint_commands},
                                                                 {"Values", value_commands},
                                                                 {"Code", source_commands},
                                                                 {"Calls", frame_commands},
                                                                 {"Questions", question_commands},
                                                                 {"Pipeline and caches", timing_commands},
                                                                 {"Scripts", script_commands},
                                                                 {"Other", help_commands}}};

inline constexpr std::array<std::string_view, 9> info_topics = {
    "registers", "float", "breakpoints", "watchpoints", "symbols", "stack", "frame", "display", "all-registers"};

// By its whole name or a short form; null if there is none.
const Command* command_named(std::string_view word);

// Also by a prefix that only one has. Throws RequestError.
const Command& find_command(std::string_view word);

}  // namespace damips::debug::prompt
