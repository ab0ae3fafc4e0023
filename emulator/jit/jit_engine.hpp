#pragma once

#include <memory>

#include "emulator/jit/jit.hpp"
#include "emulator/machine/engine.hpp"

namespace damips::jit {

std::unique_ptr<Engine> make_engine(Hardware& hardware, bool eager, const JitOptions& options);

}  // namespace damips::jit
