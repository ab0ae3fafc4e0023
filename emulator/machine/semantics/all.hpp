#pragma once

#include "emulator/machine/semantics/control.hpp"
#include "emulator/machine/semantics/floating.hpp"
#include "emulator/machine/semantics/integer.hpp"
#include "emulator/machine/semantics/memory.hpp"
#include "emulator/machine/semantics/system.hpp"

namespace damips {

// An instruction's body by its Op, for loops that are made by templates.
template <Op Which>
struct Body;

#define INSTRUCTION(name, ...)                                                          \
    template <>                                                                         \
    struct Body<Op::name> {                                                             \
        static Flow run(auto& cpu, const Slot& in) { return semantics::name(cpu, in); } \
    };
#include "emulator/isa/instructions.def"
#undef INSTRUCTION

// Those loops' handlers call each other. They return after this many steps, which bounds the host's stack in a build
// that does not turn the calls into jumps.
constexpr std::uint64_t longest_stretch = 1024;

}  // namespace damips
