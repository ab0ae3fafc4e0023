// The transcript parser. Each line is parsed alone, so one run reports a mistake on every line that has one.
#include <algorithm>
#include <set>

#include "emulator/text/text.hpp"
#include "tools/grader/transcript/directives.hpp"
#include "tools/grader/transcript/markers.hpp"
#include "tools/grader/transcript/plan.hpp"

namespace damips {
namespace notation {
namespace {

constexpr std::size_t most_errors = 1000;

// The length of the text before the first marker or input.
std::size_t plain_size(std::string_view text) {
    const auto opens = [](char first, char second) { return first == second && (first == '{' || first == '<'); };
    return static_cast<std::size_t>(std::adjacent_find(text.begin(), text.end(), opens) - text.begin());
}

// Whether a line that holds the marker ends in a newline of its own.
bool makes_a_line(const Marker& marker) {
    const Piece::Kind kind = marker.piece.kind;
    return marker.kind == Marker::Kind::Output &&
           (kind == Piece::Kind::Text || kind == Piece::Kind::AnyInLine || kind == Piece::Kind::Pattern);
}

class ConsoleParser {
public:
    ConsoleParser(Transcript& transcript, std::vector<Diagnostic>& diagnostics)
        : transcript_(transcript), exchanges_(transcript.exchanges), diagnostics_(diagnostics) {}

    // console-line = { text | marker } [ input ]
    void parse(LineScanner& line) {
        bool newline = line.done();
        while (!line.done()) {
            const std::size_t start = line.position();
            if (line.rest().starts_with(open_input)) return input(line);
            if (!line.rest().starts_with(open_marker)) {
                const std::string_view text = line.take(plain_size(line.rest()));
                print(text, line.span_from(start));
                newline = true;
                continue;
            }
            std::optional<Marker> marker = parse_marker(line);
            if (!marker || marker->kind == Marker::Kind::NoNewline) return;
            if (marker->kind == Marker::Kind::EndOfInput) return read(line, Cue::EndOfInput, "", marker->piece.span);
            newline |= makes_a_line(*marker);
            exchanges_.back().may_end |= marker->kind == Marker::Kind::MayEnd;
            if (marker->kind == Marker::Kind::Output) expect(line, std::move(marker->piece));
        }
        if (newline) print("\n", {0, line.rest_span().offset, 1});
    }

    void end_exchange() {
        if (open_.empty()) return;
        diagnostics_.push_back({.span = open_.back(),
                                .message = {"unclosed-optional", "this {{{{optional}}}} has no {{{{end}}}}"},
                                .help = "an optional part ends before the next read"});
        open_.clear();
    }

private:
    void expect(LineScanner& line, Piece piece) {
        if (piece.kind == Piece::Kind::Text) return print(piece.text, piece.span);
        if (piece.kind == Piece::Kind::Optional) open_.push_back(piece.span);
        if (piece.kind == Piece::Kind::End) {
            if (open_.empty()) return line.fail(piece.span, {"stray-end", "this {{{{end}}}} has no {{{{optional}}}}"});
            open_.pop_back();
        }
        if (!piece.capture.empty() && !captured_.contains(piece.capture)) {
            if (piece.must_differ)
                return line.fail(piece.span, {"not-captured", "{} is not captured yet", Quoted{piece.capture}});
            captured_.insert(piece.capture);
            transcript_.capture_names.push_back(piece.capture);
        }
        exchanges_.back().output.push_back(std::move(piece));
    }

    // input = "<<" { text | marker } ">>"
    void input(LineScanner& line) {
        const Span span = line.rest_span();
        const std::string_view written = line.rest();
        line.accept(open_input);
        if (!line.accept_ending(close_input)) {
            return line.fail(span, {"unclosed-input", "typed input must end its line, with `>>`"},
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
                return line.fail(marker->piece.span, {"typed-end-of-input", "the end of input is not typed"},
                                 "write it without << and >>");
            }
            if (marker->piece.kind != Piece::Kind::Text || marker->kind == Marker::Kind::MayEnd) {
                return line.fail(marker->piece.span,
                                 {"marker-in-input", "this marker is for output; typed input is exact"});
            }
            newline = marker->kind != Marker::Kind::NoNewline;
            typed += marker->piece.text;
        }
        if (typed.find('\n') != std::string::npos) {
            return line.fail(span, {"input-of-several-lines", "typed input is one line"},
                             "give each line its own << and >>");
        }
        if (newline) typed += '\n';
        if (typed.empty())
            return line.fail(span, {"empty-input", "nothing is typed here"},
                             {"did you mean {{end of input}}?", written, "{{end of input}}"});
        read(line, Cue::Line, std::move(typed), span);
    }

    void read(LineScanner& line, Cue cue, std::string typed, Span span) {
        end_exchange();
        const ExpectedExchange& last = exchanges_.back();
        if (last.cue == Cue::EndOfInput) {
            return line.fail(span, {"input-after-end", "input has already ended"},
                             "mark only the first read that finds its end");
        }
        if (cue == Cue::Line && last.cue == Cue::Line && !last.input.ends_with('\n')) {
            return line.fail(span,
                             {"input-after-unended-line", "nothing can be typed after a line that has no newline"});
        }
        exchanges_.push_back({.cue = cue, .input = std::move(typed), .span = span});
    }

    // Neighbouring verbatim pieces join, so that plain output costs no more memory than its bytes.
    void print(std::string_view text, Span span) {
        if (text.empty()) return;
        std::vector<Piece>& pieces = exchanges_.back().output;
        if (!pieces.empty() && pieces.back().kind == Piece::Kind::Text && span.length == text.size()) {
            Piece& last = pieces.back();
            if (last.span.length == last.text.size() && last.span.offset + last.span.length == span.offset) {
                last.text += text;
                last.span.length += span.length;
                return;
            }
        }
        pieces.push_back({std::string(text), span});
    }

    Transcript& transcript_;
    std::vector<ExpectedExchange>& exchanges_;
    std::vector<Diagnostic>& diagnostics_;
    std::vector<Span> open_;  // The optional parts that have no end yet.
    std::set<std::string> captured_;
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
    ConsoleParser console(transcript, diagnostics);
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
    console.end_exchange();
}

}  // namespace
}  // namespace notation

ParsedTranscript parse_transcript(SourceFile file, const MatchSettings& defaults) {
    ParsedTranscript parsed;
    parsed.transcript.settings = defaults;
    parsed.transcript.sources.push_back(std::move(file));
    notation::parse_lines(parsed.transcript, parsed.diagnostics);
    if (parsed.ok()) matching::plan_exchanges(parsed.transcript);
    return parsed;
}

bool looks_like_transcript(const SourceFile& file) {
    std::vector<Diagnostic> none;
    const notation::Lines lines(file, none);
    notation::LineScanner line = lines.at(lines.first());
    return notation::accept_version_words(line);
}

}  // namespace damips
