// Errors are data. The assembler, the machine and the checks make them; one renderer turns them into text.
#pragma once

#include <fmt/format.h>
#include <cstddef>

#include <functional>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "emulator/text/source.hpp"

namespace damips {

enum class Severity { Error, Warning };

struct Note {
    Span span;  // May be nowhere.
    std::string message;
};

// A name in a message. The sentence shows it as quoted_name() does, and the argument is the name itself.
struct Quoted {
    std::string_view name;
};

// What went wrong: as an id and arguments for code, and as a sentence for people. No code reads the sentence.
struct Message {
    Message() = default;

    // Such as {"undefined-label", "there is no label {}", Quoted{name}}. `kind` must be a literal.
    template <class... Arguments>
    Message(std::string_view kind, fmt::format_string<const Arguments&...> wording, const Arguments&... values)
        : id(kind), arguments{argument_of(values)...}, text(fmt::format(wording, values...)) {}

    std::string_view id;
    std::vector<std::string> arguments;
    std::string text;

private:
    static std::string argument_of(const Quoted& value) { return std::string(value.name); }
    static std::string argument_of(const auto& value) { return fmt::format("{}", value); }
};

enum class Limit : std::uint8_t { Steps, Output, EofReads, Stack, Data, Text, Source, Nesting };

// Such as "max-steps".
std::string_view name_of(Limit limit);

// A change to the source that would mend a mistake. A span of no length is an insertion.
struct SuggestedEdit {
    Span span;
    std::string replacement;
};

struct Diagnostic {
    Severity severity = Severity::Error;
    Span span{};  // May be nowhere.
    Message message{};
    std::vector<Note> notes{};
    std::string help{};            // May have several lines. It never says how to change a setting.
    std::optional<Limit> limit{};  // The one that was met.
    std::vector<SuggestedEdit> edits{};
};

// What a front end's user calls a limit, such as "--max-steps". Empty for one that the user cannot change.
using LimitNamer = std::function<std::string(Limit)>;

struct RenderOptions {
    bool colour = false;
    std::size_t most = 20;  // Of errors, and of warnings. The rest are counted.
    LimitNamer name_limit{};
};

// The diagnostic's help, and then how to raise its limit.
std::string help_for(const Diagnostic& diagnostic, const LimitNamer& name_limit);

// Such as "sum.s:14: there is no label `x`", or nothing.
std::string first_error(std::span<const Diagnostic> diagnostics, const Sources& sources);

// Lines that end in a newline. Users' text in them is made printable, and long source lines are clipped.
std::string render(const Diagnostic& diagnostic, const Sources& sources, const RenderOptions& options = {});
std::string render(std::span<const Diagnostic> diagnostics, const Sources& sources, const RenderOptions& options = {});

bool has_errors(std::span<const Diagnostic> diagnostics);

}  // namespace damips

template <>
struct fmt::formatter<damips::Quoted> : fmt::formatter<fmt::string_view> {
    fmt::format_context::iterator format(const damips::Quoted& value, fmt::format_context& context) const;
};
