#pragma once

#include "emulator/isa/dialect.hpp"
#include "emulator/machine/semantics/flow.hpp"

namespace damips::semantics {

// What a branch does when it is not taken. A branch-likely skips the next instruction, in SPIM even without delay
// slots.
enum class Otherwise { Continue, Skip };

Flow branch_if(auto& cpu, const Slot& in, bool taken, Otherwise otherwise = Otherwise::Continue) {
    if (taken) return cpu.branch(in);
    return otherwise == Otherwise::Skip ? cpu.skip() : Flow::Next;
}

Flow call_if(auto& cpu, const Slot& in, bool taken, Otherwise otherwise = Otherwise::Continue) {
    if (taken) return cpu.call(in);
    if (cpu.dialect() != Dialect::Mars) cpu.link(Reg::Ra);
    return branch_if(cpu, in, false, otherwise);
}

Flow trap_if(auto& cpu, bool raised) { return raised ? cpu.trap(FaultKind::Trap) : Flow::Next; }

bool equal(auto& cpu, const Slot& in) { return cpu.get(in.rs) == cpu.get(in.rt); }
std::int32_t signed_rs(auto& cpu, const Slot& in) { return as_signed(cpu.get(in.rs)); }

// clang-format off
Flow beq    (auto& cpu, const Slot& in) { return branch_if(cpu, in, equal(cpu, in)); }
Flow bne    (auto& cpu, const Slot& in) { return branch_if(cpu, in, !equal(cpu, in)); }
Flow blez   (auto& cpu, const Slot& in) { return branch_if(cpu, in, signed_rs(cpu, in) <= 0); }
Flow bgtz   (auto& cpu, const Slot& in) { return branch_if(cpu, in, signed_rs(cpu, in) > 0); }
Flow bltz   (auto& cpu, const Slot& in) { return branch_if(cpu, in, signed_rs(cpu, in) < 0); }
Flow bgez   (auto& cpu, const Slot& in) { return branch_if(cpu, in, signed_rs(cpu, in) >= 0); }
Flow bltzal (auto& cpu, const Slot& in) { return call_if(cpu, in, signed_rs(cpu, in) < 0); }
Flow bgezal (auto& cpu, const Slot& in) { return call_if(cpu, in, signed_rs(cpu, in) >= 0); }
Flow bc1f   (auto& cpu, const Slot& in) { return branch_if(cpu, in, !condition(cpu, in)); }
Flow bc1t   (auto& cpu, const Slot& in) { return branch_if(cpu, in, condition(cpu, in)); }

Flow beql   (auto& cpu, const Slot& in) { return branch_if(cpu, in, equal(cpu, in), Otherwise::Skip); }
Flow bnel   (auto& cpu, const Slot& in) { return branch_if(cpu, in, !equal(cpu, in), Otherwise::Skip); }
Flow blezl  (auto& cpu, const Slot& in) { return branch_if(cpu, in, signed_rs(cpu, in) <= 0, Otherwise::Skip); }
Flow bgtzl  (auto& cpu, const Slot& in) { return branch_if(cpu, in, signed_rs(cpu, in) > 0, Otherwise::Skip); }
Flow bltzl  (auto& cpu, const Slot& in) { return branch_if(cpu, in, signed_rs(cpu, in) < 0, Otherwise::Skip); }
Flow bgezl  (auto& cpu, const Slot& in) { return branch_if(cpu, in, signed_rs(cpu, in) >= 0, Otherwise::Skip); }
Flow bltzall(auto& cpu, const Slot& in) { return call_if(cpu, in, signed_rs(cpu, in) < 0, Otherwise::Skip); }
Flow bgezall(auto& cpu, const Slot& in) { return call_if(cpu, in, signed_rs(cpu, in) >= 0, Otherwise::Skip); }
Flow bc1fl  (auto& cpu, const Slot& in) { return branch_if(cpu, in, !condition(cpu, in), Otherwise::Skip); }
Flow bc1tl  (auto& cpu, const Slot& in) { return branch_if(cpu, in, condition(cpu, in), Otherwise::Skip); }

Flow j      (auto& cpu, const Slot& in) { return cpu.branch(in); }
Flow jal    (auto& cpu, const Slot& in) { return cpu.call(in); }
Flow jr     (auto& cpu, const Slot& in) { return cpu.jump_through(in.rs); }
Flow jalr   (auto& cpu, const Slot& in) { return cpu.call_through(in.rs, in.dest); }
Flow jr_hb  (auto& cpu, const Slot& in) { return jr(cpu, in); }
Flow jalr_hb(auto& cpu, const Slot& in) { return jalr(cpu, in); }

Flow tge    (auto& cpu, const Slot& in) { return trap_if(cpu, signed_rs(cpu, in) >= as_signed(cpu.get(in.rt))); }
Flow tlt    (auto& cpu, const Slot& in) { return trap_if(cpu, signed_rs(cpu, in) < as_signed(cpu.get(in.rt))); }
Flow tgeu   (auto& cpu, const Slot& in) { return trap_if(cpu, cpu.get(in.rs) >= cpu.get(in.rt)); }
Flow tltu   (auto& cpu, const Slot& in) { return trap_if(cpu, cpu.get(in.rs) < cpu.get(in.rt)); }
Flow teq    (auto& cpu, const Slot& in) { return trap_if(cpu, equal(cpu, in)); }
Flow tne    (auto& cpu, const Slot& in) { return trap_if(cpu, !equal(cpu, in)); }
Flow tgei   (auto& cpu, const Slot& in) { return trap_if(cpu, signed_rs(cpu, in) >= as_signed(in.imm)); }
Flow tlti   (auto& cpu, const Slot& in) { return trap_if(cpu, signed_rs(cpu, in) < as_signed(in.imm)); }
Flow tgeiu  (auto& cpu, const Slot& in) { return trap_if(cpu, cpu.get(in.rs) >= in.imm); }
Flow tltiu  (auto& cpu, const Slot& in) { return trap_if(cpu, cpu.get(in.rs) < in.imm); }
Flow teqi   (auto& cpu, const Slot& in) { return trap_if(cpu, cpu.get(in.rs) == in.imm); }
Flow tnei   (auto& cpu, const Slot& in) { return trap_if(cpu, cpu.get(in.rs) != in.imm); }
// clang-format on

Flow break_(auto& cpu, const Slot& /*in*/) { return cpu.trap(FaultKind::Break); }

}  // namespace damips::semantics
