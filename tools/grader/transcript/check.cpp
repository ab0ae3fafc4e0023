#include "tools/grader/transcript/check.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "emulator/machine/explain.hpp"

namespace damips {
namespace {

enum class Fit { Exact, CutShort, RunsOn, Differs };

struct Comparison {
    Fit fit = Fit::Exact;
    std::size_t expected_offset = 0;
    std::size_t actual_offset = 0;
};

// The one place that decides whether output matches.
Comparison compare(const ExpectedExchange& expected, std::string_view actual) {
    std::size_t at = 0;
    for (const Piece& piece : expected.output) {
        const std::string_view rest = actual.substr(at);
        if (rest.starts_with(piece.text)) {
            at += piece.text.size();
            continue;
        }
        const auto stop = std::mismatch(rest.begin(), rest.end(), piece.text.begin(), piece.text.end()).first;
        at += static_cast<std::size_t>(stop - rest.begin());
        return {at == actual.size() ? Fit::CutShort : Fit::Differs, at, at};
    }
    return {at == actual.size() ? Fit::Exact : Fit::RunsOn, at, at};
}

// The verdict when all was well until the exchange in which the run stopped. A fault or a limit outranks that
// exchange's output, which it probably spoilt.
Verdict verdict_of_ending(const Transcript& transcript, const Outcome& outcome, Fit fit) {
    const bool input_left = outcome.console.size() < transcript.exchanges.size();
    const bool all_printed = fit == Fit::Exact || fit == Fit::RunsOn;
    if (transcript.facts.unfinished && !input_left && all_printed) return Verdict::Passed;
    switch (outcome.stop.reason) {
        case StopReason::Fault:
            return Verdict::Fault;
        case StopReason::OutputLimit:
            return Verdict::OutputLimit;
        case StopReason::StepLimit:
        case StopReason::Paused:
        case StopReason::Breakpoint:
            return Verdict::StepLimit;
        case StopReason::NeedsInput:
        case StopReason::ReadsPastEnd:
            return fit == Fit::Differs ? Verdict::WrongOutput : Verdict::WantedMoreInput;
        case StopReason::Exited:
            break;
    }
    if (input_left && fit != Fit::Differs) return Verdict::EndedEarly;
    if (fit != Fit::Exact) return Verdict::WrongOutput;
    const int status = outcome.stop.exit_status;
    return transcript.facts.exit_status.value_or(status) == status ? Verdict::Passed : Verdict::WrongExitStatus;
}

}  // namespace

std::string_view name_of(Verdict verdict) {
    constexpr std::array<std::string_view, 8> names = {
        "passed",     "wrong output", "wrong exit status", "fault",
        "step limit", "output limit", "wanted more input", "ended early",
    };
    return names.at(static_cast<std::size_t>(verdict));
}

Outcome judge(const Transcript& transcript, Console console, const Stop& stop) {
    Outcome outcome{.verdict = Verdict::WrongOutput, .console = std::move(console), .stop = stop};
    std::size_t printed = 0;
    for (std::size_t i = 0; i < outcome.console.size() && !outcome.mismatch; ++i) {
        const std::string& actual = outcome.console[i].output;
        const Comparison comparison = compare(transcript.exchanges.at(i), actual);
        if (i + 1 == outcome.console.size()) outcome.verdict = verdict_of_ending(transcript, outcome, comparison.fit);
        if (comparison.fit != Fit::Exact && !outcome.passed()) {
            outcome.mismatch = {i, comparison.expected_offset, comparison.actual_offset,
                                printed + comparison.actual_offset};
        }
        printed += actual.size();
    }
    return outcome;
}

// Types a transcript's lines as the program asks for them, and keeps what it prints in between.
class TranscriptRunner::Typist final : public Host {
public:
    void start(const Transcript& transcript, Machine& machine, Files* files) {
        transcript_ = &transcript;
        machine_ = &machine;
        files_ = files;
        console_.assign(1, Exchange{});
        polled_in_vain_ = false;
        enough_ = transcript.facts.unfinished ? transcript.exchanges.back().output_text().size() : unlimited;
    }

    Console finish() { return std::move(console_); }

    void write(Stream /*stream*/, std::string_view bytes) override {
        console_.back().output += bytes;
        polled_in_vain_ = false;
        pause_if_seen_enough();
    }

    Input read_line(std::string& input) override {
        if (console_.back().cue == Cue::EndOfInput) return Input::End;
        if (all_typed()) return Input::Waiting;
        const ExpectedExchange& next = transcript_->exchanges[console_.size()];
        console_.push_back({.cue = next.cue, .input = next.input});
        input += next.input;
        pause_if_seen_enough();
        return next.cue == Cue::Line ? Input::Ready : Input::End;
    }

    Input poll_keys(std::string& input) override {
        const Input state = read_line(input);
        polled_in_vain_ = state == Input::Waiting;
        return state;
    }

    Files* files() override { return files_; }

    // Whether the program has looked for a key that the transcript lacks, and printed nothing since.
    [[nodiscard]] bool polled_in_vain() const { return polled_in_vain_; }

private:
    [[nodiscard]] bool all_typed() const { return console_.size() == transcript_->exchanges.size(); }

    void pause_if_seen_enough() {
        if (!all_typed() || console_.back().output.size() < enough_) return;
        if (compare(transcript_->exchanges.back(), console_.back().output).fit != Fit::Differs) machine_->pause();
        enough_ = unlimited;
    }

    const Transcript* transcript_ = nullptr;
    Machine* machine_ = nullptr;
    Files* files_ = nullptr;
    Console console_;
    bool polled_in_vain_ = false;
    std::uint64_t enough_ = unlimited;  // Bytes of the last exchange after which an unfinished transcript is decided.
};

TranscriptRunner::TranscriptRunner(const Program& program)
    : typist_(std::make_unique<Typist>()), machine_(program, *typist_) {}

TranscriptRunner::~TranscriptRunner() = default;

Outcome TranscriptRunner::run(const Transcript& transcript, MachineOptions options, Observer* observer, Files* files) {
    return run_with([&] { return observer ? machine_.run(*observer) : machine_.run(); }, transcript, std::move(options),
                    files);
}

Outcome TranscriptRunner::run_with(const std::function<Stop()>& engine, const Transcript& transcript,
                                   MachineOptions options, Files* files) {
    options.arguments = transcript.facts.arguments;
    machine_.reset(*typist_, std::move(options));
    typist_->start(transcript, machine_, files);
    Stop stop = engine();
    // Polling the keyboard never blocks, so a program that waits there runs into the step limit.
    if (stop.reason == StopReason::StepLimit && typist_->polled_in_vain()) stop.reason = StopReason::NeedsInput;
    Outcome outcome = judge(transcript, typist_->finish(), stop);
    outcome.steps = machine_.steps();
    if (!outcome.passed() && !stop.resumable() && stop.reason != StopReason::Exited) {
        outcome.explanation = explain(machine_, stop);
    }
    if (stop.reason == StopReason::NeedsInput) outcome.unanswered_read = machine_.program().span_at(machine_.pc());
    return outcome;
}

}  // namespace damips
