// The transcript parser. Each line is parsed alone, so one run reports a mistake on every line that has one.
#include <algorithm>

#include "emulator/isa/text.hpp"
#include "tools/grader/transcript/directives.hpp"
#include "tools/grader/transcript/transcript.hpp"

namespace damips {
namespace notation {
namespace {

constexpr std::size_t most_errors = 1000;

struct Marker {
    enum class Kind { Bytes, NoNewline, EndOfInput };

    Kind kind = Kind::Bytes;
    std::string bytes{};
    Span span{};
};

void reject_marker(LineScanner& line, std::string_view name, Span span) {
    Speller speller(name);
    speller.offer(no_newline);
    speller.offer(end_of_input);
    line.fail(span, "unknown marker " + quoted_name(name),
              speller.best().empty() ? R"(the markers are {{"text"}}, {{no newline}} and {{end of input}})"
                                       "\nfor the braces themselves, write {{\"{{\"}}"
                                     : "did you mean {{" + speller.best() + "}}?");
}

// marker = "{{" ( string | "no newline" | "end of input" ) "}}"
// The last two end their line.
std::optional<Marker> parse_marker(LineScanner& line) {
    const std::size_t start = line.position();
    line.accept(open_marker);
    const Span opening = line.span_from(start);
    line.skip_blanks();
    std::optional<std::string> bytes;
    std::string_view name;
    if (line.rest().starts_with('"')) {
        bytes = line.quoted();
        if (!bytes) return std::nullopt;
        line.skip_blanks();
    } else {
        name = trim_end(line.take(line.rest().find(close_marker)));
    }
    if (!line.accept(close_marker)) {
        line.fail(opening, "this `{{` has no `}}`", R"(for the braces themselves, write {{"{{"}})");
        return std::nullopt;
    }
    const Span span = line.span_from(start);
    if (bytes) return Marker{.bytes = std::move(*bytes), .span = span};
    if (name != no_newline && name != end_of_input) {
        reject_marker(line, name, span);
    } else if (!line.done()) {
        line.fail(line.rest_span(), "nothing may follow {{" + std::string(name) + "}} on its line");
    } else {
        return Marker{.kind = name == no_newline ? Marker::Kind::NoNewline : Marker::Kind::EndOfInput, .span = span};
    }
    return std::nullopt;
}

// The length of the text before the first marker or input.
std::size_t plain_size(std::string_view text) {
    const auto opens = [](char first, char second) { return first == second && (first == '{' || first == '<'); };
    return static_cast<std::size_t>(std::adjacent_find(text.begin(), text.end(), opens) - text.begin());
}

class ConsoleParser {
public:
    explicit ConsoleParser(std::vector<ExpectedExchange>& exchanges) : exchanges_(exchanges) {}

    // console-line = { text | marker } [ input ]
    void parse(LineScanner& line) {
        while (!line.done()) {
            const std::size_t start = line.position();
            if (line.rest().starts_with(open_input)) return input(line);
            if (!line.rest().starts_with(open_marker)) {
                const std::string_view text = line.take(plain_size(line.rest()));
                print(text, line.span_from(start));
                continue;
            }
            const std::optional<Marker> marker = parse_marker(line);
            if (!marker || marker->kind == Marker::Kind::NoNewline) return;
            if (marker->kind == Marker::Kind::EndOfInput) return read(line, Cue::EndOfInput, "", marker->span);
            print(marker->bytes, marker->span);
        }
        print("\n", {0, line.rest_span().offset, 1});
    }

private:
    // input = "<<" { text | marker } ">>"
    void input(LineScanner& line) {
        const Span span = line.rest_span();
        line.accept(open_input);
        if (!line.accept_ending(close_input)) {
            return line.fail(span, "typed input must end its line, with `>>`",
                             R"(for output that holds <<, write {{"<<"}})");
        }
        std::string typed;
        bool newline = true;
        for (;;) {
            typed += line.take(line.rest().find(open_marker));
            if (line.done()) break;
            const std::optional<Marker> marker = parse_marker(line);
            if (!marker) return;
            if (marker->kind == Marker::Kind::EndOfInput) {
                return line.fail(marker->span, "the end of input is not typed", "write it without << and >>");
            }
            newline = marker->kind != Marker::Kind::NoNewline;
            typed += marker->bytes;
        }
        if (typed.find('\n') != std::string::npos) {
            return line.fail(span, "typed input is one line", "give each line its own << and >>");
        }
        if (newline) typed += '\n';
        if (typed.empty()) return line.fail(span, "nothing is typed here", "did you mean {{end of input}}?");
        read(line, Cue::Line, std::move(typed), span);
    }

    void read(LineScanner& line, Cue cue, std::string typed, Span span) {
        const ExpectedExchange& last = exchanges_.back();
        if (last.cue == Cue::EndOfInput) {
            return line.fail(span, "input has already ended", "mark only the first read that finds its end");
        }
        if (cue == Cue::Line && last.cue == Cue::Line && !last.input.ends_with('\n')) {
            return line.fail(span, "nothing can be typed after a line that has no newline");
        }
        exchanges_.push_back({.cue = cue, .input = std::move(typed), .span = span});
    }

    // Neighbouring verbatim pieces join, so that plain output costs no more memory than its bytes.
    void print(std::string_view text, Span span) {
        if (text.empty()) return;
        std::vector<Piece>& pieces = exchanges_.back().output;
        if (!pieces.empty() && span.length == text.size()) {
            Piece& last = pieces.back();
            if (last.span.length == last.text.size() && last.span.offset + last.span.length == span.offset) {
                last.text += text;
                last.span.length += span.length;
                return;
            }
        }
        pieces.push_back({std::string(text), span});
    }

    std::vector<ExpectedExchange>& exchanges_;
};

class Lines {
public:
    Lines(const SourceFile& file, std::vector<Diagnostic>& diagnostics) : file_(file), diagnostics_(diagnostics) {}

    [[nodiscard]] LineScanner at(std::uint32_t number) const {
        return {file_.line_text(number), file_.line_start(number), diagnostics_};
    }

    // The first line with text; the last line when none has any.
    [[nodiscard]] std::uint32_t first() const {
        std::uint32_t number = 1;
        while (number < file_.line_count() && at(number).done()) ++number;
        return number;
    }

private:
    const SourceFile& file_;
    std::vector<Diagnostic>& diagnostics_;
};

// transcript = version { directive | console-line }
void parse_lines(Transcript& transcript, std::vector<Diagnostic>& diagnostics) {
    const SourceFile& file = transcript.sources.front();
    const Lines lines(file, diagnostics);
    const std::uint32_t first = lines.first();
    LineScanner version = lines.at(first);
    transcript.exchanges.push_back({.span = version.rest_span()});
    parse_version(version);
    if (!diagnostics.empty()) return;

    DirectiveParser directives(transcript);
    ConsoleParser console(transcript.exchanges);
    std::uint32_t unparsed = first + 1;  // Blank lines wait here until a console line shows that they are not the last.
    for (std::uint32_t number = first + 1; number <= file.line_count() && diagnostics.size() < most_errors; ++number) {
        LineScanner line = lines.at(number);
        if (line.accept(directive)) {
            directives.parse(line);
        } else if (!line.done()) {
            for (; unparsed <= number; ++unparsed) {
                LineScanner waiting = lines.at(unparsed);
                if (!waiting.accept(directive)) console.parse(waiting);
            }
        }
    }
}

}  // namespace
}  // namespace notation

ParsedTranscript parse_transcript(SourceFile file, const MatchSettings& defaults) {
    ParsedTranscript parsed;
    parsed.transcript.settings = defaults;
    parsed.transcript.sources.push_back(std::move(file));
    notation::parse_lines(parsed.transcript, parsed.diagnostics);
    return parsed;
}

bool looks_like_transcript(const SourceFile& file) {
    std::vector<Diagnostic> none;
    const notation::Lines lines(file, none);
    notation::LineScanner line = lines.at(lines.first());
    return notation::accept_version_words(line);
}

}  // namespace damips
