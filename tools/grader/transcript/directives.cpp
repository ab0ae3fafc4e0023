#include "tools/grader/transcript/directives.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <charconv>
#include <limits>

#include "emulator/text/text.hpp"

namespace damips::notation {
namespace {

constexpr std::array<std::string_view, 6> directive_names = {"about", "args", "exit", "hint", "set", "unfinished"};

// A number too large to hold reads as the largest.
std::optional<unsigned> whole_number(std::string_view text) {
    unsigned value = std::numeric_limits<unsigned>::max();
    const char* end = text.data() + text.size();
    if (text.empty() || std::from_chars(text.data(), end, value).ptr != end) return std::nullopt;
    return value;
}

void reject_unknown(LineScanner& line, std::string_view name, Span span) {
    if (name == "damips") {
        line.fail(span, {"second-transcript", "a second transcript starts here"},
                  "keep each transcript in a file of its own");
        return;
    }
    if (name.find("\u00a0") != std::string_view::npos) {
        line.fail(span, {"no-break-space", "this line has a no-break space"}, "type a plain one");
        return;
    }
    Speller speller(name);
    for (const std::string_view known : directive_names) speller.offer(known);
    line.fail(span,
              name.empty() ? Message{"missing-directive", "expected a directive after `%%`"}
                           : Message{"unknown-transcript-directive", "unknown directive {}", Quoted{name}},
              speller.best().empty() ? "the directives are `exit`, `args`, `set`, `unfinished`, `about` and `hint`; "
                                       "a comment starts `%% #`\n"
                                       "for output that starts with %%, write {{\"%%\"}}"
                                     : respell(name, speller.best()));
}

}  // namespace

bool accept_version_words(LineScanner& line) {
    for (const std::string_view word : std::array<std::string_view, 3>{directive, "damips", "transcript"}) {
        line.skip_blanks();
        if (!line.accept(word)) return false;
    }
    line.skip_blanks();
    return true;
}

void parse_version(LineScanner& line) {
    const std::string help = fmt::format("a transcript starts with `%% damips transcript {}`", transcript_version);
    const Span whole = line.rest_span();
    if (!accept_version_words(line)) return line.fail(whole, {"not-a-transcript", "this is not a transcript"}, help);
    const auto version = whole_number(line.rest());
    if (!version || *version == 0)
        return line.fail(line.rest_span(), {"missing-version", "expected the format's version"}, help);
    if (*version <= transcript_version) return;
    line.fail(line.rest_span(),
              {"transcript-version", "this transcript has version {}, but this damips reads only up to version {}",
               Quoted{line.rest()}, transcript_version},
              "use a newer damips");
}

// directive = "#" text | "exit" number | "args" { argument } | "unfinished" | "set" name value
//           | "about" text | "hint" text
void DirectiveParser::parse(LineScanner& line) {
    line.skip_blanks();
    if (line.accept("#")) return;
    const std::size_t start = line.position();
    const std::string_view name = line.word();
    const Span span = line.span_from(start);
    if (std::find(directive_names.begin(), directive_names.end(), name) == directive_names.end()) {
        return reject_unknown(line, name, span);
    }
    if (name == "set") return setting(line);
    if (name == "about") return append_words(line, span, transcript_.about);
    if (name == "hint") return append_words(line, span, transcript_.exchanges.back().hint);
    if (!seen_.emplace(name).second) return line.fail(span, {"given-twice", "{} is given twice", Quoted{name}});
    if (name != "args" && seen_.contains("exit") && seen_.contains("unfinished")) {
        return line.fail(span, {"unfinished-with-exit", "an unfinished transcript cannot have an exit status"});
    }
    line.skip_blanks();
    if (name == "exit") return exit_status(line);
    if (name == "args") return arguments(line);
    transcript_.facts.unfinished = true;
    if (!line.done()) line.fail(line.rest_span(), {"unfinished-with-value", "`unfinished` takes no value"});
}

void DirectiveParser::append_words(LineScanner& line, Span name, std::string& lines) {
    constexpr std::size_t longest = 2000;
    line.skip_blanks();
    if (line.done()) return line.fail(name, {"missing-words", "expected the words to show when the test fails"});
    if (lines.size() + line.rest().size() > longest) {
        return line.fail(name, {"too-many-words", "these words come to more than {} bytes", longest});
    }
    lines.append(line.rest()) += '\n';
}

void DirectiveParser::setting(LineScanner& line) {
    line.skip_blanks();
    const Span span = line.rest_span();
    const std::string_view name = line.word();
    line.skip_blanks();
    const std::string problem = apply_setting(transcript_.settings, name, line.rest());
    if (!problem.empty()) return line.fail(span, {"bad-setting", "{}", problem});
    if (name != "tidy" && !seen_.emplace(name).second) line.fail(span, {"set-twice", "{} is set twice", Quoted{name}});
}

void DirectiveParser::exit_status(LineScanner& line) {
    const auto status = whole_number(line.rest());
    if (!status || *status > 255)
        return line.fail(line.rest_span(), {"bad-exit-status", "an exit status is a number from 0 to 255"});
    transcript_.facts.exit_status = static_cast<int>(*status);
    transcript_.exit_span = line.rest_span();
}

// argument = string | word
void DirectiveParser::arguments(LineScanner& line) {
    for (; !line.done(); line.skip_blanks()) {
        const std::size_t start = line.position();
        const bool quoted = line.rest().starts_with('"');
        std::string argument = quoted ? line.quoted().value_or("") : std::string(line.word());
        if (quoted ? !line.word().empty() : argument.find('"') != std::string::npos) {
            return line.fail(line.span_from(start), {"partly-quoted-argument", "quotes must enclose a whole argument"});
        }
        transcript_.facts.arguments.push_back(std::move(argument));
    }
}

}  // namespace damips::notation
