#include "tools/cli/options/help.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "tools/cli/commands/commands.hpp"

namespace damips::cli {
namespace {

constexpr std::size_t page_width = 80;
constexpr std::size_t option_column = 24;
constexpr std::size_t command_column = 14;

// A label, then text wrapped at `column`.
std::string entry(std::string label, std::string_view text, std::size_t column) {
    std::string lines;
    std::string line = std::move(label);
    const auto end_line = [&] {
        lines += line + '\n';
        line.clear();
    };
    if (!line.empty() && line.size() + 2 > column) end_line();
    while (!text.empty()) {
        const std::string_view word = text.substr(0, text.find(' '));
        text.remove_prefix(std::min(word.size() + 1, text.size()));
        if (line.size() > column && line.size() + 1 + word.size() > page_width) end_line();
        line.resize(line.size() > column ? line.size() + 1 : column, ' ');
        line += word;
    }
    return lines + line + '\n';
}

// For an Option or a Positional.
std::string describe(const std::string& label, const auto& item) {
    const std::string choices = item.choices.empty() ? "" : list_choices(item.choices) + ". ";
    return entry("  " + label, choices + item.help, option_column);
}

std::string label_of(const Option& option) {
    std::string label(option.name);
    if (!option.short_name.empty()) label = fmt::format("{}, {}", option.short_name, label);
    return option.value.empty() ? label : fmt::format("{} {}", label, option.value);
}

std::string describe_example(const Example& example) {
    return fmt::format("  damips {}\n", example.command) + entry("", example.purpose, 6);
}

}  // namespace

std::string synopsis(const CommandInfo& command, const Usage& usage) {
    std::string text = fmt::format("damips {}", command.name);
    if (!usage.groups.empty()) text += " [OPTION...]";
    for (const Positional& positional : usage.positionals) {
        const std::string name = std::string(positional.name) + (positional.repeated ? "..." : "");
        text += positional.required ? " " + name : " [" + name + "]";
    }
    for (const OptionGroup& group : usage.groups) {
        for (const Option& option : group.options) {
            if (!option.required) continue;
            text += fmt::format(" {} {}", option.short_name.empty() ? option.name : option.short_name, option.value);
        }
    }
    return usage.after_dashes ? text + " [-- ARG...]" : text;
}

std::string command_help(const CommandInfo& command, const Usage& usage) {
    std::string text = fmt::format("Usage: {}\n\n", synopsis(command, usage));
    text += entry("", fmt::format("{}. {}", command.summary, usage.details), 0);
    if (!usage.positionals.empty()) text += "\nArguments:\n";
    for (const Positional& positional : usage.positionals) text += describe(std::string(positional.name), positional);
    for (const OptionGroup& group : usage.groups) {
        text += fmt::format("\n{}:\n", group.title);
        for (const Option& option : group.options) text += describe(label_of(option), option);
    }
    if (!usage.examples.empty()) text += "\nExamples:\n";
    for (const Example& example : usage.examples) text += describe_example(example);
    return text;
}

std::string program_help() {
    std::string list;
    std::string examples;
    for (const CommandInfo* command : commands) {
        list += entry(fmt::format("  {}", command->name), command->summary, command_column);
        const Usage usage = command->make()->usage();
        if (!usage.examples.empty()) examples += describe_example(usage.examples.front());
    }
    return fmt::format(
        "Usage: damips COMMAND [ARGUMENT...]\n\n"
        "Assemble, run and test MIPS32 programs.\n\n"
        "Commands:\n{}\n"
        "Options:\n"
        "  -h, --help  Show this text; after a command, show that command's options\n"
        "  --version   Show the version\n\n"
        "Examples:\n{}",
        list, examples);
}

}  // namespace damips::cli
