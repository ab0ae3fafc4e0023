// Runs one program's cases, and explains failures with the checks. Machine and checks are reset for each, not remade.
#pragma once

#include <optional>
#include <span>
#include <string>

#include "tools/grader/assignment/details.hpp"
#include "tools/grader/marking/call_watch.hpp"
#include "tools/grader/marking/test_screen.hpp"
#include "tools/grader/transcript/check.hpp"
#include "tools/launch/memory_files.hpp"

namespace damips::grading {

struct Result {
    Outcome outcome{};
    std::string wrong_results{};           // Of a call, or in a file, memory or a picture, as lines.
    std::vector<Diagnostic> misconduct{};  // Of a call. They are among those lines.
    Typing typing{};
    bool wrong_picture = false;  // And nothing else.

    [[nodiscard]] bool passed() const { return outcome.passed() && wrong_results.empty(); }
    [[nodiscard]] std::string_view verdict() const {
        return wrong_results.empty() ? name_of(outcome.verdict) : wrong_picture ? "wrong picture" : "wrong result";
    }
};

struct Feedback {
    std::string text;
    std::uint64_t step = 0;                 // Where to open the debugger.
    std::string mistake{};                  // As mistake_key() gives it.
    std::vector<Diagnostic> diagnostics{};  // Those that the text tells of.
    std::vector<Picture> pictures{};
};

// Whether a case that is not a call changes its program, by giving it memory or a display.
bool adapts_program(const Case& test);

// Makes those changes, which may leave the program with errors. A call's own program has had them.
void adapt_program(PreparedProgram& prepared, const Case& test);

// A picture or memory with no transcript is judged where its program ends, or waits for input.
bool ends_well(const Case& test, const Outcome& outcome);

class CaseRunner {
public:
    // The program must outlive it. A case may write `file_bytes` to its files.
    CaseRunner(const PreparedProgram& prepared, std::size_t file_bytes);
    ~CaseRunner();

    // Holds for each later run.
    void type_as(Typing typing) { typing_ = std::move(typing); }
    [[nodiscard]] const Typing& typing() const { return typing_; }

    // For a caller that wants no findings of a case that passes. Such a case then runs at full speed.
    void check_only_failures() { unchecked_.emplace(prepared_, CheckSet()); }

    Result run(const Case& test);

    [[nodiscard]] const Machine& machine() const { return runner_->process().machine(); }
    [[nodiscard]] const timing::Timing* timing() const { return runner_->process().timing(); }

    // Of the last run.
    [[nodiscard]] std::span<const Finding> findings() const;

    // For the last run, which failed. It may be run again, so findings() no longer holds.
    Feedback explain(const Case& test, Result result);

private:
    struct Adapted;

    TranscriptRunner* checked_runner(const Case& test);  // Null if the program does not fit the case.
    Result run_on(TranscriptRunner& runner, const Case& test);
    Files* fresh_surroundings(const Case& test);
    void judge_calls(const Call& calls, Result& result) const;
    [[nodiscard]] bool has_reached_end(const Case& test) const;
    void judge_end(const Case& test, Result& result) const;
    [[nodiscard]] std::string setting_of(const Case& test) const;
    [[nodiscard]] const Finding* likely_cause(const Result& result) const;
    [[nodiscard]] std::string place(Address address, std::string message) const;
    [[nodiscard]] std::string callers(const Case& test, Address pc) const;  // Of the present step.
    [[nodiscard]] std::string mistake_in(const Case& test, const Result& result) const;
    std::string blame_leftover_newline(const Case& test, const Outcome& outcome);
    void show_picture(const Case& test, const Result& result, Feedback& feedback);
    Feedback find_printer(const Case& test, const Outcome& outcome, const Mismatch& mismatch);

    std::size_t file_bytes_;
    const PreparedProgram& prepared_;
    const Program& program_ = prepared_.program;
    TranscriptRunner usual_;
    std::optional<TranscriptRunner> unchecked_;
    std::unique_ptr<Adapted> adapted_;  // For the last case, if it changed the program.
    TranscriptRunner* runner_ = &usual_;
    Typing typing_;
    TestScreen screen_;
    std::unique_ptr<MemoryFiles> files_;
    int newline_cleared_ = 0;           // Failures that a leftover newline was shown not to cause.
    const CallWatch* watch_ = nullptr;  // A call test has a program, and so a runner, of its own.
};

}  // namespace damips::grading
