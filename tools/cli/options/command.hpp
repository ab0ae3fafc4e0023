// A command line as data. The parser and the help are made from it, so a command states each option once.
#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

namespace damips::cli {

// Stores a value that the user typed. It throws BadValue for one that it cannot take.
using Binding = std::function<void(const std::string& value)>;

struct BadValue {
    std::string expected;  // Such as "a whole number".
};

Binding bind_flag(bool& target);
Binding bind_text(std::string& target);
Binding bind_list(std::vector<std::string>& target);
Binding bind_count(std::uint64_t& target);  // With an optional K, M or G for thousands, millions or billions.

// For other bindings. A size may end in K, M or G, for powers of 1024; an address may be hexadecimal.
std::uint64_t parse_count(std::string_view text, std::uint64_t most);
std::uint64_t parse_size(std::string_view text, std::uint64_t most);
std::uint32_t parse_address(std::string_view text);

// "a, b or c".
std::string list_choices(const std::vector<std::string_view>& choices);

struct Option {
    std::string_view name;          // Such as "--output".
    std::string_view short_name{};  // Such as "-o".
    std::string_view value{};       // The value's name, such as "FILE". A flag has none.
    std::vector<std::string_view> choices{};
    std::string help;
    bool required = false;
    Binding bind;  // Called for each use of the option.
};

struct OptionGroup {
    std::string_view title;
    std::vector<Option> options;
};

struct Positional {
    std::string_view name;  // Such as "FILE".
    std::vector<std::string_view> choices{};
    std::string help;
    bool required = true;
    bool repeated = false;  // Takes all that are left, so it comes last.
    Binding bind;
};

struct Example {
    std::string_view command;  // What follows "damips ".
    std::string_view purpose;
};

struct Usage {
    std::string_view details{};  // A paragraph to follow the summary.
    std::vector<Positional> positionals{};
    Binding after_dashes{};   // Takes each argument after "--". Without it, those are positionals.
    Binding raw_arguments{};  // Takes every argument unparsed, for a command that imitates another program.
    std::vector<OptionGroup> groups{};
    std::vector<Example> examples{};
};

// A command keeps its settings as members: usage() binds them, the parser fills them in, and run() acts on them.
class Command {
public:
    virtual ~Command() = default;
    virtual Usage usage() = 0;
    virtual int run() = 0;  // Returns the exit status, or throws Failure.
};

// What is known of a command without building it.
struct CommandInfo {
    std::string_view name;
    std::string_view summary;
    std::unique_ptr<Command> (*make)();
    bool chosen_by_program_name = false;  // Also runs when the program itself is called by this name.
};

template <typename Kind>
std::unique_ptr<Command> make_command() {
    return std::make_unique<Kind>();
}

}  // namespace damips::cli
