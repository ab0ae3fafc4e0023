#include "tools/launch/process.hpp"

#include <algorithm>
#include <utility>

#include "emulator/machine/explain.hpp"

namespace damips {
namespace {

// How often a checked run looks whether it is stuck.
constexpr std::uint64_t slice = 1U << 18;

}  // namespace

Process::Process(const PreparedProgram& prepared, Host host, CheckSet checks)
    : prepared_(prepared), machine_(prepared.program, std::move(host), prepared.settings.machine) {
    if (checks.any()) checker().enable(checks);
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
    if (!analyses_.empty()) return run_analysed(budget);
    if (!std::exchange(has_engine_, true)) use_engine(machine_, prepared_.settings.engine);
    return machine_.run(budget);
}

Stop Process::run_analysed(std::uint64_t budget) {
    const std::uint64_t end = machine_.steps() + std::min(budget, unlimited - machine_.steps());
    while (machine_.steps() < end) {
        // Slices end at fixed steps, so that how a run is cut up does not move its end.
        const std::uint64_t to_boundary = slice - machine_.steps() % slice;
        const Stop stop = analyses_.run(machine_, std::min(to_boundary, end - machine_.steps()));
        for (; tell_ && told_ < findings().size(); ++told_) tell_(findings()[told_]);
        const bool budget_used = stop.reason == StopReason::Paused && machine_.used_up_budget();
        if (!budget_used && stop.reason != StopReason::Breakpoint) return stop;
        if (machine_.steps() % slice == 0 && checker_ != nullptr && checker_->is_stuck()) {
            return {.reason = StopReason::StepLimit};
        }
    }
    return {};
}

bool Process::lost_its_way(const Stop& stop) const {
    const bool at_limit = !stop.resumable() && stop.reason != StopReason::Exited && stop.reason != StopReason::Fault;
    return at_limit && checker_ != nullptr && checker_->is_stuck();
}

Diagnostic Process::explain(const Stop& stop) const {
    if (!lost_its_way(stop)) return damips::explain(machine_, stop);
    return {.message = {"endless-return", "the run was ended: with $ra lost, it keeps returning to the wrong place"},
            .help = "see the [return-address] warning"};
}

}  // namespace damips
