// Guests with limits small enough that an input takes about a millisecond.
#pragma once

#include "tools/debugger/engine/debugger.hpp"

namespace damips::fuzz {

constexpr MemoryLimits small_memory{.text = 16U << 10, .data = 256U << 10, .stack = 64U << 10};

MachineOptions small_machine();

// With snapshots close enough together that going back crosses several.
debug::DebuggerOptions small_debugger();

// guest.s, and the same assembled.
const SourceFile& guest_source();
const PreparedProgram& guest_program();

// Runs it under the checks, and puts into words whatever happens.
void run_briefly(const Program& program);

}  // namespace damips::fuzz
