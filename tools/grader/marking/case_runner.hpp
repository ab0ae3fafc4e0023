// Runs one program's cases with the checks on. The machine and the checks are reset for each, not made again.
#pragma once

#include <optional>
#include <span>
#include <string>

#include "tools/grader/assignment/details.hpp"
#include "tools/grader/marking/call_watch.hpp"
#include "tools/grader/transcript/check.hpp"
#include "tools/launch/memory_files.hpp"

namespace damips::grading {

struct Result {
    Outcome outcome{};
    std::string wrong_results{};           // Of a call, or in a file, as lines.
    std::vector<Diagnostic> misconduct{};  // Of a call. They are among those lines.
    Typing typing{};

    [[nodiscard]] bool passed() const { return outcome.passed() && wrong_results.empty(); }
    [[nodiscard]] std::string_view verdict() const {
        return wrong_results.empty() ? name_of(outcome.verdict) : "wrong result";
    }
};

struct Feedback {
    std::string text;
    std::uint64_t step = 0;                 // Where to open the debugger.
    std::string mistake{};                  // As mistake_key() gives it.
    std::vector<Diagnostic> diagnostics{};  // Those that the text tells of.
};

class CaseRunner {
public:
    // The program must outlive it. A case may write `file_bytes` to its files.
    CaseRunner(const PreparedProgram& prepared, std::size_t file_bytes);

    // Holds for each later run.
    void type_as(Typing typing) { runner_.type_as(std::move(typing)); }
    [[nodiscard]] const Typing& typing() const { return runner_.typing(); }

    Result run(const Case& test);

    [[nodiscard]] const Machine& machine() const { return machine_; }

    // Of the last run.
    [[nodiscard]] std::span<const Finding> findings() const { return runner_.process().findings(); }

    // For the last run, which failed. It may be run again, so findings() no longer holds.
    Feedback explain(const Case& test, Result result);

private:
    Files* fresh_files(const Case& test);
    [[nodiscard]] std::string wrong_files(const Case& test) const;
    [[nodiscard]] const Finding* likely_cause(const Result& result) const;
    [[nodiscard]] std::string place(Address address, std::string message) const;
    [[nodiscard]] std::string mistake_in(const Case& test, const Result& result) const;
    std::string blame_leftover_newline(const Case& test, const Outcome& outcome);
    Feedback find_printer(const Case& test, const Outcome& outcome, const Mismatch& mismatch);

    std::size_t file_bytes_;
    const Program& program_;
    TranscriptRunner runner_;
    const Machine& machine_ = runner_.process().machine();
    std::unique_ptr<MemoryFiles> files_;
    int newline_cleared_ = 0;           // Failures that a leftover newline was shown not to cause.
    const CallWatch* watch_ = nullptr;  // A call test has a program, and so a runner, of its own.
};

}  // namespace damips::grading
