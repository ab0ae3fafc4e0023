// Refreshing transcript files from runs of a reference solution, with a line on what became of each.
#pragma once

#include <cstddef>
#include <string>

#include "tools/cli/testing/value_updates.hpp"
#include "tools/grader/transcript/check.hpp"

namespace damips::cli {

std::string with_line_ends_of(std::string_view old_bytes, const std::string& text);

class TranscriptUpdates {
public:
    // With `force`, wildcards that the run does not match give way to its output.
    explicit TranscriptUpdates(bool force) : force_(force) {}

    // `outcome` is that of a run against `transcript`, which is in the file at `path`.
    void update(const std::string& path, const Transcript& transcript, const Outcome& outcome, const Sources& program);

    // For a file that stays as it is, and fails.
    void leave(const std::string& path, std::string_view reason, std::string_view details);

    void count(const ValueUpdates& values);

    // Prints the summary, and gives the exit status.
    [[nodiscard]] int finish() const;

private:
    void write_output(const std::string& path, const Transcript& pair, const Outcome& outcome);

    bool force_;
    std::size_t passed_ = 0;
    std::size_t refreshed_ = 0;
    std::size_t left_ = 0;
};

}  // namespace damips::cli
