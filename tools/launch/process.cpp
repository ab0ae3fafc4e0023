#include "tools/launch/process.hpp"

#include <algorithm>
#include <utility>

#include "emulator/machine/explain.hpp"
#include "tools/analysis/timing/timing.hpp"

namespace damips {
namespace {

// How often a run looks whether it is stuck.
constexpr std::uint64_t slice = 1U << 18;

}  // namespace

Process::Process(const PreparedProgram& prepared, Host host, CheckSet checks)
    : prepared_(prepared), machine_(prepared.program, std::move(host), prepared.settings.machine) {
    if (checks.any()) checker().enable(checks);
    use_timing(prepared.settings.timing);
}

void Process::use_timing(const std::optional<timing::Settings>& settings) {
    if (timing_ != nullptr) analyses_.remove(*timing_);
    timing_ = settings ? &add<timing::Timing>(machine_, *settings) : nullptr;
}

void Process::reset(Host host, MachineOptions options) {
    options.display = prepared_.settings.machine.display;
    options.lab = prepared_.settings.machine.lab;
    machine_.reset(std::move(host), std::move(options));
    analyses_.reset();
    told_ = 0;
}

Checker& Process::checker() {
    if (checker_ == nullptr) checker_ = &add<Checker>(machine_, CheckSet());
    return *checker_;
}

std::span<const Finding> Process::findings() const {
    return checker_ != nullptr ? checker_->findings() : std::span<const Finding>();
}

Stop Process::run(std::uint64_t budget) {
    if (analyses_.empty() && !std::exchange(has_engine_, true)) use_engine(machine_, prepared_.settings.engine);
    const std::uint64_t end = machine_.steps() + std::min(budget, unlimited - machine_.steps());
    do {
        // Slices end at fixed steps, so that how a run is cut up does not move its end.
        const std::uint64_t steps = std::min(slice - machine_.steps() % slice, end - machine_.steps());
        Stop stop = analyses_.empty() ? machine_.run(steps) : analyses_.run(machine_, steps);
        const bool goes_on =
            stop.reason == StopReason::Breakpoint || (stop.reason == StopReason::Paused && machine_.used_up_budget());
        const bool looks = machine_.steps() % slice == 0 || must_end_loop();
        if (goes_on && looks && is_stuck()) stop = {.reason = StopReason::StepLimit};
        if (!stop.resumable()) analyses_.conclude();
        for (; tell_ && told_ < findings().size(); ++told_) tell_(findings()[told_]);
        if (!goes_on || !stop.resumable()) return stop;
    } while (machine_.steps() < end);
    return {};
}

// A run that has a limit of its own is left to reach it, so that its verdict is the same with and without checks.
bool Process::must_end_loop() const {
    const MachineOptions& limits = machine_.options();
    return checker_ != nullptr && checker_->loops_for_ever() && limits.max_steps == unlimited &&
           limits.max_output == unlimited;
}

bool Process::is_stuck() const {
    return (checker_ != nullptr && checker_->is_stuck()) || must_end_loop() || returns_to_itself_for_ever(machine_);
}

bool Process::lost_its_way(const Stop& stop) const {
    const bool at_limit = !stop.resumable() && stop.reason != StopReason::Exited && stop.reason != StopReason::Fault;
    return at_limit &&
           (machine_.steps() < machine_.options().max_steps || (checker_ != nullptr && checker_->is_stuck())) &&
           is_stuck();
}

Diagnostic Process::explain(const Stop& stop) const {
    Diagnostic explanation = damips::explain(machine_, stop);
    if (lost_its_way(stop)) {
        explanation.limit.reset();
        explanation.message =
            must_end_loop()
                ? Message{"endless-run", "the run was ended, since it would have gone on for ever"}
                : Message{"endless-return", "the run was ended: with $ra lost, it keeps returning to the wrong place"};
    }
    if (checker_ != nullptr) checker_->explain(stop, explanation);
    return explanation;
}

}  // namespace damips
