// The careful loop with the timing inlined. The page always has the checks too, so it is spared this code.
#include "emulator/machine/interpreter/careful_loop.hpp"
#include "tools/analysis/timing/timing.hpp"

namespace damips::timing {

Stop Timing::run(Machine& machine, std::uint64_t budget) {
#ifdef __wasm__
    return machine.run(*this, budget);
#else
    return run_observed(machine, *this, budget);
#endif
}

}  // namespace damips::timing
