// The interpreter: the fast loop, with one careful step for each instruction that it gives up on.
#include "emulator/machine/engine.hpp"
#include "emulator/machine/interpreter/careful_loop.hpp"
#include "emulator/machine/interpreter/fast_loop.hpp"

namespace damips {
namespace {

class Unobserved final : public Observer {};

}  // namespace

void interpret_one(Hardware& hardware) {
    Unobserved nobody;
    step_carefully(hardware, nobody);
}

void interpret(Hardware& hardware, std::uint64_t until) {
    const Cpu& cpu = hardware.state.cpu;
    Code* code = hardware.code_for(cpu.pc);
    if (!hardware.program.delayed_loads && code != nullptr && code->holds(cpu.next_pc)) {
        (hardware.program.delayed_branches ? run_fast<true> : run_fast<false>)(hardware, *code, until);
    }
    if (cpu.steps < until) interpret_one(hardware);
}

Stop Machine::run(std::uint64_t budget) {
    Unobserved nobody;
    return drive(*hardware_, nobody, budget, [&](std::uint64_t until) {
        if (steps_to_interpret_ == 0) {
            steps_to_interpret_ = engine_->run(until);
            return;
        }
        // An engine that stands aside costs nothing, since this is also the way of a machine that has none.
        const std::uint64_t start = hardware_->state.cpu.steps;
        interpret(*hardware_, start + std::min(until - start, steps_to_interpret_));
        steps_to_interpret_ -= std::min(steps_to_interpret_, hardware_->state.cpu.steps - start);
    });
}

}  // namespace damips
