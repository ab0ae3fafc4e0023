// A transcript says what a program should do on its console. docs/transcripts.md gives the format.
#pragma once

#include <cstdint>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "emulator/text/diagnostic.hpp"
#include "tools/grader/transcript/console.hpp"
#include "tools/grader/transcript/settings.hpp"

namespace damips {

constexpr unsigned transcript_version = 1;
constexpr std::string_view transcript_extension = ".transcript";

namespace matching {
struct Plan;
}

// A run of expected output from one place in the file. It stands there verbatim if its span is as long as its text.
struct Piece {
    enum class Kind { Text, AnyInLine, AnyText, Pattern, Optional, End, NotText, NotPattern, FreeText };

    std::string text{};  // For the other kinds, the marker as it is written.
    Span span{};
    Kind kind = Kind::Text;
    std::string argument{};  // A pattern's source, or the text that must not appear.
    std::string capture{};
    bool must_differ = false;
};

struct ExpectedExchange {
    Cue cue = Cue::Start;
    std::string input{};
    Span span{};  // Of the input's marker; for the first exchange, of the version line.
    std::vector<Piece> output{};
    bool may_end = false;
    std::string hint{};                            // The author's words for a failure here, as whole lines.
    std::shared_ptr<const matching::Plan> plan{};  // Null where the output is compared byte for byte.

    // Whether any piece is more than text, so that a recording cannot stand in for it.
    [[nodiscard]] bool has_markers() const;
    [[nodiscard]] std::string output_text() const;

    // Where a byte of output_text() is written. Past the end, the last piece, or else the marker.
    [[nodiscard]] Span span_at(std::size_t offset) const;
};

// Input that is all there from the start, as `< file` gives it. The transcript then has one exchange: the whole output.
struct Redirection {
    std::string input;
    std::string saved_output;  // The expected output before decoding, which a program may also print.
};

struct Transcript {
    Sources sources;  // The one file that the spans refer to.
    RunFacts facts;
    Span exit_span{};
    std::string about{};  // The author's words for any failure, as whole lines.
    MatchSettings settings{};
    std::vector<std::string> capture_names{};  // Each once, in the order of the file.
    std::vector<ExpectedExchange> exchanges;   // Never empty.
    std::optional<Redirection> redirection{};

    [[nodiscard]] const std::string& name() const { return sources.front().name(); }

    // The console of a run that passes, if no exchange has markers.
    [[nodiscard]] Console console() const;

    // All that is typed, as a pipe would carry it, and all that is printed.
    [[nodiscard]] std::string input() const;
    [[nodiscard]] std::string output() const;
};

struct ParsedTranscript {
    Transcript transcript;  // Must not be used unless ok(); its sources always serve to render the diagnostics.
    std::vector<Diagnostic> diagnostics;

    [[nodiscard]] bool ok() const { return !has_errors(diagnostics); }
};

ParsedTranscript parse_transcript(SourceFile file, const MatchSettings& defaults = {});

// For a pair of plain files. Nothing in them is a marker.
Transcript transcript_of_pair(const SourceFile& input, std::string output_name, std::string output_bytes,
                              const MatchSettings& settings);

// Whether a file opens with the version line of a transcript, of any version.
bool looks_like_transcript(const SourceFile& file);

// Valid UTF-8 that parses back to the same console and facts. A comment, if given, goes at the end.
std::string write_transcript(const Console& console, const RunFacts& facts, std::string_view comment = {});

}  // namespace damips
