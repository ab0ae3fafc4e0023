#pragma once

#include <array>
#include <bit>
#include <limits>

#include "emulator/isa/dialect.hpp"
#include "emulator/machine/semantics/flow.hpp"

namespace damips::semantics {

Flow add_trapping(auto& cpu, Reg dest, Word a, Word b) {
    std::int32_t sum = 0;
    if (__builtin_add_overflow(as_signed(a), as_signed(b), &sum)) return cpu.trap(FaultKind::Overflow);
    return cpu.set(dest, static_cast<Word>(sum));
}

Flow sub(auto& cpu, const Slot& in) {
    std::int32_t difference = 0;
    if (__builtin_sub_overflow(as_signed(cpu.get(in.rs)), as_signed(cpu.get(in.rt)), &difference)) {
        return cpu.trap(FaultKind::Overflow);
    }
    return cpu.set(in.dest, static_cast<Word>(difference));
}

constexpr Word shift_signed(Word value, Word amount) { return static_cast<Word>(as_signed(value) >> amount); }
constexpr Word rotate(Word value, Word amount) { return std::rotr(value, static_cast<int>(amount)); }
constexpr Word leading_zeros(Word value) { return static_cast<Word>(std::countl_zero(value)); }
constexpr Word low_bits(unsigned count) { return ~Word{0} >> (32 - count); }
constexpr Word swap_in_halves(Word value) { return (value & 0x00ff00ff) << 8 | (value >> 8 & 0x00ff00ff); }

// clang-format off
Flow add  (auto& cpu, const Slot& in) { return add_trapping(cpu, in.dest, cpu.get(in.rs), cpu.get(in.rt)); }
Flow addi (auto& cpu, const Slot& in) { return add_trapping(cpu, in.dest, cpu.get(in.rs), in.imm); }
Flow addu (auto& cpu, const Slot& in) { return cpu.set(in.dest, cpu.get(in.rs) + cpu.get(in.rt)); }
Flow addiu(auto& cpu, const Slot& in) { return cpu.set(in.dest, cpu.get(in.rs) + in.imm); }
Flow subu (auto& cpu, const Slot& in) { return cpu.set(in.dest, cpu.get(in.rs) - cpu.get(in.rt)); }
Flow slt  (auto& cpu, const Slot& in) { return cpu.set(in.dest, as_signed(cpu.get(in.rs)) < as_signed(cpu.get(in.rt))); }
Flow slti (auto& cpu, const Slot& in) { return cpu.set(in.dest, as_signed(cpu.get(in.rs)) < as_signed(in.imm)); }
Flow sltu (auto& cpu, const Slot& in) { return cpu.set(in.dest, cpu.get(in.rs) < cpu.get(in.rt)); }
Flow sltiu(auto& cpu, const Slot& in) { return cpu.set(in.dest, cpu.get(in.rs) < in.imm); }

Flow and_ (auto& cpu, const Slot& in) { return cpu.set(in.dest, cpu.get(in.rs) & cpu.get(in.rt)); }
Flow or_  (auto& cpu, const Slot& in) { return cpu.set(in.dest, cpu.get(in.rs) | cpu.get(in.rt)); }
Flow xor_ (auto& cpu, const Slot& in) { return cpu.set(in.dest, cpu.get(in.rs) ^ cpu.get(in.rt)); }
Flow nor  (auto& cpu, const Slot& in) { return cpu.set(in.dest, ~(cpu.get(in.rs) | cpu.get(in.rt))); }
Flow andi (auto& cpu, const Slot& in) { return cpu.set(in.dest, cpu.get(in.rs) & in.imm); }
Flow ori  (auto& cpu, const Slot& in) { return cpu.set(in.dest, cpu.get(in.rs) | in.imm); }
Flow xori (auto& cpu, const Slot& in) { return cpu.set(in.dest, cpu.get(in.rs) ^ in.imm); }
Flow lui  (auto& cpu, const Slot& in) { return cpu.set(in.dest, in.imm << 16); }

Flow sll  (auto& cpu, const Slot& in) { return cpu.set(in.dest, cpu.get(in.rt) << in.imm); }
Flow srl  (auto& cpu, const Slot& in) { return cpu.set(in.dest, cpu.get(in.rt) >> in.imm); }
Flow sra  (auto& cpu, const Slot& in) { return cpu.set(in.dest, shift_signed(cpu.get(in.rt), in.imm)); }
Flow rotr (auto& cpu, const Slot& in) { return cpu.set(in.dest, rotate(cpu.get(in.rt), in.imm)); }
Flow sllv (auto& cpu, const Slot& in) { return cpu.set(in.dest, cpu.get(in.rt) << cpu.get(in.rs) % 32); }
Flow srlv (auto& cpu, const Slot& in) { return cpu.set(in.dest, cpu.get(in.rt) >> cpu.get(in.rs) % 32); }
Flow srav (auto& cpu, const Slot& in) { return cpu.set(in.dest, shift_signed(cpu.get(in.rt), cpu.get(in.rs) % 32)); }
Flow rotrv(auto& cpu, const Slot& in) { return cpu.set(in.dest, rotate(cpu.get(in.rt), cpu.get(in.rs) % 32)); }

Flow clz  (auto& cpu, const Slot& in) { return cpu.set(in.dest, leading_zeros(cpu.get(in.rs))); }
Flow clo  (auto& cpu, const Slot& in) { return cpu.set(in.dest, leading_zeros(~cpu.get(in.rs))); }
Flow ext  (auto& cpu, const Slot& in) { return cpu.set(in.dest, cpu.get(in.rs) >> in.imm & low_bits(in.small)); }
Flow wsbh (auto& cpu, const Slot& in) { return cpu.set(in.dest, swap_in_halves(cpu.get(in.rt))); }
Flow seb  (auto& cpu, const Slot& in) { return cpu.set(in.dest, shift_signed(cpu.get(in.rt) << 24, 24)); }
Flow seh  (auto& cpu, const Slot& in) { return cpu.set(in.dest, shift_signed(cpu.get(in.rt) << 16, 16)); }
// clang-format on

Flow ins(auto& cpu, const Slot& in) {
    const Word field = low_bits(in.small) << in.imm;
    return cpu.set(in.dest, (cpu.get(in.rt) & ~field) | (cpu.get(in.rs) << in.imm & field));
}

std::uint64_t product(auto& cpu, const Slot& in) {
    return static_cast<std::uint64_t>(std::int64_t{as_signed(cpu.get(in.rs))} * as_signed(cpu.get(in.rt)));
}

std::uint64_t unsigned_product(auto& cpu, const Slot& in) { return std::uint64_t{cpu.get(in.rs)} * cpu.get(in.rt); }

std::uint64_t hi_lo(auto& cpu) { return std::uint64_t{cpu.get(Reg::Hi)} << 32 | cpu.get(Reg::Lo); }

Flow set_hi_lo(auto& cpu, std::uint64_t value) {
    cpu.set(Reg::Hi, static_cast<Word>(value >> 32));
    return cpu.set(Reg::Lo, static_cast<Word>(value));
}

// The manual leaves HI and LO unpredictable; SPIM and MARS both set them.
Flow mul(auto& cpu, const Slot& in) {
    const std::uint64_t value = product(cpu, in);
    set_hi_lo(cpu, value);
    return cpu.set(in.dest, static_cast<Word>(value));
}

// Dividing by zero does not trap, and leaves HI and LO as they were. SPIM treats the one overflow the same way.
Flow div(auto& cpu, const Slot& in) {
    const std::int32_t dividend = as_signed(cpu.get(in.rs));
    const std::int32_t divisor = as_signed(cpu.get(in.rt));
    if (divisor == 0) return Flow::Next;
    if (divisor == -1 && dividend == std::numeric_limits<std::int32_t>::min()) {
        return cpu.dialect() == Dialect::Spim ? Flow::Next : set_hi_lo(cpu, static_cast<Word>(dividend));
    }
    cpu.set(Reg::Hi, static_cast<Word>(dividend % divisor));
    return cpu.set(Reg::Lo, static_cast<Word>(dividend / divisor));
}

Flow divu(auto& cpu, const Slot& in) {
    const Word dividend = cpu.get(in.rs);
    const Word divisor = cpu.get(in.rt);
    if (divisor == 0) return Flow::Next;
    cpu.set(Reg::Hi, dividend % divisor);
    return cpu.set(Reg::Lo, dividend / divisor);
}

Flow move_if(auto& cpu, const Slot& in, bool wanted) { return wanted ? cpu.set(in.dest, cpu.get(in.rs)) : Flow::Next; }

// clang-format off
Flow mult (auto& cpu, const Slot& in) { return set_hi_lo(cpu, product(cpu, in)); }
Flow multu(auto& cpu, const Slot& in) { return set_hi_lo(cpu, unsigned_product(cpu, in)); }
Flow madd (auto& cpu, const Slot& in) { return set_hi_lo(cpu, hi_lo(cpu) + product(cpu, in)); }
Flow maddu(auto& cpu, const Slot& in) { return set_hi_lo(cpu, hi_lo(cpu) + unsigned_product(cpu, in)); }
Flow msub (auto& cpu, const Slot& in) { return set_hi_lo(cpu, hi_lo(cpu) - product(cpu, in)); }
Flow msubu(auto& cpu, const Slot& in) { return set_hi_lo(cpu, hi_lo(cpu) - unsigned_product(cpu, in)); }

Flow mfhi (auto& cpu, const Slot& in) { return cpu.set(in.dest, cpu.get(Reg::Hi)); }
Flow mflo (auto& cpu, const Slot& in) { return cpu.set(in.dest, cpu.get(Reg::Lo)); }
Flow mthi (auto& cpu, const Slot& in) { return cpu.set(Reg::Hi, cpu.get(in.rs)); }
Flow mtlo (auto& cpu, const Slot& in) { return cpu.set(Reg::Lo, cpu.get(in.rs)); }
Flow movz (auto& cpu, const Slot& in) { return move_if(cpu, in, cpu.get(in.rt) == 0); }
Flow movn (auto& cpu, const Slot& in) { return move_if(cpu, in, cpu.get(in.rt) != 0); }
Flow movf (auto& cpu, const Slot& in) { return move_if(cpu, in, !condition(cpu, in)); }
Flow movt (auto& cpu, const Slot& in) { return move_if(cpu, in, condition(cpu, in)); }
// clang-format on

constexpr unsigned thread_pointer_register = 29;

Flow rdhwr(auto& cpu, const Slot& in) {
    const auto& state = cpu.hardware().state.cpu;
    if (in.small == thread_pointer_register) return cpu.set(in.dest, state.thread_pointer);
    if (!cpu.careful) return Flow::Abandoned;  // The fast loop counts its steps only at its end.
    // The processor's number, the step of synci (none is needed), the cycle count and its resolution.
    const std::array<Word, 4> values = {0, 0, static_cast<Word>(state.steps), 1};
    return in.small < values.size() ? cpu.set(in.dest, values[in.small]) : cpu.trap(FaultKind::ReservedInstruction);
}

}  // namespace damips::semantics
