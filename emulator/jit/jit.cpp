#include "emulator/jit/jit.hpp"

#include "emulator/jit/jit_engine.hpp"

namespace damips {

#ifdef DAMIPS_HAS_JIT

bool has_jit() { return true; }

void use_engine(Machine& machine, EngineChoice choice, const JitOptions& options) {
    const bool translates = choice != EngineChoice::Interpreter && !machine.program().delayed_loads;
    machine.use(translates ? jit::make_engine(machine.hardware(), choice == EngineChoice::Jit, options) : nullptr);
}

#else

bool has_jit() { return false; }

void use_engine(Machine& /*machine*/, EngineChoice /*choice*/, const JitOptions& /*options*/) {}

#endif

}  // namespace damips
