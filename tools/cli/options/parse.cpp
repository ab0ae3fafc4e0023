// The one file that sees CLI11. It finds the options and their values; the checks are here, to word their messages.

#include "tools/cli/options/parse.hpp"

#include <fmt/core.h>

#include <CLI/App.hpp>
#include <CLI/Config.hpp>
#include <CLI/Formatter.hpp>
#include <algorithm>

#include "emulator/text/text.hpp"
#include "tools/cli/failure.hpp"

namespace damips::cli {
namespace {

using Words = std::vector<std::string>;

Failure misuse(const std::string& message, std::string help = {}) {
    return Failure(exit_status::usage, message, std::move(help));
}

std::string suggest(std::string_view typed, const std::vector<std::string_view>& candidates) {
    Speller speller(typed);
    for (const std::string_view candidate : candidates) speller.offer(candidate);
    return did_you_mean(speller.best());
}

// For an Option or a Positional.
void store(const auto& target, const std::string& value) {
    const auto& choices = target.choices;
    try {
        if (!choices.empty() && std::find(choices.begin(), choices.end(), value) == choices.end()) {
            throw BadValue{list_choices(choices)};
        }
        target.bind(value);
    } catch (const BadValue& bad) {
        throw misuse(fmt::format("{} must be {}, not {}", target.name, bad.expected, quoted_name(value)),
                     suggest(value, choices));
    }
}

Failure missing_value(const Option& option) {
    const std::string value = option.choices.empty() ? std::string(option.value) : list_choices(option.choices);
    return misuse(fmt::format("{} needs a value: {}", option.name, value));
}

class OptionParser {
public:
    OptionParser(const Usage& usage, Words words) : words_(std::move(words)) {
        app_.allow_extras()->allow_windows_style_options(false)->set_help_flag();
        for (const OptionGroup& group : usage.groups) {
            for (const Option& option : group.options) declare(option);
        }
    }

    // Returns the words that belong to no option.
    Words parse() {
        try {
            app_.parse(Words(words_.rbegin(), words_.rend()));
        } catch (const CLI::ParseError& error) {
            const std::string last = words_.back().substr(0, words_.back().find('='));
            for (const auto& [option, found] : options_) {
                if (last == option->name || last == option->short_name) throw missing_value(*option);
            }
            throw misuse(error.what());
        }
        Words rest = app_.remaining();
        for (const std::string& word : rest) {
            if (word.size() > 1 && word[0] == '-') throw unknown_option(word);
        }
        for (const auto& [option, found] : options_) {
            if (found == nullptr) continue;
            for (const std::string& value : found->results()) apply(*option, value);
        }
        return rest;
    }

    void check_required() const {
        for (const auto& [option, found] : options_) {
            if (!option->required || (found != nullptr && found->count() > 0)) continue;
            const std::string_view name = option->short_name.empty() ? option->name : option->short_name;
            throw misuse(fmt::format("{} {} is missing", name, option->value));
        }
    }

private:
    // Declaring every option would be a quarter of a tiny program's work, so CLI11 hears only of those that may be
    // here.
    void declare(const Option& option) {
        const auto may_name = [&](const std::string& word) {
            return word.starts_with("--") ? word.starts_with(option.name) : word.starts_with('-');
        };
        if (std::none_of(words_.begin(), words_.end(), may_name)) {
            options_.emplace_back(&option, nullptr);
            return;
        }
        std::string names(option.name);
        if (!option.short_name.empty()) names += fmt::format(",{}", option.short_name);
        CLI::Option* found = option.value.empty() ? app_.add_flag(names) : app_.add_option(names);
        options_.emplace_back(&option, found->take_all());
    }

    static void apply(const Option& option, const std::string& value) {
        if (option.value.empty()) {
            if (value != "true") throw misuse(fmt::format("{} takes no value", option.name));
        } else if (value.empty() || value.starts_with("--")) {
            throw missing_value(option);
        }
        store(option, value);
    }

    [[nodiscard]] Failure unknown_option(const std::string& word) const {
        const std::string name = word.substr(0, word.find('='));
        std::vector<std::string_view> names = {"--help"};
        for (const auto& [option, found] : options_) names.push_back(option->name);
        return misuse("there is no option " + quoted_name(name), suggest(name, names));
    }

    Words words_;
    CLI::App app_;
    std::vector<std::pair<const Option*, CLI::Option*>> options_;
};

void store_positionals(const Usage& usage, const Words& words) {
    auto word = words.begin();
    for (const Positional& positional : usage.positionals) {
        if (word == words.end() && positional.required) throw misuse(fmt::format("{} is missing", positional.name));
        for (bool first = true; word != words.end() && (first || positional.repeated); first = false) {
            store(positional, *word++);
        }
    }
    if (word != words.end()) throw misuse("one argument too many: " + quoted_name(*word));
}

}  // namespace

Request parse_arguments(const Usage& usage, std::span<const std::string> arguments) {
    if (usage.raw_arguments) {
        for (const std::string& argument : arguments) usage.raw_arguments(argument);
        return Request::Run;
    }
    const auto dashes = std::find(arguments.begin(), arguments.end(), "--");
    const auto asks_for_help = [](const std::string& word) { return word == "--help" || word == "-h"; };
    if (std::any_of(arguments.begin(), dashes, asks_for_help)) return Request::Help;

    OptionParser options(usage, {arguments.begin(), dashes});
    Words positionals = options.parse();
    if (dashes != arguments.end()) {
        std::for_each(dashes + 1, arguments.end(), usage.after_dashes ? usage.after_dashes : bind_list(positionals));
    }
    store_positionals(usage, positionals);
    options.check_required();
    return Request::Run;
}

}  // namespace damips::cli
