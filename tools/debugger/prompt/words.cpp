// Reading the words of a command.

#include <algorithm>
#include <charconv>
#include "tools/debugger/prompt/commands.hpp"

namespace damips::debug::prompt {

std::string_view trim(std::string_view text) {
    constexpr std::string_view blanks = " \t\r\n\x1a";
    text.remove_prefix(std::min(text.find_first_not_of(blanks), text.size()));
    return text.substr(0, text.find_last_not_of(blanks) + 1);
}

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
    std::uint64_t number = 0;
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
    require(error == std::errc{} && end == text.data() + text.size(),
            "expected a whole number, not " + quoted_name(text));
    return number;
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
    if (matches.size() == 1) return *matches.front();
    require(matches.empty(), quoted_name(word) + " could be any of: " + names);
    throw RequestError(
        "there is no command " + quoted_name(word) +
        (speller.best().empty() ? "; try `help`" : "; did you mean " + quoted_name(speller.best()) + "?"));
}

}  // namespace damips::debug::prompt
