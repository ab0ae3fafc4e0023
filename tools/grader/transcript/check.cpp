#include "tools/grader/transcript/check.hpp"

#include <array>
#include <utility>

#include "emulator/machine/hardware.hpp"
#include "emulator/machine/memory_console.hpp"
#include "tools/grader/transcript/matcher.hpp"
#include "tools/grader/transcript/notation.hpp"

namespace damips {
namespace {

using matching::Fit;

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
            return fit == Fit::Differs || fit == Fit::Lacks ? Verdict::WrongOutput : Verdict::WantedMoreInput;
        case StopReason::Exited:
            break;
    }
    const bool may_end = transcript.exchanges[outcome.console.size() - 1].may_end;
    if (input_left && !may_end && fit != Fit::Differs) return Verdict::EndedEarly;
    if (fit != Fit::Exact) return Verdict::WrongOutput;
    const int status = outcome.stop.exit_status;
    return transcript.facts.exit_status.value_or(status) == status ? Verdict::Passed : Verdict::WrongExitStatus;
}

// Compares each exchange once, as the run leaves it.
class Judge {
public:
    void start(const Transcript& transcript) {
        transcript_ = &transcript;
        outcome_ = {.verdict = Verdict::WrongOutput};
        judged_ = 0;
        printed_ = 0;
    }

    [[nodiscard]] bool failed() const { return outcome_.mismatch.has_value(); }

    // The first `count` exchanges are complete.
    void close(const Console& console, std::size_t count) {
        while (judged_ < count && !failed()) judge_next(console);
    }

    Outcome finish(Console console, const Stop& stop) {
        outcome_.console = std::move(console);
        outcome_.stop = stop;
        if (!outcome_.console.empty()) close(outcome_.console, outcome_.console.size() - 1);
        if (!failed() && !outcome_.console.empty()) {
            const Fit fit = judge_next(outcome_.console);
            outcome_.verdict = verdict_of_ending(*transcript_, outcome_, fit);
            if (outcome_.passed()) outcome_.mismatch.reset();
        }
        return std::move(outcome_);
    }

private:
    Fit judge_next(const Console& console) {
        const std::string& actual = console[judged_].output;
        const auto found = matcher_.compare(transcript_->exchanges.at(judged_), actual, outcome_.captures);
        if (found.fit != Fit::Exact) {
            outcome_.mismatch = {judged_, found.expected_offset, found.actual_offset, printed_ + found.actual_offset,
                                 found.cause};
        }
        ++judged_;
        printed_ += actual.size();
        return found.fit;
    }

    const Transcript* transcript_ = nullptr;
    matching::Matcher matcher_;
    Outcome outcome_;
    std::size_t judged_ = 0;
    std::size_t printed_ = 0;
};

}  // namespace

std::string_view name_of(Verdict verdict) {
    constexpr std::array<std::string_view, 8> names = {
        "passed",     "wrong output", "wrong exit status", "fault",
        "step limit", "output limit", "wanted more input", "ended early",
    };
    return names.at(static_cast<std::size_t>(verdict));
}

Outcome judge(const Transcript& transcript, Console console, const Stop& stop) {
    Judge whole;
    whole.start(transcript);
    return whole.finish(std::move(console), stop);
}

// Types a transcript's lines as the program asks for them, and keeps what it prints in between.
class TranscriptRunner::TranscriptConsole final : public InputSource, public OutputSink {
public:
    void start(const Transcript& transcript, const Typing& typing, Machine& machine, bool stop_at_failure) {
        judge_.start(transcript);
        stop_at_failure_ = stop_at_failure;
        start_steps_ = 0;
        transcript_ = &transcript;
        machine_ = &machine;
        typing_ = &typing;
        before_ = typing.before;
        after_ = typing.after;
        newlines_left_.clear();
        newline_left_ = false;
        services_ = &machine.hardware().state.services;

        console_.assign(1, Exchange{});
        polled_in_vain_ = false;
        const ExpectedExchange& last = transcript.exchanges.back();
        enough_ = transcript.facts.unfinished && !last.plan ? last.output_text().size() : unlimited;
    }

    Outcome finish(Stop stop) {
        // Polling the keyboard never blocks, so a program that waits there runs into the step limit.
        if (stop.reason == StopReason::StepLimit && polled_in_vain_) stop.reason = StopReason::NeedsInput;
        if (stop_at_failure_ && judge_.failed()) stop.reason = StopReason::Paused;
        Outcome outcome = judge_.finish(std::move(console_), stop);
        outcome.exchange_start_steps = start_steps_;
        outcome.newlines_left = newlines_left_;
        return outcome;
    }

    void write(Stream /*stream*/, std::string_view bytes) override {
        polled_in_vain_ = false;
        if (after_.size() < typing_->after.size()) return;
        console_.back().output += bytes;
        if (!newline_left_ && only_newline_unread()) {
            newline_left_ = true;
            newlines_left_.insert(console_.size() - 1);
        }
        pause_if_seen_enough();
    }

    Input read_line(std::string& input) override {
        if (console_.back().cue == Cue::EndOfInput) return Input::End;
        if (!before_.empty() || (all_typed() && !after_.empty())) {
            input += notation::take_line(before_.empty() ? after_ : before_);
            return Input::Ready;
        }
        if (all_typed()) return Input::Waiting;
        judge_.close(console_, console_.size());
        if (!judge_.failed()) {
            start_steps_ = machine_->steps();
        } else if (stop_at_failure_) {
            machine_->pause();
            return Input::Waiting;
        }
        const ExpectedExchange& next = transcript_->exchanges[console_.size()];
        newline_left_ = false;
        input += typing_->keys(*transcript_, console_.size());
        console_.push_back({.cue = next.cue, .input = next.input});
        pause_if_seen_enough();
        return next.cue == Cue::Line ? Input::Ready : Input::End;
    }

    Input poll_keys(std::string& input) override {
        const Input state = read_line(input);
        polled_in_vain_ = state == Input::Waiting;
        return state;
    }

private:
    [[nodiscard]] bool all_typed() const { return console_.size() == transcript_->exchanges.size(); }

    [[nodiscard]] bool only_newline_unread() const {
        return services_->input_position + 1 == services_->input.size() && services_->input.back() == '\n';
    }

    void pause_if_seen_enough() {
        if (!all_typed() || console_.back().output.size() < enough_) return;
        if (console_.back().output.starts_with(transcript_->exchanges.back().output_text())) machine_->pause();
        enough_ = unlimited;
    }

    const Transcript* transcript_ = nullptr;
    Machine* machine_ = nullptr;
    const Services* services_ = nullptr;
    const Typing* typing_ = nullptr;
    std::string_view before_;  // What is left to type of each.
    std::string_view after_;
    std::set<std::size_t> newlines_left_;
    bool newline_left_ = false;  // In this exchange.

    Console console_;
    Judge judge_;
    bool stop_at_failure_ = false;
    std::uint64_t start_steps_ = 0;
    bool polled_in_vain_ = false;       // It has looked for a key that the transcript lacks, and printed nothing since.
    std::uint64_t enough_ = unlimited;  // Bytes of the last exchange after which an unfinished transcript is decided.
};

// Stands for `< input > output`, so what goes to standard error is not compared.
class TranscriptRunner::RedirectedConsole final : public OutputSink {
public:
    TypedInput input;

    void start(const Redirection& redirection) {
        input = TypedInput(redirection.input);
        output_.clear();
        errors_.clear();
    }

    void write(Stream stream, std::string_view bytes) override {
        if (stream == Stream::Output) {
            output_ += bytes;
        } else {
            errors_[output_.size()] += bytes.size();
        }
    }

    Outcome finish(const Transcript& transcript, const Stop& stop) {
        if (output_ == transcript.redirection->saved_output) output_ = transcript.output();
        Outcome outcome = judge(transcript, {Exchange{.output = std::move(output_)}}, stop);
        for (const auto& [offset, size] : errors_) {
            if (outcome.mismatch && offset <= outcome.mismatch->actual_offset) outcome.mismatch->output_offset += size;
        }
        return outcome;
    }

private:
    std::string output_;
    std::map<std::size_t, std::size_t> errors_;  // The bytes that went to standard error, at each place in the output.
};

TranscriptRunner::TranscriptRunner(const PreparedProgram& prepared, CheckSet checks)
    : console_(std::make_unique<TranscriptConsole>()),
      redirected_(std::make_unique<RedirectedConsole>()),
      process_(prepared, {}, checks) {}

TranscriptRunner::~TranscriptRunner() = default;

void TranscriptRunner::start(const Transcript& transcript, MachineOptions options, Files* files) {
    options.arguments = transcript.facts.arguments;
    if (transcript.redirection) {
        redirected_->start(*transcript.redirection);
        process_.reset({.input = &redirected_->input, .output = redirected_.get(), .files = files, .screen = screen_},
                       std::move(options));
        return;
    }
    process_.reset({.input = console_.get(), .output = console_.get(), .files = files, .screen = screen_},
                   std::move(options));
    console_->start(transcript, typing_, process_.machine(), stop_at_first_failure_);
}

Outcome TranscriptRunner::run(const Transcript& transcript, MachineOptions options, Files* files) {
    start(transcript, std::move(options), files);
    const Stop ending = process_.run();
    Outcome outcome = transcript.redirection ? redirected_->finish(transcript, ending) : console_->finish(ending);
    const Machine& machine = process_.machine();
    const Stop& stop = outcome.stop;
    outcome.steps = machine.steps();
    if (!outcome.passed() && !stop.resumable() && stop.reason != StopReason::Exited) {
        outcome.explanation = process_.explain(stop);
    }
    if (stop.reason == StopReason::NeedsInput) outcome.unanswered_read = machine.program().span_at(machine.pc());
    return outcome;
}

}  // namespace damips
