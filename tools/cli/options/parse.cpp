// The one file that sees CLI11. It parses and checks the command line as a Usage describes it, and we word its
// refusals.

#include "tools/cli/options/parse.hpp"

#include <fmt/core.h>

#include <CLI/CLI.hpp>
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

Failure missing_value(const Option& option) {
    const std::string value = option.choices.empty() ? std::string(option.value) : list_choices(option.choices);
    return misuse(fmt::format("{} needs a value: {}", option.name, value));
}

// A last NUL, which no real argument can hold, marks a word to be taken as it is: one such as [a,b], which CLI11 would
// take for a list, and one such as -x after "--".
std::string shielded(const std::string& word, bool after_dashes) {
    return word.starts_with('[') || (after_dashes && word.starts_with('-')) ? word + '\0' : word;
}

std::string unshielded(const std::string& word) { return word.substr(0, word.find('\0')); }

class Parser {
public:
    // `before_dashes` is the part of the command line in which a word can be an option.
    Parser(const Usage& usage, std::span<const std::string> before_dashes)
        : usage_(usage), before_dashes_(before_dashes) {
        app_.allow_extras()->allow_windows_style_options(false)->set_help_flag();
        for (const Positional& positional : usage.positionals) declare(positional);
        for (const OptionGroup& group : usage.groups) {
            for (const Option& option : group.options) {
                if (option.required || may_be_named(option)) declare(option);
            }
        }
    }

    void parse(std::span<const std::string> words) {
        Words reversed;
        for (std::size_t i = words.size(); i-- > 0;) reversed.push_back(shielded(words[i], i > before_dashes_.size()));
        try {
            app_.parse(std::move(reversed));
        } catch (const BadValue& bad) {
            throw bad_value(bad.expected);
        } catch (const CLI::ValidationError&) {
            throw bad_value(list_choices(*current_.choices));
        } catch (const CLI::ParseError& error) {
            refuse_missing_value(words);
            refuse_extras();
            refuse_missing();
            throw misuse(error.what());
        }
        refuse_extras();
    }

private:
    // Declaring every option would be a quarter of a tiny program's work, so CLI11 hears only of those that may be
    // here.
    [[nodiscard]] bool may_be_named(const Option& option) const {
        return std::any_of(before_dashes_.begin(), before_dashes_.end(), [&](const std::string& word) {
            return word.starts_with("--") ? word.starts_with(option.name)
                                          : word.starts_with('-') && !option.short_name.empty();
        });
    }

    void declare(const Option& option) {
        std::string names(option.name);
        if (!option.short_name.empty()) names += fmt::format(",{}", option.short_name);
        CLI::Option* declared = option.value.empty() ? app_.add_flag(names) : app_.add_option(names);
        declared->trigger_on_parse()->each([&option](const std::string& value) {
            if (option.value.empty()) {
                if (value != "true") throw misuse(fmt::format("{} takes no value", option.name));
            } else if (value.empty() || value.starts_with("--")) {
                throw missing_value(option);
            }
        });
        bind(*declared, option);
        const std::string_view name = option.short_name.empty() ? option.name : option.short_name;
        if (option.required) required_.emplace_back(declared->required(), fmt::format("{} {}", name, option.value));
    }

    // These are bound after the options. A misspelt option may have left its value among them, so that is named first.
    void declare(const Positional& positional) {
        CLI::Option* declared = app_.add_option("positional" + std::to_string(&positional - usage_.positionals.data()));
        if (positional.repeated) declared->expected(1, -1)->allow_extra_args()->take_all();
        declared->each([this](const std::string& value) {
            refuse_unknown_options(app_.remaining());
            refuse_unknown_options({value});  // CLI11 takes -5 for a positional.
        });
        bind(*declared, positional);
        if (positional.required) required_.emplace_back(declared->required(), positional.name);
    }

    // For an Option or a Positional.
    void bind(CLI::Option& declared, const auto& target) {
        declared.each([this, &target](const std::string& value) {
            current_ = {target.name, &target.choices, unshielded(value)};
        });
        if (!target.choices.empty()) declared.check(CLI::IsMember(Words(target.choices.begin(), target.choices.end())));
        declared.each([this, &target](const std::string&) { target.bind(current_.value); });
    }

    [[nodiscard]] Failure bad_value(const std::string& expected) const {
        return misuse(fmt::format("{} must be {}, not {}", current_.name, expected, quoted_name(current_.value)),
                      suggest(current_.value, *current_.choices));
    }

    // Only the last word can lack its value.
    void refuse_missing_value(std::span<const std::string> words) const {
        if (words.empty() || words.size() != before_dashes_.size()) return;
        const std::string_view last = std::string_view(words.back()).substr(0, words.back().find_last_not_of('=') + 1);
        for (const OptionGroup& group : usage_.groups) {
            for (const Option& option : group.options) {
                const bool named = !last.empty() && (last == option.name || last == option.short_name);
                if (named && !option.value.empty()) throw missing_value(option);
            }
        }
    }

    void refuse_unknown_options(const Words& words) const {
        for (const std::string& word : words) {
            if (word.size() < 2 || !word.starts_with('-') || word.ends_with('\0') || word == "--") continue;
            const std::string name = word.substr(0, word.find('='));
            std::vector<std::string_view> names = {"--help"};
            for (const OptionGroup& group : usage_.groups) {
                for (const Option& option : group.options) names.push_back(option.name);
            }
            throw misuse("there is no option " + quoted_name(name), suggest(name, names));
        }
    }

    void refuse_extras() const {
        Words extras = app_.remaining();
        std::erase(extras, "--");
        refuse_unknown_options(extras);
        if (!extras.empty()) throw misuse("one argument too many: " + quoted_name(unshielded(extras.front())));
    }

    void refuse_missing() const {
        for (const auto& [declared, name] : required_) {
            if (declared->count() == 0) throw misuse(name + " is missing");
        }
    }

    // The value that CLI11 is checking or binding.
    struct Current {
        std::string_view name;
        const std::vector<std::string_view>* choices = nullptr;
        std::string value;
    };

    const Usage& usage_;
    std::span<const std::string> before_dashes_;
    CLI::App app_;
    std::vector<std::pair<const CLI::Option*, std::string>> required_;
    Current current_;
};

}  // namespace

Request parse_arguments(const Usage& usage, std::span<const std::string> arguments) {
    if (usage.raw_arguments) {
        for (const std::string& argument : arguments) usage.raw_arguments(argument);
        return Request::Run;
    }
    const auto dashes = std::find(arguments.begin(), arguments.end(), "--");
    const auto asks_for_help = [](const std::string& word) { return word == "--help" || word == "-h"; };
    if (std::any_of(arguments.begin(), dashes, asks_for_help)) return Request::Help;

    const std::span<const std::string> before_dashes(arguments.begin(), dashes);
    Parser(usage, before_dashes).parse(usage.after_dashes ? before_dashes : arguments);
    if (usage.after_dashes && dashes != arguments.end()) std::for_each(dashes + 1, arguments.end(), usage.after_dashes);
    return Request::Run;
}

}  // namespace damips::cli
