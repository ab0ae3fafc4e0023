// A prepared program on a machine, with its analyses: the one run loop.
#pragma once

#include <functional>
#include <memory>
#include <span>

#include "tools/analysis/analysis.hpp"
#include "tools/launch/prepare.hpp"

namespace damips {

namespace timing {
class Timing;
}

class Process {
public:
    // `prepared` must be ok(), and outlive the process.
    Process(const PreparedProgram& prepared, Host host)
        : Process(prepared, std::move(host), prepared.settings.checks) {}
    Process(const PreparedProgram& prepared, Host host, CheckSet checks);
    Process(PreparedProgram&&, Host) = delete;

    // Back to the start, in microseconds, with other arguments and limits. The display stays the program's.
    void reset(Host host, MachineOptions options);

    // Analyses are added before the first step. checker() adds one, with no check on, if there is none.
    template <class Kind, class... Arguments>
    Kind& add(Arguments&&... arguments) {
        return static_cast<Kind&>(analyses_.add(std::make_unique<Kind>(std::forward<Arguments>(arguments)...)));
    }
    Checker& checker();
    [[nodiscard]] Analyses& analyses() { return analyses_; }

    // Null unless the settings ask for it.
    [[nodiscard]] timing::Timing* timing() const { return timing_; }
    void use_timing(const std::optional<timing::Settings>& settings);

    // Each finding is told as it is made, so that it stands in its place among the output.
    void on_finding(std::function<void(const Finding&)> tell) { tell_ = std::move(tell); }
    [[nodiscard]] std::span<const Finding> findings() const;

    // Runs at most `budget` instructions. A run that surely will never end does so at once, as at the step limit.
    Stop run(std::uint64_t budget = unlimited);

    // Whether that is how `stop` came about.
    [[nodiscard]] bool lost_its_way(const Stop& stop) const;

    // For the fault or limit that ended the last run.
    [[nodiscard]] Diagnostic explain(const Stop& stop) const;

    [[nodiscard]] Machine& machine() { return machine_; }
    [[nodiscard]] const Machine& machine() const { return machine_; }
    [[nodiscard]] const Sources& sources() const { return prepared_.program.sources; }

private:
    [[nodiscard]] bool must_end_loop() const;
    [[nodiscard]] bool is_stuck() const;

    const PreparedProgram& prepared_;
    Machine machine_;
    Analyses analyses_;
    Checker* checker_ = nullptr;
    timing::Timing* timing_ = nullptr;
    bool has_engine_ = false;
    std::function<void(const Finding&)> tell_;
    std::size_t told_ = 0;
};

}  // namespace damips
