#include "tools/cli/testing/transcript_updates.hpp"

#include <fmt/core.h>

#include "emulator/text/text.hpp"
#include "tools/cli/advice.hpp"
#include "tools/cli/files/files.hpp"
#include "tools/cli/print.hpp"
#include "tools/grader/transcript/refresh.hpp"
#include "tools/grader/transcript/report.hpp"

namespace damips::cli {
namespace {

constexpr std::size_t most_lines_shown = 10;
constexpr std::size_t largest_file = 1U << 30;

std::string list_lines(const std::vector<ReplacedLine>& lines, std::string_view verb) {
    std::string text;
    for (std::size_t i = 0; i < lines.size() && i < most_lines_shown; ++i) {
        text += fmt::format("    line {} {}: {}\n", lines[i].number, verb, printable(lines[i].text));
    }
    if (lines.size() > most_lines_shown) text += fmt::format("    and {} more\n", lines.size() - most_lines_shown);
    return text;
}

// Why no expected output could make this run pass, or nothing.
std::string obstacle(const Transcript& transcript, const Outcome& outcome) {
    if (outcome.stop.reason == StopReason::Fault) return "the program faults";
    if (outcome.stop.reason == StopReason::NeedsInput) {
        return transcript.facts.unfinished
                   ? ""
                   : "the program wants more input; add a <<line>>, {{end of input}} or `%% unfinished`";
    }
    if (outcome.stop.reason != StopReason::Exited && !outcome.stop.resumable()) return "the program meets a limit";
    if (outcome.console.size() == transcript.exchanges.size()) return "";
    const Span unread = transcript.exchanges[outcome.console.size()].span;
    return fmt::format("the program ends before the read on line {}", transcript.sources[0].line_at(unread.offset));
}

}  // namespace

std::string with_line_ends_of(std::string_view old_bytes, const std::string& text) {
    if (old_bytes.find('\r') == std::string_view::npos) return text;
    std::string converted;
    for (const char byte : text) converted += byte == '\n' ? std::string_view("\r\n") : std::string_view(&byte, 1);
    return converted;
}

void TranscriptUpdates::update(const std::string& path, const Transcript& transcript, const Outcome& outcome,
                               const Sources& program) {
    if (outcome.passed() && system::kind_of(path) != system::FileKind::Missing) {
        ++passed_;
        return;
    }
    if (const std::string reason = obstacle(transcript, outcome); !reason.empty()) {
        return leave(path, reason,
                     outcome.explanation ? render(*outcome.explanation, program, {.name_limit = setting_for}) : "");
    }
    if (transcript.redirection) return write_output(path, transcript, outcome);
    const bool exited = outcome.stop.reason == StopReason::Exited;
    const Refreshed fresh =
        refresh(transcript, outcome.console, exited ? std::optional(outcome.stop.exit_status) : std::nullopt);
    if (!fresh.patterns.empty() && !force_) {
        return leave(path, "it would lose wildcards; edit them, or give --force to keep them as comments",
                     list_lines(fresh.patterns, "is") + render(outcome, transcript, program));
    }
    const ParsedTranscript parsed = parse_transcript({path, fresh.text}, transcript.settings);
    if (!parsed.ok() || !judge(parsed.transcript, outcome.console, outcome.stop).passed()) {
        return leave(path, "its captures or settings reject even the program's own output",
                     render(outcome, transcript, program));
    }
    write_file(path, with_line_ends_of(read_file(path, largest_file), fresh.text));
    ++refreshed_;
    print_result(fmt::format("Refreshed {}: {} of {} exchanges\n{}", printable(path), fresh.exchanges,
                             transcript.exchanges.size(), list_lines(fresh.replaced, "was")));
}

void TranscriptUpdates::write_output(const std::string& path, const Transcript& pair, const Outcome& outcome) {
    const std::string& output = outcome.console.front().output;
    const bool is_new = system::kind_of(path) == system::FileKind::Missing;
    const bool is_plain = decode_text(output) == output;
    write_file(path, is_plain ? with_line_ends_of(pair.redirection->saved_output, output) : output);
    ++refreshed_;
    print_result(fmt::format("{} {}\n", is_new ? "Wrote" : "Refreshed", printable(path)));
}

void TranscriptUpdates::leave(const std::string& path, std::string_view reason, std::string_view details) {
    ++left_;
    print_result(fmt::format("Not changed {}: {}\n{}", printable(path), reason, details));
}

void TranscriptUpdates::count(const ValueUpdates& values) {
    refreshed_ += values.refreshed;
    passed_ += values.passed;
    left_ += values.left;
}

int TranscriptUpdates::finish() const {
    print_result(fmt::format("{} refreshed, {} passed already, {} still failing\n", refreshed_, passed_, left_));
    return left_ == 0 ? exit_status::success : exit_status::tests_failed;
}

}  // namespace damips::cli
