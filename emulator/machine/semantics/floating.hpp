#pragma once

#include <cmath>

#include "emulator/machine/semantics/float_flags.hpp"
#include "emulator/machine/semantics/flow.hpp"
#include "emulator/machine/semantics/fpu.hpp"

namespace damips::semantics {

using fpu::Operation;
using fpu::Rounding;

template <class Real>
fpu::Bits<Real> get_bits(auto& cpu, Reg reg) {
    if constexpr (sizeof(Real) == 4) {
        return cpu.get(reg);
    } else {
        return cpu.get_pair(reg);
    }
}

template <class Real>
Real get_real(auto& cpu, Reg reg) {
    return fpu::from_bits<Real>(get_bits<Real>(cpu, reg));
}

Flow set_bits(auto& cpu, Reg reg, std::uint32_t bits) { return cpu.set(reg, bits); }
Flow set_bits(auto& cpu, Reg reg, std::uint64_t bits) { return cpu.set_pair(reg, bits); }

// The mode is a setting and not an operand, so observers are not told that it is read.
fpu::Mode float_mode(auto& cpu) {
    return {cpu.dialect(), static_cast<Rounding>(cpu.hardware().state.cpu[Reg::Fcsr] % 4)};
}

// Sets the cause and flags for an instruction that is about to run. False if it must trap instead.
bool raise_flags(auto& cpu, const Slot& in) {
    if (!cpu.hardware().keeps_float_flags) [[likely]]
        return true;
    auto& state = cpu.hardware().state.cpu;
    const Word exceptions = fpu::exceptions_of(in, state);
    if (const Word enabled = exceptions & fpu::enabled_in(state[Reg::Fcsr]); enabled != 0) {
        cpu.trap(FaultKind::FloatException, enabled);
        return false;
    }
    state[Reg::Fcsr] = fpu::with_exceptions(state[Reg::Fcsr], exceptions);
    return true;
}

// The same for the commonest instructions, where the fast loop makes no call: `ordinary` gives nothing in a hard case.
bool raise_flags(auto& cpu, const Slot& in, auto ordinary) {
    if (cpu.careful) return raise_flags(cpu, in);
    if (!cpu.hardware().keeps_float_flags) [[likely]]
        return true;
    Word& fcsr = cpu.hardware().state.cpu[Reg::Fcsr];
    const std::optional<Word> exceptions = ordinary();
    if (!exceptions || (*exceptions & fpu::enabled_in(fcsr)) != 0) return false;
    fcsr = fpu::with_exceptions(fcsr, *exceptions);
    return true;
}

template <class Real, Operation Which>
Flow calculate(auto& cpu, const Slot& in) {
    const Real a = get_real<Real>(cpu, in.rs);
    const Real b = Which == Operation::SquareRoot ? a : get_real<Real>(cpu, in.rt);
    Real result = 0;
    if constexpr (Which == Operation::Add) result = a + b;
    if constexpr (Which == Operation::Subtract) result = a - b;
    if constexpr (Which == Operation::Multiply) result = a * b;
    if constexpr (Which == Operation::Divide) result = a / b;
    if constexpr (Which == Operation::SquareRoot) result = std::sqrt(a);
    const fpu::Mode mode = float_mode(cpu);
    const bool needs_correction = std::isnan(result) || mode.rounding != Rounding::Nearest;
    if (needs_correction && !cpu.careful) [[unlikely]]
        return Flow::Abandoned;
    if (!raise_flags(cpu, in, [&] { return fpu::ordinary_exceptions<Which>(a, b, result); })) return Flow::Abandoned;
    return set_bits(cpu, in.dest, needs_correction ? fpu::corrected(Which, a, b, result, mode) : fpu::to_bits(result));
}

// The manual allows these to be approximate. Here each step is rounded as its own instruction would be.
template <class Real, bool OfRoot>
Flow reciprocal(auto& cpu, const Slot& in) {
    Real a = get_real<Real>(cpu, in.rs);
    if (!raise_flags(cpu, in)) return Flow::Abandoned;
    if (OfRoot) a = fpu::result_of(Operation::SquareRoot, a, a, float_mode(cpu));
    return set_bits(cpu, in.dest, fpu::to_bits(fpu::result_of(Operation::Divide, Real{1}, a, float_mode(cpu))));
}

// The manual's multiply-add is not fused: it rounds the product, then the sum, and then changes the sign.
template <class Real, int Sign, Operation Which>
Flow multiply_add(auto& cpu, const Slot& in) {
    const Real a = get_real<Real>(cpu, in.rs);
    const Real b = get_real<Real>(cpu, in.rt);
    const Real c = get_real<Real>(cpu, in.third());
    const auto with_c = [c](Real product) { return Which == Operation::Add ? product + c : product - c; };
    const Real result = with_c(a * b);
    fpu::Bits<Real> bits = fpu::to_bits(result);
    const fpu::Mode mode = float_mode(cpu);
    if (std::isnan(result) || mode.rounding != Rounding::Nearest) [[unlikely]] {
        if (!cpu.careful) return Flow::Abandoned;
        const Real product = fpu::from_bits<Real>(fpu::corrected(Operation::Multiply, a, b, a * b, mode));
        bits = fpu::corrected(Which, product, c, with_c(product), mode);
    }
    if (!raise_flags(cpu, in)) return Flow::Abandoned;
    return set_bits(cpu, in.dest, Sign < 0 ? bits ^ fpu::to_bits(-Real{0}) : bits);
}

template <class Real>
Flow absolute(auto& cpu, const Slot& in) {
    return set_bits(cpu, in.dest, get_bits<Real>(cpu, in.rs) & ~fpu::to_bits(-Real{0}));
}

template <class Real>
Flow negate(auto& cpu, const Slot& in) {
    return set_bits(cpu, in.dest, get_bits<Real>(cpu, in.rs) ^ fpu::to_bits(-Real{0}));
}

template <class Real>
Flow copy_if(auto& cpu, const Slot& in, bool wanted) {
    return wanted ? set_bits(cpu, in.dest, get_bits<Real>(cpu, in.rs)) : Flow::Next;
}

template <class Real>
Flow round_to_word(auto& cpu, const Slot& in, Rounding rounding) {
    if (!raise_flags(cpu, in)) return Flow::Abandoned;
    return cpu.set(in.dest, fpu::round_to_word(get_real<Real>(cpu, in.rs), rounding, cpu.dialect()));
}

template <class Real>
Flow convert_to_word(auto& cpu, const Slot& in) {
    if (!raise_flags(cpu, in)) return Flow::Abandoned;
    return cpu.set(in.dest, fpu::convert_to_word(get_real<Real>(cpu, in.rs), float_mode(cpu)));
}

Flow set_single(auto& cpu, const Slot& in, double value) {
    if (!raise_flags(cpu, in)) return Flow::Abandoned;
    return cpu.set(in.dest, fpu::narrow(value, float_mode(cpu)));
}

Flow cvt_s_d(auto& cpu, const Slot& in) { return set_single(cpu, in, get_real<double>(cpu, in.rs)); }
Flow cvt_s_w(auto& cpu, const Slot& in) { return set_single(cpu, in, as_signed(cpu.get(in.rs))); }
Flow cvt_d_s(auto& cpu, const Slot& in) {
    if (!raise_flags(cpu, in)) return Flow::Abandoned;
    return cpu.set_pair(in.dest, fpu::widen(get_real<float>(cpu, in.rs), cpu.dialect()));
}
Flow cvt_d_w(auto& cpu, const Slot& in) {
    if (!raise_flags(cpu, in)) return Flow::Abandoned;
    return cpu.set_pair(in.dest, fpu::to_bits<double>(as_signed(cpu.get(in.rs))));
}

template <class Real>
Flow round_to_long(auto& cpu, const Slot& in, Rounding rounding) {
    if (!raise_flags(cpu, in)) return Flow::Abandoned;
    return cpu.set_pair(in.dest, fpu::round_to_long(get_real<Real>(cpu, in.rs), rounding));
}

template <class Real>
Flow convert_long(auto& cpu, const Slot& in) {
    const auto value = static_cast<std::int64_t>(cpu.get_pair(in.rs));
    if (!raise_flags(cpu, in)) return Flow::Abandoned;
    return set_bits(cpu, in.dest, fpu::to_bits(fpu::from_long<Real>(value, float_mode(cpu).rounding)));
}

Flow cvt_s_l(auto& cpu, const Slot& in) { return convert_long<float>(cpu, in); }
Flow cvt_d_l(auto& cpu, const Slot& in) { return convert_long<double>(cpu, in); }

// A comparison is the set of relations for which it holds, as in the low four bits of its encoding.
namespace relation {
constexpr unsigned unordered = 1;
constexpr unsigned equal = 2;
constexpr unsigned less = 4;
constexpr unsigned signalling = 8;
}  // namespace relation

template <class Real, unsigned Relations>
Flow compare(auto& cpu, const Slot& in) {
    const Real a = get_real<Real>(cpu, in.rs);
    const Real b = get_real<Real>(cpu, in.rt);
    const bool unordered = std::isunordered(a, b);
    if (unordered && (Relations & relation::signalling) != 0 && cpu.dialect() == Dialect::Spim) {
        return cpu.trap(FaultKind::UnorderedCompare);
    }
    if (!raise_flags(cpu, in, [&] { return unordered ? std::nullopt : std::optional<Word>(0); }))
        return Flow::Abandoned;
    const bool holds = ((Relations & relation::unordered) != 0 && unordered) ||
                       ((Relations & relation::equal) != 0 && a == b) || ((Relations & relation::less) != 0 && a < b);
    const Word bit = condition_bit(in.small);
    return cpu.set(Reg::Fcsr, (cpu.hardware().state.cpu[Reg::Fcsr] & ~bit) | (holds ? bit : 0));
}

// Defines the body of NAME.s and of NAME.d, with Real as float and as double.
#define SINGLE_AND_DOUBLE(name, ...)           \
    Flow name##_s(auto& cpu, const Slot& in) { \
        using Real = float;                    \
        return __VA_ARGS__;                    \
    }                                          \
    Flow name##_d(auto& cpu, const Slot& in) { \
        using Real = double;                   \
        return __VA_ARGS__;                    \
    }

// clang-format off
SINGLE_AND_DOUBLE(add,     calculate<Real, Operation::Add>(cpu, in))
SINGLE_AND_DOUBLE(sub,     calculate<Real, Operation::Subtract>(cpu, in))
SINGLE_AND_DOUBLE(mul,     calculate<Real, Operation::Multiply>(cpu, in))
SINGLE_AND_DOUBLE(div,     calculate<Real, Operation::Divide>(cpu, in))
SINGLE_AND_DOUBLE(sqrt,    calculate<Real, Operation::SquareRoot>(cpu, in))
SINGLE_AND_DOUBLE(recip,   reciprocal<Real, false>(cpu, in))
SINGLE_AND_DOUBLE(rsqrt,   reciprocal<Real, true>(cpu, in))
SINGLE_AND_DOUBLE(madd,    multiply_add<Real, +1, Operation::Add>(cpu, in))
SINGLE_AND_DOUBLE(msub,    multiply_add<Real, +1, Operation::Subtract>(cpu, in))
SINGLE_AND_DOUBLE(nmadd,   multiply_add<Real, -1, Operation::Add>(cpu, in))
SINGLE_AND_DOUBLE(nmsub,   multiply_add<Real, -1, Operation::Subtract>(cpu, in))
SINGLE_AND_DOUBLE(abs,     absolute<Real>(cpu, in))
SINGLE_AND_DOUBLE(neg,     negate<Real>(cpu, in))
SINGLE_AND_DOUBLE(mov,     copy_if<Real>(cpu, in, true))
SINGLE_AND_DOUBLE(movf,    copy_if<Real>(cpu, in, !condition(cpu, in)))
SINGLE_AND_DOUBLE(movt,    copy_if<Real>(cpu, in, condition(cpu, in)))
SINGLE_AND_DOUBLE(movz,    copy_if<Real>(cpu, in, cpu.get(in.rt) == 0))
SINGLE_AND_DOUBLE(movn,    copy_if<Real>(cpu, in, cpu.get(in.rt) != 0))
SINGLE_AND_DOUBLE(round_w, round_to_word<Real>(cpu, in, Rounding::Nearest))
SINGLE_AND_DOUBLE(trunc_w, round_to_word<Real>(cpu, in, Rounding::TowardZero))
SINGLE_AND_DOUBLE(ceil_w,  round_to_word<Real>(cpu, in, Rounding::Up))
SINGLE_AND_DOUBLE(floor_w, round_to_word<Real>(cpu, in, Rounding::Down))
SINGLE_AND_DOUBLE(cvt_w,   convert_to_word<Real>(cpu, in))
SINGLE_AND_DOUBLE(round_l, round_to_long<Real>(cpu, in, Rounding::Nearest))
SINGLE_AND_DOUBLE(trunc_l, round_to_long<Real>(cpu, in, Rounding::TowardZero))
SINGLE_AND_DOUBLE(ceil_l,  round_to_long<Real>(cpu, in, Rounding::Up))
SINGLE_AND_DOUBLE(floor_l, round_to_long<Real>(cpu, in, Rounding::Down))
SINGLE_AND_DOUBLE(cvt_l,   round_to_long<Real>(cpu, in, float_mode(cpu).rounding))
SINGLE_AND_DOUBLE(c_f,     compare<Real, 0x0>(cpu, in))
SINGLE_AND_DOUBLE(c_un,    compare<Real, 0x1>(cpu, in))
SINGLE_AND_DOUBLE(c_eq,    compare<Real, 0x2>(cpu, in))
SINGLE_AND_DOUBLE(c_ueq,   compare<Real, 0x3>(cpu, in))
SINGLE_AND_DOUBLE(c_olt,   compare<Real, 0x4>(cpu, in))
SINGLE_AND_DOUBLE(c_ult,   compare<Real, 0x5>(cpu, in))
SINGLE_AND_DOUBLE(c_ole,   compare<Real, 0x6>(cpu, in))
SINGLE_AND_DOUBLE(c_ule,   compare<Real, 0x7>(cpu, in))
SINGLE_AND_DOUBLE(c_sf,    compare<Real, 0x8>(cpu, in))
SINGLE_AND_DOUBLE(c_ngle,  compare<Real, 0x9>(cpu, in))
SINGLE_AND_DOUBLE(c_seq,   compare<Real, 0xa>(cpu, in))
SINGLE_AND_DOUBLE(c_ngl,   compare<Real, 0xb>(cpu, in))
SINGLE_AND_DOUBLE(c_lt,    compare<Real, 0xc>(cpu, in))
SINGLE_AND_DOUBLE(c_nge,   compare<Real, 0xd>(cpu, in))
SINGLE_AND_DOUBLE(c_le,    compare<Real, 0xe>(cpu, in))
SINGLE_AND_DOUBLE(c_ngt,   compare<Real, 0xf>(cpu, in))
// clang-format on
#undef SINGLE_AND_DOUBLE

Flow mfc1(auto& cpu, const Slot& in) { return cpu.set(in.dest, cpu.get(in.rs)); }
Flow mtc1(auto& cpu, const Slot& in) { return cpu.set(in.dest, cpu.get(in.rt)); }
Flow mfhc1(auto& cpu, const Slot& in) { return cpu.set(in.dest, cpu.get(partner_of(in.rs))); }
Flow mthc1(auto& cpu, const Slot& in) { return cpu.set(partner_of(in.dest), cpu.get(in.rt)); }

Flow cfc1(auto& cpu, const Slot& in) {
    const Word stored = cpu.hardware().state.cpu.float_control[in.small];
    return cpu.set(in.dest, fpu::read_control(in.small, cpu.get(Reg::Fcsr)).value_or(stored));
}

Flow ctc1(auto& cpu, const Slot& in) {
    const Word value = cpu.get(in.rt);
    auto& state = cpu.hardware().state.cpu;
    if (const auto fcsr = fpu::write_control(in.small, value, state[Reg::Fcsr])) {
        // Setting a cause that is enabled is how a program raises an exception itself.
        const Word enabled = cpu.hardware().keeps_float_flags ? fpu::cause_in(*fcsr) & fpu::enabled_in(*fcsr) : 0;
        return enabled != 0 ? cpu.trap(FaultKind::FloatException, enabled) : cpu.set(Reg::Fcsr, *fcsr);
    }
    state.float_control[in.small] = value;
    return Flow::Next;
}

}  // namespace damips::semantics
