// A failure reads: what happened and where in the transcript, the lines that differ, the likely cause, and how the
// run ended.
#include "tools/grader/transcript/report.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "emulator/text/text.hpp"
#include "tools/grader/transcript/diff.hpp"
#include "tools/grader/transcript/hints.hpp"
#include "tools/grader/transcript/markers.hpp"
#include "tools/grader/transcript/notation.hpp"

namespace damips {
namespace {

std::string quote_input(std::string_view line) {
    constexpr std::size_t longest = 40;
    if (line.ends_with('\n')) line.remove_suffix(1);
    return notation::quote(line.substr(0, longest)) + (line.size() > longest ? "..." : "");
}

// Nothing for an empty text; its later lines are indented under the first.
std::string remark(std::string_view label, std::string_view text, const RenderOptions& options) {
    std::string lines;
    while (!text.empty()) {
        const std::string_view line = notation::take_line(text);
        const std::string start = lines.empty() ? std::string(label) : std::string(label.size(), ' ');
        lines += options.colour ? fmt::format("\x1b[1;36m{}\x1b[0m", start) : start;
        lines += printable(line.substr(0, line.find('\n'))) + '\n';
    }
    return lines;
}

// Output that a fault or a limit merely cut short would only bury the explanation.
bool diff_helps(const Outcome& outcome) {
    if (!outcome.mismatch) return false;
    const bool cut_short = outcome.mismatch->cause == Cause::NotFound ||
                           outcome.mismatch->actual_offset == outcome.console[outcome.mismatch->exchange].output.size();
    return !cut_short || outcome.verdict == Verdict::WrongOutput || !outcome.explanation;
}

// The transcript's line as it is written, up to any input.
std::string written_line(const Transcript& transcript, Span span) {
    const std::string_view file = transcript.sources.front().text();
    std::string_view line = file.substr(file.substr(0, span.offset).rfind('\n') + 1);
    line = line.substr(0, line.find_first_of("\r\n"));
    const std::size_t input = transcript.redirection ? std::string_view::npos : line.find(notation::open_input);
    return input == std::string_view::npos ? std::string(line) + '\n' : std::string(line.substr(0, input));
}

// That line as a program might print it, with "..." for what may vary. Empty if it spells out nothing.
std::string expected_line(const std::string& written) {
    std::vector<Diagnostic> none;
    notation::LineScanner line(std::string_view(written).substr(0, written.find('\n')), 0, none);
    std::string text;
    bool has_text = line.done();
    bool newline = written.ends_with('\n');
    while (!line.done()) {
        const std::string_view plain = line.take(line.rest().find(notation::open_marker));
        text += plain;
        has_text |= !plain.empty();
        const auto marker = line.done() ? std::nullopt : notation::parse_marker(line);
        if (!marker) continue;
        const Piece::Kind kind = marker->piece.kind;
        if (marker->kind != notation::Marker::Kind::Output) {
            newline &= marker->kind == notation::Marker::Kind::MayEnd;
        } else if (kind == Piece::Kind::Text) {
            text += marker->piece.text;
            has_text = true;
        } else if (kind == Piece::Kind::AnyInLine || kind == Piece::Kind::Pattern ||
                   (kind == Piece::Kind::AnyText && !text.empty())) {
            text += "...";
        }
    }
    return has_text ? text + (newline ? "\n" : "") : "";
}

std::string render_mismatch(const Transcript& transcript, const Console& console, const Mismatch& mismatch,
                            bool colour) {
    const ExpectedExchange& expected = transcript.exchanges[mismatch.exchange];
    const std::string& actual = console[mismatch.exchange].output;
    if (!expected.plan) return render_diff(expected.output_text(), actual, colour);
    if (lacks_message(transcript, mismatch)) return render_printed(actual);
    if (mismatch.cause != Cause::Differs && mismatch.cause != Cause::NotFound) {
        return render_excerpt("", actual, mismatch.actual_offset, colour);
    }
    const std::string written = written_line(transcript, expected.span_at(mismatch.expected_offset));
    const std::string line = transcript.redirection ? written : expected_line(written);
    const std::size_t offset = mismatch.actual_offset;
    return render_excerpt(line, actual,
                          mismatch.cause == Cause::NotFound ? closest_place(line, actual, offset) : offset, colour);
}

// For an exchange with markers or settings.
std::string cause_in_words(const Outcome& outcome, const ExpectedExchange& expected, const Mismatch& mismatch) {
    const Span marker = expected.span_at(mismatch.expected_offset);
    const bool at_pattern = std::any_of(expected.output.begin(), expected.output.end(), [&](const Piece& piece) {
        return piece.span.offset == marker.offset && piece.kind == Piece::Kind::Pattern;
    });
    if (at_pattern && (mismatch.cause == Cause::Differs || mismatch.cause == Cause::NotFound)) {
        return "what the program prints here does not have the form that the test asks for";
    }
    if (mismatch.cause == Cause::Differs) return "";
    if (mismatch.cause == Cause::NotFound) return "this line was not found in what the program printed";
    if (mismatch.cause == Cause::Extra) return "the program prints more than is expected here";
    if (mismatch.cause == Cause::Forbidden) return "the program prints something that must not appear here";
    for (const Piece& piece : expected.output) {
        const auto earlier = outcome.captures.find(piece.capture);
        if (piece.span.offset != marker.offset || earlier == outcome.captures.end()) continue;
        return fmt::format("this text must {} the earlier {}, which was {}",
                           piece.must_differ ? "differ from" : "be the same as", quoted_name(piece.capture),
                           quote_input(earlier->second));
    }
    return "";
}

class Report {
public:
    Report(const Outcome& outcome, const Transcript& transcript)
        : outcome_(outcome), transcript_(transcript), last_(outcome.console.size() - 1) {}

    [[nodiscard]] Diagnostic headline() const {
        const Span stopped_at = transcript_.exchanges[last_].span_at(
            outcome_.mismatch ? outcome_.mismatch->expected_offset : outcome_.console[last_].output.size());
        switch (outcome_.verdict) {
            case Verdict::WrongOutput:
                return wrong_output(outcome_.mismatch.value());
            case Verdict::WrongExitStatus:
                return {.span = transcript_.exit_span,
                        .message = {"wrong-exit-status", "the program exited with status {}, not {}",
                                    outcome_.stop.exit_status, transcript_.facts.exit_status.value()}};
            case Verdict::EndedEarly:
                return {.span = transcript_.exchanges[last_ + 1].span, .message = {"ended-early", "{}", ending()}};
            default:
                return {.span = stopped_at, .message = {"run-failed", "{}", ending()}};
        }
    }

    // How the run ended, if that was a failure of its own.
    [[nodiscard]] std::string ending() const {
        switch (outcome_.stop.reason) {
            case StopReason::Exited:
                if (last_ + 1 == transcript_.exchanges.size() || transcript_.exchanges[last_].may_end) return "";
                return fmt::format("the program ended{}, and never read {}", when(last_), what_is_read(last_ + 1));
            case StopReason::Fault:
                return "the program faulted" + when(last_);
            case StopReason::OutputLimit:
                return "the program printed too much" + when(last_);
            case StopReason::ReadsPastEnd:
                return "the program kept reading after the end of input";
            case StopReason::NeedsInput:
                return "the program wanted more input than the transcript has";
            default:
                return "the program was still running" + when(last_);
        }
    }

    [[nodiscard]] std::string later_failure() const {
        if (transcript_.facts.unfinished && outcome_.stop.resumable()) return "";
        if (outcome_.stop.reason == StopReason::Paused) return "";
        const std::string failure = ending();
        return failure.empty() ? failure : "later, " + failure;
    }

    [[nodiscard]] std::string advice() const {
        const Verdict verdict = outcome_.verdict;
        if (verdict == Verdict::WrongOutput) {
            const Mismatch& mismatch = outcome_.mismatch.value();
            const ExpectedExchange& expected = transcript_.exchanges[mismatch.exchange];
            // A capture's name means something only to the author, whose hint says it better.
            if (!hint().empty() && mismatch.cause == Cause::SameCapture) return "";
            return expected.plan ? cause_in_words(outcome_, expected, mismatch)
                                 : likely_cause(transcript_, outcome_.console, mismatch);
        }
        if (verdict != Verdict::WantedMoreInput || outcome_.stop.reason != StopReason::NeedsInput) return "";
        return "the program should end here, without reading again";
    }

    [[nodiscard]] const std::string& hint() const { return failing().hint; }

    [[nodiscard]] bool is_told_in_words() const {
        if (!hint().empty()) return true;
        if (!failing().has_markers()) return false;
        const Span span = headline().span;
        return !transcript_.about.empty() ||
               (span.known() && written_line(transcript_, span).find(notation::open_marker) != std::string::npos);
    }

private:
    [[nodiscard]] const ExpectedExchange& failing() const {
        return transcript_.exchanges[outcome_.mismatch ? outcome_.mismatch->exchange : last_];
    }

    [[nodiscard]] Diagnostic wrong_output(const Mismatch& mismatch) const {
        return {.span = transcript_.exchanges[mismatch.exchange].span_at(mismatch.expected_offset),
                .message = {"wrong-output", "wrong output{}", when(mismatch.exchange)}};
    }

    [[nodiscard]] std::string what_is_read(std::size_t index) const {
        const ExpectedExchange& exchange = transcript_.exchanges[index];
        if (exchange.cue == Cue::EndOfInput) return "the end of input";
        return fmt::format("{} (input line {})", quote_input(exchange.input), index);
    }

    [[nodiscard]] std::string when(std::size_t index) const {
        if (transcript_.redirection || transcript_.exchanges.size() == 1) return "";
        return index == 0 ? " before any read" : " after reading " + what_is_read(index);
    }

    const Outcome& outcome_;
    const Transcript& transcript_;
    std::size_t last_;  // The exchange in which the run stopped.
};

}  // namespace

bool lacks_message(const Transcript& transcript, const Mismatch& mismatch) {
    if (mismatch.cause != Cause::SameCapture) return false;
    const ExpectedExchange& expected = transcript.exchanges[mismatch.exchange];
    const Span marker = expected.span_at(mismatch.expected_offset);
    return std::any_of(expected.output.begin(), expected.output.end(), [&](const Piece& piece) {
        return piece.span.offset == marker.offset && piece.kind == Piece::Kind::FreeText;
    });
}

std::string mistake_key(const Outcome& outcome, const Transcript& transcript, const Sources& program_sources) {
    if (outcome.verdict == Verdict::WrongOutput && outcome.mismatch) {
        const Mismatch& mismatch = *outcome.mismatch;
        std::string key = fmt::format(
            "{} {} {}", mismatch.output_offset, static_cast<int>(mismatch.cause),
            written_line(transcript, transcript.exchanges[mismatch.exchange].span_at(mismatch.expected_offset)));
        for (std::size_t i = 0; i <= mismatch.exchange; ++i) key += outcome.console[i].input;
        return key + outcome.console[mismatch.exchange].output;
    }
    if (!outcome.explanation || !outcome.explanation->span.known()) return "";
    return fmt::format("{} {} at {}", name_of(outcome.verdict), static_cast<int>(outcome.stop.fault.kind),
                       file_and_line(program_sources, outcome.explanation->span));
}

std::string render(const Outcome& outcome, const Transcript& transcript, const Sources& program_sources,
                   const RenderOptions& options) {
    if (outcome.passed()) return "";
    const Report report(outcome, transcript);
    std::string text = render(report.headline(), transcript.sources, options);
    // Markers mean nothing to a student, and an author's hint says it better, so the transcript's line is then left
    // out.
    if (report.is_told_in_words()) text.resize(text.find('\n') + 1);
    text += remark("test: ", transcript.about, options) + remark("hint: ", report.hint(), options);
    if (diff_helps(outcome))
        text += render_mismatch(transcript, outcome.console, outcome.mismatch.value(), options.colour);

    if (outcome.verdict == Verdict::WrongOutput) text += remark("note: ", report.later_failure(), options);
    if (outcome.verdict == Verdict::WantedMoreInput && outcome.unanswered_read.known()) {
        text += remark("note: ", "it reads at " + file_and_line(program_sources, outcome.unanswered_read), options);
    }
    text += remark("help: ", report.advice(), options);
    if (outcome.explanation) text += render(*outcome.explanation, program_sources, options);
    return text;
}

}  // namespace damips
