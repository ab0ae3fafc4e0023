// Instructions of Kind::System and Kind::Absent. Only the careful loop runs them.
#pragma once

#include "emulator/machine/calls/system_call.hpp"
#include "emulator/machine/exceptions.hpp"
#include "emulator/machine/semantics/flow.hpp"
#include "emulator/machine/state.hpp"

namespace damips::semantics {

Flow syscall(auto& cpu, const Slot& /*in*/) {
    return system_call(cpu.hardware(), cpu.observer()) ? Flow::Next : Flow::Abandoned;
}

// No register here has a second select, so those read as zero and ignore writes.
Flow mfc0(auto& cpu, const Slot& in) { return cpu.set(in.dest, in.imm == 0 ? read_cop0(cpu.hardware(), in.small) : 0); }

Flow mtc0(auto& cpu, const Slot& in) {
    const Word value = cpu.get(in.rt);
    if (in.imm == 0) write_cop0(cpu.hardware(), in.small, value);
    return Flow::Next;
}

Flow eret(auto& cpu, const Slot& /*in*/) { return cpu.resume_at(leave_exception(cpu.hardware())); }

// MIPS I handlers end with rfe and a jump of their own.
Flow rfe(auto& cpu, const Slot& /*in*/) {
    leave_exception(cpu.hardware());
    return Flow::Next;
}

Flow rdpgpr(auto& cpu, const Slot& in) { return cpu.set(in.dest, cpu.get(in.rt)); }
Flow wrpgpr(auto& cpu, const Slot& in) { return cpu.set(in.dest, cpu.get(in.rt)); }

Flow set_interrupt_enable(auto& cpu, const Slot& in, Word enable) {
    const Word status = read_cop0(cpu.hardware(), cop0::status);
    write_cop0(cpu.hardware(), cop0::status, (status & ~1U) | enable);
    return cpu.set(in.dest, status);
}

Flow di(auto& cpu, const Slot& in) { return set_interrupt_enable(cpu, in, 0); }
Flow ei(auto& cpu, const Slot& in) { return set_interrupt_enable(cpu, in, 1); }

// clang-format off
Flow wait (auto& /*cpu*/, const Slot& /*in*/) { return Flow::Next; }
Flow sync (auto& /*cpu*/, const Slot& /*in*/) { return Flow::Next; }
Flow synci(auto& /*cpu*/, const Slot& /*in*/) { return Flow::Next; }
Flow pref (auto& /*cpu*/, const Slot& /*in*/) { return Flow::Next; }
Flow prefx(auto& /*cpu*/, const Slot& /*in*/) { return Flow::Next; }
Flow cache(auto& /*cpu*/, const Slot& /*in*/) { return Flow::Next; }

Flow tlbr (auto& cpu, const Slot& /*in*/) { return cpu.trap(FaultKind::ReservedInstruction); }
Flow tlbwi(auto& cpu, const Slot& /*in*/) { return cpu.trap(FaultKind::ReservedInstruction); }
Flow tlbwr(auto& cpu, const Slot& /*in*/) { return cpu.trap(FaultKind::ReservedInstruction); }
Flow tlbp (auto& cpu, const Slot& /*in*/) { return cpu.trap(FaultKind::ReservedInstruction); }
Flow sdbbp(auto& cpu, const Slot& /*in*/) { return cpu.trap(FaultKind::ReservedInstruction); }
Flow deret(auto& cpu, const Slot& /*in*/) { return cpu.trap(FaultKind::ReservedInstruction); }
Flow mfc2 (auto& cpu, const Slot& /*in*/) { return cpu.trap(FaultKind::AbsentCoprocessor); }
Flow cfc2 (auto& cpu, const Slot& /*in*/) { return cpu.trap(FaultKind::AbsentCoprocessor); }
Flow mtc2 (auto& cpu, const Slot& /*in*/) { return cpu.trap(FaultKind::AbsentCoprocessor); }
Flow ctc2 (auto& cpu, const Slot& /*in*/) { return cpu.trap(FaultKind::AbsentCoprocessor); }
Flow lwc2 (auto& cpu, const Slot& /*in*/) { return cpu.trap(FaultKind::AbsentCoprocessor); }
Flow ldc2 (auto& cpu, const Slot& /*in*/) { return cpu.trap(FaultKind::AbsentCoprocessor); }
Flow swc2 (auto& cpu, const Slot& /*in*/) { return cpu.trap(FaultKind::AbsentCoprocessor); }
Flow sdc2 (auto& cpu, const Slot& /*in*/) { return cpu.trap(FaultKind::AbsentCoprocessor); }
// clang-format on

}  // namespace damips::semantics
