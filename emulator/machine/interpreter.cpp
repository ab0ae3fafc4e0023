// The interpreter: the fast loop, with one careful step for each instruction that it gives up on.
#include "emulator/machine/careful_loop.hpp"
#include "emulator/machine/fast_loop.hpp"

namespace damips {
namespace {

class Unobserved final : public Observer {};

}  // namespace

Stop Machine::run(std::uint64_t budget) {
    Hardware& hardware = *hardware_;
    Unobserved nobody;
    return drive(hardware, nobody, budget, [&](std::uint64_t until) {
        if (!hardware.program.delayed_loads) run_fast(hardware, until);
        if (hardware.state.cpu.steps < until) step_carefully(hardware, nobody);
    });
}

}  // namespace damips
