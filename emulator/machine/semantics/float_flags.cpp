#include "emulator/machine/semantics/float_flags.hpp"

#include "emulator/machine/state.hpp"

namespace damips::fpu {
namespace {

// Function codes, which singles and doubles share.
constexpr Word square_root = 0x04, round_long = 0x08, round_word = 0x0c, floor_word = 0x0f, recip = 0x15, rsqrt = 0x16;
constexpr Word to_single = 0x20, to_double = 0x21, to_word = 0x24, to_long = 0x25, signalling_compare = 0x38;

// On MIPS the top bit of the fraction marks the signalling kind.
template <class Real>
Word invalid_if_signalling(Real value) {
    return std::isnan(value) && (to_bits(value) >> (std::numeric_limits<Real>::digits - 2) & 1) != 0 ? invalid : 0;
}

// An inexact result at an end of the range is judged by what it would be with more room: scaled(factor).
template <class Real>
Word exceptions_of_inexact(Real result, auto scaled) {
    using Limits = std::numeric_limits<Real>;
    const Real size = std::fabs(result);
    if (size > Limits::max() || (size == Limits::max() && std::fabs(scaled(Real{0.25})) > size / 4))
        return inexact | overflow;
    if (size < Limits::min() || (size == Limits::min() && std::fabs(scaled(Real{4})) < size * 4))
        return inexact | underflow;
    return inexact;
}

template <class Real>
Word arithmetic(Operation operation, Real a, Real b, Mode mode) {
    if (std::isnan(a) || std::isnan(b)) return invalid_if_signalling(a) | invalid_if_signalling(b);
    const Real result = result_of(operation, a, b, mode);
    if (std::isnan(result)) return invalid;
    if (std::isinf(a) || std::isinf(b)) return 0;
    if (operation == Operation::Divide && b == 0) return division_by_zero;
    if (is_exact(operation, a, b)) return 0;
    const bool sum = operation == Operation::Add || operation == Operation::Subtract;
    return exceptions_of_inexact(
        result, [&](Real factor) { return result_of(operation, a * factor, sum ? b * factor : b, mode); });
}

Word narrowing(double value, Mode mode) {
    const auto scaled = [&](float factor) { return from_bits<float>(narrow(value * factor, mode)); };
    if (std::isnan(value)) return invalid_if_signalling(value);
    return scaled(1) == value ? 0 : exceptions_of_inexact(scaled(1), scaled);
}

Word to_integer(double value, Rounding rounding, double bound) {
    const double whole = rounded(value, rounding);
    if (whole >= -bound && whole < bound) return whole == value ? 0 : inexact;
    return invalid;
}

template <class Real>
Word from_integer(std::int64_t value) {
    return compare_long(value, static_cast<Real>(value)) == 0 ? 0 : inexact;
}

template <class Real>
Real real_in(std::uint64_t bits) {
    return from_bits<Real>(static_cast<Bits<Real>>(bits));
}

template <class Real>
Word multiply_add(const Operands& operands, bool subtracts, Mode mode) {
    const Real a = real_in<Real>(operands.fs);
    const Real b = real_in<Real>(operands.ft);
    const Real product = result_of(Operation::Multiply, a, b, mode);
    return arithmetic(Operation::Multiply, a, b, mode) |
           arithmetic(subtracts ? Operation::Subtract : Operation::Add, product, real_in<Real>(operands.fr), mode);
}

template <class Real>
Word of_function(Word function, const Operands& operands, Mode mode) {
    const Real a = real_in<Real>(operands.fs);
    const Real b = function == square_root ? a : real_in<Real>(operands.ft);
    if (function <= square_root) return arithmetic(static_cast<Operation>(function), a, b, mode);
    if (function >= round_long && function <= floor_word)
        return to_integer(a, static_cast<Rounding>(function % 4), function < round_word ? 0x1p63 : 0x1p31);
    switch (function) {
        case recip:
            return arithmetic(Operation::Divide, Real{1}, a, mode);
        case rsqrt:
            return arithmetic(Operation::SquareRoot, a, a, mode) |
                   arithmetic(Operation::Divide, Real{1}, result_of(Operation::SquareRoot, a, a, mode), mode);
        case to_single:
            return narrowing(a, mode);
        case to_double:
            return invalid_if_signalling(a);
        case to_word:
        case to_long:
            return to_integer(a, mode.rounding, function == to_long ? 0x1p63 : 0x1p31);
        default:
            if (function >= signalling_compare && std::isunordered(a, b)) return invalid;
            return invalid_if_signalling(a) | invalid_if_signalling(b);
    }
}

}  // namespace

Word exceptions_of(Op op, const Operands& operands, Rounding rounding) {
    constexpr Word cop1x = 0x13, single_format = 0x10, double_format = 0x11, word_format = 0x14;
    const Word match = info_of(op).match;
    const Word function = match & 63;
    const Word format = match >> 21 & 31;
    const Mode mode{Dialect::Mips32, rounding};
    if (match >> 26 == cop1x) {
        return (function % 2 == 0 ? multiply_add<float> : multiply_add<double>)(operands, (function & 8) != 0, mode);
    }
    if (format == single_format) return of_function<float>(function, operands, mode);
    if (format == double_format) return of_function<double>(function, operands, mode);
    const auto value = static_cast<std::int64_t>(operands.fs);
    return (function == to_single ? from_integer<float> : from_integer<double>)(format == word_format
                                                                                    ? static_cast<std::int32_t>(value)
                                                                                    : value);
}

Word exceptions_of(const Slot& in, const Cpu& cpu) {
    const auto bits = [&](Reg reg) { return std::uint64_t{cpu[partner_of(reg)]} << 32 | cpu[reg]; };
    return exceptions_of(in.op, {bits(in.rs), bits(in.rt), bits(in.third())},
                         static_cast<Rounding>(cpu[Reg::Fcsr] % 4));
}

}  // namespace damips::fpu
