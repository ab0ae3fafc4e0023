// The careful loop with the checks inlined.
#include "emulator/machine/interpreter/careful_loop.hpp"
#include "tools/analysis/checks/tracker.hpp"

namespace damips {

Stop Checker::run(Machine& machine, std::uint64_t budget) {
    const Stop stop = run_observed(machine, *tracker_, budget);
    if (!stop.resumable()) conclude();
    return stop;
}

}  // namespace damips
