// Completions for bash, zsh and fish: commands, their options, and each value's choices or file names.

#include <fmt/core.h>

#include <algorithm>
#include <array>

#include "tools/project/packages/manual/manual.hpp"

namespace damips::manual {
namespace {

using Words = std::vector<std::string_view>;

std::string join(const Words& words, std::string_view between = " ") {
    std::string text;
    for (const std::string_view word : words) text.append(text.empty() ? "" : between).append(word);
    return text;
}

std::vector<cli::Option> options_of(const Topic& topic) {
    std::vector<cli::Option> options;
    for (const cli::OptionGroup& group : topic.usage.groups) {
        options.insert(options.end(), group.options.begin(), group.options.end());
    }
    if (!topic.usage.raw_arguments) options.push_back({.name = "--help", .help = "Show the options", .bind = {}});
    return options;
}

Words names_of(const cli::Option& option) {
    return option.short_name.empty() ? Words{option.name} : Words{option.name, option.short_name};
}

bool takes_path(const cli::Option& option) {
    constexpr std::array<std::string_view, 5> paths = {"FILE", "DIR", "OUT", "TRANSCRIPT", "ASSIGNMENT"};
    return std::find(paths.begin(), paths.end(), option.value) != paths.end();
}

// Where there are none, the command's arguments are files.
Words argument_choices(const Topic& topic) {
    return topic.usage.positionals.empty() ? Words{} : topic.usage.positionals.front().choices;
}

// The help's first clause, without the characters that a shell's quoting or zsh's specifications would read.
std::string brief(std::string_view help) {
    std::string text(help.substr(0, std::min({help.find(". "), help.find(" (default"), help.find("; ")})));
    std::erase_if(text, [](char letter) { return std::string_view("`\\[]").find(letter) != std::string_view::npos; });
    std::string quoted;
    for (const char letter : text) quoted += letter == '\'' ? std::string("'\\''") : std::string(1, letter);
    return quoted;
}

// With no words and files on, the shell's own completion of file names takes over.
std::string bash_case(const Topic& topic) {
    std::string values;
    Words names;
    for (const cli::Option& option : options_of(topic)) {
        for (const std::string_view name : names_of(option)) names.push_back(name);
        if (option.value.empty()) continue;
        values += fmt::format("                {}) words='{}' files={} ;;\n", join(names_of(option), " | "),
                              join(option.choices), takes_path(option) ? "yes" : "no");
    }
    const Words choices = argument_choices(topic);
    return fmt::format(R"(        {})
            case $previous in
{}                *) options='{}' words='{}' files={} ;;
            esac
            ;;
)",
                       topic.info->name, values, join(names), join(choices), choices.empty() ? "yes" : "no");
}

std::string zsh_case(const Topic& topic) {
    std::string text = fmt::format("    {}) _arguments -S \\\n", topic.info->name);
    for (const cli::Option& option : options_of(topic)) {
        std::string action = takes_path(option) ? "_files" : " ";
        if (!option.choices.empty()) action = fmt::format("({})", join(option.choices));
        const std::string value = option.value.empty() ? "" : fmt::format(":{}:{}", option.value, action);
        for (const std::string_view name : names_of(option)) {
            const bool equals = name.starts_with("--") && !value.empty();
            text += fmt::format("        '*{}{}[{}]{}' \\\n", name, equals ? "=" : "", brief(option.help), value);
        }
    }
    const Words choices = argument_choices(topic);
    return text +
           (choices.empty() ? "        '*:file:_files' ;;\n" : fmt::format("        ':name:({})' ;;\n", join(choices)));
}

std::string fish_option(const cli::Option& option) {
    std::string text;
    for (const std::string_view name : names_of(option)) {
        const bool is_long = name.starts_with("--");
        text += fmt::format(" -{} {}", is_long ? 'l' : 'o', name.substr(is_long ? 2 : 1));
    }
    if (!option.value.empty()) text += takes_path(option) ? " -r -F" : " -x";
    if (!option.choices.empty()) text += fmt::format(" -a '{}'", join(option.choices));
    return fmt::format("{} -d '{}'", text, brief(option.help));
}

}  // namespace

std::string bash_completions(const Topics& topics) {
    Words commands;
    std::string cases;
    for (const Topic& topic : topics) {
        commands.push_back(topic.info->name);
        cases += bash_case(topic);
    }
    return fmt::format(R"sh(# shellcheck shell=bash
_damips() {{
    local word=$2 previous=$3 command=${{COMP_WORDS[1]}} options='' words='' files=no
    # Bash breaks --name=value into three words.
    if [ "$previous" = = ]; then previous=${{COMP_WORDS[COMP_CWORD - 2]}}; fi
    if [ "$COMP_CWORD" -eq 1 ]; then command=help; fi
    case $command in
        help) options='--help --version' words='{}' ;;
{}    esac
    if [[ $word == -* && -n $options ]]; then words=$options files=no; fi
    if [ $files = no ]; then compopt +o default 2>/dev/null; fi
    read -r -d '' -a COMPREPLY < <(compgen -W "$words" -- "$word")
    return 0
}}
complete -o default -F _damips damips
)sh",
                       join(commands), cases);
}

std::string zsh_completions(const Topics& topics) {
    std::string commands;
    std::string cases;
    for (const Topic& topic : topics) {
        commands += fmt::format("    '{}:{}'\n", topic.info->name, brief(topic.info->summary));
        cases += zsh_case(topic);
    }
    return fmt::format(R"sh(#compdef damips
local -a damips_commands=(
{})
if (( CURRENT == 2 )) || [[ $words[2] == help ]]; then
    _describe command damips_commands
    return
fi
shift words
(( CURRENT-- ))
case $words[1] in
{}esac
)sh",
                       commands, cases);
}

std::string fish_completions(const Topics& topics) {
    std::string text = R"(function __damips_command_is
    set -l words (commandline -opc)
    test "$words[2]" = "$argv[1]"
end
complete -c damips -n __damips_command_is -l help -d 'List the commands'
complete -c damips -n __damips_command_is -l version -d 'Show the version'
)";
    for (const Topic& topic : topics) {
        text +=
            fmt::format("\ncomplete -c damips -n '__damips_command_is; or __damips_command_is help' -f -a {} -d '{}'\n",
                        topic.info->name, brief(topic.info->summary));
        const std::string start = fmt::format("complete -c damips -n '__damips_command_is {}'", topic.info->name);
        const Words choices = argument_choices(topic);
        if (!choices.empty()) text += fmt::format("{} -f -a '{}'\n", start, join(choices));
        for (const cli::Option& option : options_of(topic)) text += start + fish_option(option) + '\n';
    }
    return text;
}

}  // namespace damips::manual
