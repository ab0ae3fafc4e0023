// Runs a program against a transcript. The outcome is data; report.hpp puts it into words.
#pragma once

#include <cstddef>
#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <string_view>

#include "tools/grader/transcript/transcript.hpp"
#include "tools/grader/transcript/typing.hpp"
#include "tools/launch/process.hpp"

namespace damips {

// Far above what an exercise needs, and low enough that an endless loop fails within a second.
constexpr std::uint64_t default_test_steps = 100'000'000;
constexpr std::uint64_t default_test_output = 4U << 20;

enum class Verdict {
    Passed,
    WrongOutput,
    WrongExitStatus,
    Fault,
    StepLimit,
    OutputLimit,
    WantedMoreInput,
    EndedEarly,  // It exited with input unread.
};

// Such as "wrong output".
std::string_view name_of(Verdict verdict);

enum class Cause {
    Differs,
    NotFound,      // After a wildcard. The offsets are those of the longest partial match.
    Extra,         // Output goes on after all that an exchange with markers or settings expects.
    Forbidden,     // By {{not}}.
    OtherCapture,  // A name is captured again with other text.
    SameCapture,   // The text of a `!=` capture is the same.
};

// The first place where a console departs from its transcript. One side may have no byte there.
struct Mismatch {
    std::size_t exchange = 0;
    std::size_t expected_offset = 0;  // In that exchange's output_text().
    std::size_t actual_offset = 0;    // In that exchange's output.
    std::size_t output_offset = 0;    // The same byte, counted over all that the run printed.
    Cause cause = Cause::Differs;

    bool operator==(const Mismatch&) const = default;
};

// By name. A capture that the run did not reach, or that is in an optional part left out, is absent.
using Captures = std::map<std::string, std::string, std::less<>>;

constexpr std::size_t whole_way = SIZE_MAX;

struct Outcome {
    Verdict verdict = Verdict::Passed;
    Console console{};  // Exchange for exchange with the transcript, as far as the program read.
    std::optional<Mismatch> mismatch{};
    Stop stop{};  // How the run ended. Wrong output does not end it, so this may be a later fault.
    std::uint64_t steps = 0;
    std::uint64_t exchange_start_steps = 0;  // At the read that began the failing exchange, or else the last one.
    Captures captures{};
    std::optional<Diagnostic> explanation{};  // Of a fault or a limit. Render it with the program's sources.
    Span unanswered_read{};                   // In the program: the read for which the transcript had no input.
    std::set<std::size_t> newlines_left{};    // Exchanges that printed while only their line's newline was unread.

    [[nodiscard]] bool passed() const { return verdict == Verdict::Passed; }

    // The number of exchanges whose output was right, or whole_way for a pass.
    [[nodiscard]] std::size_t progress() const {
        return passed() ? whole_way : mismatch ? mismatch->exchange : console.size();
    }
};

// Compares a finished run with its transcript. The earliest thing that went wrong gives the verdict.
Outcome judge(const Transcript& transcript, Console console, const Stop& stop);

// Checks one program against any number of transcripts, in one process that is reset for each.
class TranscriptRunner {
public:
    // The program must outlive the runner.
    explicit TranscriptRunner(const PreparedProgram& prepared) : TranscriptRunner(prepared, prepared.settings.checks) {}
    TranscriptRunner(const PreparedProgram& prepared, CheckSet checks);
    explicit TranscriptRunner(PreparedProgram&&) = delete;
    ~TranscriptRunner();

    // Ends each later run at the read that closes its first wrong exchange, with StopReason::Paused.
    void stop_at_first_failure(bool stop = true) { stop_at_first_failure_ = stop; }

    // Holds for each later run.
    void type_as(Typing typing) { typing_ = std::move(typing); }
    [[nodiscard]] const Typing& typing() const { return typing_; }

    // Holds for each later run. Null for none.
    void show_on(Screen* screen) { screen_ = screen; }

    // The transcript's arguments replace those in the options. Set a step and an output limit for untrusted programs.
    Outcome run(const Transcript& transcript, MachineOptions options, Files* files = nullptr);

    // Only the beginning of that, for a caller that runs the process itself.
    void start(const Transcript& transcript, MachineOptions options, Files* files);

    // As the last run left it.
    [[nodiscard]] Process& process() { return process_; }
    [[nodiscard]] const Process& process() const { return process_; }

private:
    class TranscriptConsole;
    class RedirectedConsole;

    std::unique_ptr<TranscriptConsole> console_;
    std::unique_ptr<RedirectedConsole> redirected_;
    Process process_;
    Typing typing_;
    Screen* screen_ = nullptr;
    bool stop_at_first_failure_ = false;
};

}  // namespace damips
