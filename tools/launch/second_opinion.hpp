// Explains how a run without the checks went wrong, by running it again with them. The second run gets the same
// input, time and files from a journal, and has no effect outside.
#pragma once

#include "tools/launch/journal.hpp"
#include "tools/launch/process.hpp"

namespace damips {

class SecondOpinion {
public:
    // These keep the second run to about half a second, and the journal small.
    static constexpr std::uint64_t most_steps = 30'000'000;
    static constexpr std::size_t most_recorded = 16U << 20;

    // `prepared` and the host's parts must outlive this.
    SecondOpinion(const PreparedProgram& prepared, Host host);

    // The first run, for the caller to drive.
    [[nodiscard]] Process& process() { return process_; }

    // Once, after the first run has ended or been interrupted: adds what the checks find to `explanation`. Of a longer
    // run than most_steps only the start is tried, which shows a lost $ra or an endless loop that began there.
    void add_to(Diagnostic& explanation, const Stop& stop);

private:
    const PreparedProgram& prepared_;
    Journal journal_;
    Process process_;
};

}  // namespace damips
