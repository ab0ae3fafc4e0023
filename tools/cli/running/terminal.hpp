// The parts of a host at the command line: our standard streams, the clock, and the files under one folder.
#pragma once

#include <memory>
#include <string>

#include "tools/cli/running/terminal_input.hpp"
#include "tools/launch/second_opinion.hpp"

namespace damips::cli {

// The guest's files under `folder`, of whose first refusal `warn` is told. Throws Failure if there is no such folder.
std::unique_ptr<Files> files_under(const std::string& folder, std::function<void(const Diagnostic&)> warn);

class Terminal final : private Clock, private Speaker {
public:
    static constexpr std::uint64_t longest_slice = 4'000'000;

    // With an empty `files_folder` the guest has no files.
    explicit Terminal(const std::string& files_folder = ".");
    Terminal(const Terminal&) = delete;
    Terminal& operator=(const Terminal&) = delete;
    ~Terminal() override;

    // The clock and randomness are real while a person is at the keyboard or a window, and otherwise repeat.
    void use_real_time(bool real) { real_time_ = real; }

    // Asked first for the time, in milliseconds since 1970.
    void use_clock(std::function<std::optional<std::uint64_t>()> clock) { clock_ = std::move(clock); }

    [[nodiscard]] Host host(Screen* screen = nullptr);

    // Runs to the end, or until Ctrl-C, which gives a resumable stop. Findings are said as they are made. All output
    // is written on return; where it cannot be, this throws Failure. Ctrl-C is heard at least once in `slice` steps.
    Stop run(Process& process, std::uint64_t slice = longest_slice) {
        return run(process, [slice] { return slice; });
    }

    // The same, but `next_slice` gives the length of each, and may wait first.
    Stop run(Process& process, const std::function<std::uint64_t()>& next_slice);

    // Explains a fault or a limit on standard error, and gives the exit status for any stop.
    int report(const Machine& machine, const Stop& stop, const Process* process = nullptr,
               SecondOpinion* second = nullptr);
    int report(const Process& process, const Stop& stop) { return report(process.machine(), stop, &process); }

    StopRequest stop_request;
    TerminalOutput output{stop_request};
    TerminalInput input{output, stop_request};

private:
    std::optional<std::uint64_t> real_time() override;
    void sleep(std::uint32_t milliseconds) override;
    std::uint64_t random_seed() override;
    void play(const MidiNote& note) override;

    bool real_time_;
    std::function<std::optional<std::uint64_t>()> clock_;
    std::unique_ptr<Files> files_;
    std::unique_ptr<Speaker> speaker_;  // Opened by the first note.
};

}  // namespace damips::cli
