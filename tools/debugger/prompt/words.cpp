// Reading the words of a command.

#include <algorithm>
#include "tools/debugger/prompt/commands.hpp"

namespace damips::debug::prompt {

std::string_view trim(std::string_view text) { return damips::trim(text, " \t\r\n\x1a"); }

std::string_view take_word(std::string_view& text) {
    const std::string_view word = text.substr(0, text.find_first_of(" \t/", 1));
    text = trim(text.substr(word.size()));
    return word;
}

void require(bool condition, const std::string& message) {
    if (!condition) throw RequestError(message);
}

std::uint64_t parse_number(std::string_view text) {
    require(!text.empty(), "a number is missing");
    if (const auto number = parse_unsigned(text)) return *number;
    throw RequestError("expected a whole number, not " + quoted_name(text));
}

std::size_t choose(std::string_view word, std::span<const std::string_view> names, std::string_view what) {
    std::string all;
    for (std::size_t i = 0; i < names.size(); ++i) {
        if (!word.empty() && names[i].starts_with(word)) return i;
        all += fmt::format("{}{}", i == 0 ? "" : ", ", names[i]);
    }
    throw RequestError(fmt::format("`{}` takes one of: {}", what, all));
}

const Command* command_named(std::string_view word) {
    for (const CommandGroup& group : command_groups) {
        for (const Command& command : group.commands()) {
            if (command.name == word) return &command;
            for (std::string_view forms = command.short_forms; !forms.empty();) {
                if (take_word(forms) == word) return &command;
            }
        }
    }
    return nullptr;
}

const Command& find_command(std::string_view word) {
    if (const Command* command = command_named(word)) return *command;
    std::vector<const Command*> matches;
    std::string names;
    Speller speller(word);
    for (const CommandGroup& group : command_groups) {
        for (const Command& command : group.commands()) {
            speller.offer(command.name);
            if (!command.name.starts_with(word)) continue;
            names += fmt::format("{}{}", matches.empty() ? "" : ", ", command.name);
            matches.push_back(&command);
        }
    }
    const auto yields = [](const Command* each) { return each->yields; };
    if (!std::all_of(matches.begin(), matches.end(), yields)) std::erase_if(matches, yields);
    if (matches.size() == 1) return *matches.front();
    require(matches.empty(), quoted_name(word) + " could be any of: " + names);
    throw RequestError("there is no command " + quoted_name(word) +
                       (speller.best().empty() ? "; try `help`" : "; " + did_you_mean(speller.best())));
}

}  // namespace damips::debug::prompt
