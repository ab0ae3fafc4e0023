#include "emulator/machine/semantics/fpu.hpp"

#include <cmath>
#include <limits>

namespace damips::fpu {
namespace {

template <class Real>
constexpr Bits<Real> sign_bit = Bits<Real>{1} << (8 * sizeof(Real) - 1);

template <class Real>
constexpr Bits<Real> quiet_bit = Bits<Real>{1} << (std::numeric_limits<Real>::digits - 2);

// MIPS marks a quiet NaN by clearing the bit that others set. MARS has Java's NaN, and SPIM has x86's negative one.
template <class Real>
Bits<Real> default_nan(Dialect dialect) {
    const Bits<Real> infinity = to_bits(std::numeric_limits<Real>::infinity());
    if (dialect == Dialect::Mips32) return infinity | (quiet_bit<Real> - 1);
    return infinity | quiet_bit<Real> | (dialect == Dialect::Spim ? sign_bit<Real> : 0);
}

template <class Real>
Bits<Real> nan_result(Real a, Real b, Dialect dialect) {
    if (dialect == Dialect::Spim && std::isnan(a)) return to_bits(a) | quiet_bit<Real>;
    if (dialect == Dialect::Spim && std::isnan(b)) return to_bits(b) | quiet_bit<Real>;
    return default_nan<Real>(dialect);
}

// A number with the sign of (exact result - nearest). Operands are scaled near 1 so that it cannot underflow.
double rounding_error(Operation operation, double a, double b, double nearest) {
    if (!std::isfinite(a) || !std::isfinite(b) || (operation == Operation::Divide && b == 0)) return 0;
    if (std::isinf(nearest)) return -nearest;
    int a_scale = 0;
    int b_scale = 0;
    const double a_digits = std::frexp(a, &a_scale);
    const double b_digits = std::frexp(b, &b_scale);
    switch (operation) {
        case Operation::Subtract:
            return rounding_error(Operation::Add, a, -b, nearest);
        case Operation::Add:
            return std::fabs(a) >= std::fabs(b) ? b - (nearest - a) : a - (nearest - b);
        case Operation::Multiply:
            return std::fma(a_digits, b_digits, -std::ldexp(nearest, -a_scale - b_scale));
        case Operation::Divide:
            return std::fma(-std::ldexp(nearest, b_scale - a_scale), b_digits, a_digits) * std::copysign(1.0, b);
        case Operation::SquareRoot:
            break;
    }
    const double root = std::ldexp(nearest, -(a_scale / 2));
    return std::fma(-root, root, std::ldexp(a_digits, a_scale % 2));
}

template <class Real>
Real directed(Real nearest, double error, Rounding rounding) {
    constexpr Real infinity = std::numeric_limits<Real>::infinity();
    const bool toward_zero = rounding == Rounding::TowardZero;
    if (error > 0 && (rounding == Rounding::Up || (toward_zero && nearest < 0)))
        return std::nextafter(nearest, infinity);
    if (error < 0 && (rounding == Rounding::Down || (toward_zero && nearest > 0))) {
        return std::nextafter(nearest, -infinity);
    }
    return nearest;
}

bool fits_word(double whole) { return whole >= -2147483648.0 && whole <= 2147483647.0; }

template <class Real>
Real nearest_result(Operation operation, Real a, Real b) {
    if (operation == Operation::Add) return a + b;
    if (operation == Operation::Subtract) return a - b;
    if (operation == Operation::Multiply) return a * b;
    return operation == Operation::Divide ? a / b : std::sqrt(a);
}

constexpr unsigned fir = 0;
constexpr unsigned fccr = 25;
constexpr unsigned fexr = 26;
constexpr unsigned fenr = 28;
constexpr unsigned whole_fcsr = 31;

constexpr Word implemented_formats = 0x00130000;  // Single, double and word.
constexpr Word condition_bits = 0xfe800000;
constexpr Word exception_bits = 0x0003f07c;
constexpr Word enable_and_mode_bits = 0x00000f83;
constexpr Word flush_bit = 0x01000000;
constexpr Word reserved_bits = 0x007c0000;

}  // namespace

template <class Real>
Bits<Real> corrected(Operation operation, Real a, Real b, Real nearest, Mode mode) {
    if (std::isnan(nearest)) return nan_result(a, b, mode.dialect);
    if (mode.dialect != Dialect::Mips32) return to_bits(nearest);
    // Terms that cancel give +0, except when rounding down.
    if (nearest == 0 && mode.rounding == Rounding::Down) {
        if (operation == Operation::Add) return to_bits<Real>(-(-a - b));
        if (operation == Operation::Subtract) return to_bits<Real>(-(b - a));
    }
    return to_bits(directed(nearest, rounding_error(operation, a, b, nearest), mode.rounding));
}

template Bits<float> corrected(Operation, float, float, float, Mode);
template Bits<double> corrected(Operation, double, double, double, Mode);

template <class Real>
Real result_of(Operation operation, Real a, Real b, Mode mode) {
    return from_bits<Real>(corrected(operation, a, b, nearest_result(operation, a, b), mode));
}

template float result_of(Operation, float, float, Mode);
template double result_of(Operation, double, double, Mode);

template <class Real>
bool is_exact(Operation operation, Real a, Real b) {
    return rounding_error(operation, a, b, nearest_result(operation, a, b)) == 0;
}

template bool is_exact(Operation, float, float);
template bool is_exact(Operation, double, double);

double rounded(double value, Rounding rounding) {
    if (rounding == Rounding::Nearest) return std::nearbyint(value);
    if (rounding == Rounding::TowardZero) return std::trunc(value);
    return rounding == Rounding::Up ? std::ceil(value) : std::floor(value);
}

std::uint32_t narrow(double value, Mode mode) {
    const auto nearest = static_cast<float>(value);
    if (std::isnan(value)) return nan_result(nearest, nearest, mode.dialect);
    if (mode.dialect != Dialect::Mips32 || std::isinf(value)) return to_bits(nearest);
    return to_bits(directed(nearest, value - nearest, mode.rounding));
}

std::uint64_t widen(float value, Dialect dialect) {
    const double wide = value;
    return std::isnan(value) ? nan_result(wide, wide, dialect) : to_bits(wide);
}

// SPIM and MARS truncate whatever the mode, as a cast does in C and in Java.
Word convert_to_word(double value, Mode mode) {
    if (mode.dialect == Dialect::Mars && std::isnan(value)) return 0;
    if (mode.dialect == Dialect::Mars && value < 0 && !fits_word(value)) return 0x80000000;
    return round_to_word(value, mode.dialect == Dialect::Mips32 ? mode.rounding : Rounding::TowardZero, mode.dialect);
}

Word round_to_word(double value, Rounding rounding, Dialect dialect) {
    const bool spim = dialect == Dialect::Spim;
    const double whole = spim && rounding == Rounding::Nearest ? std::trunc(value + 0.5) : rounded(value, rounding);
    if (dialect == Dialect::Mars && value < -0x1p31) return 0x7fffffff;  // It checks the range before rounding.
    if (!fits_word(whole)) return spim ? 0x80000000 : 0x7fffffff;
    return static_cast<Word>(static_cast<std::int32_t>(whole));
}

std::uint64_t round_to_long(double value, Rounding rounding) {
    const double whole = rounded(value, rounding);
    const bool fits = whole >= -0x1p63 && whole < 0x1p63;
    return static_cast<std::uint64_t>(fits ? static_cast<std::int64_t>(whole) : INT64_MAX);
}

int compare_long(std::int64_t value, double real) {
    if (real >= 0x1p63) return -1;
    const auto whole = static_cast<std::int64_t>(real);
    return value < whole ? -1 : static_cast<int>(value > whole);
}

template <class Real>
Real from_long(std::int64_t value, Rounding rounding) {
    const auto nearest = static_cast<Real>(value);
    return directed(nearest, compare_long(value, nearest), rounding);
}

template float from_long(std::int64_t, Rounding);
template double from_long(std::int64_t, Rounding);

std::optional<Word> read_control(unsigned number, Word fcsr) {
    if (number == fir) return implemented_formats;
    if (number == fccr) return (fcsr >> 24 & 0xfe) | (fcsr >> 23 & 1);
    if (number == fexr) return fcsr & exception_bits;
    if (number == fenr) return (fcsr & enable_and_mode_bits) | (fcsr & flush_bit) >> 22;
    if (number == whole_fcsr) return fcsr;
    return std::nullopt;
}

std::optional<Word> write_control(unsigned number, Word value, Word fcsr) {
    const auto with = [fcsr](Word mask, Word bits) { return (fcsr & ~mask) | (bits & mask); };
    if (number == fir) return fcsr;
    if (number == fccr) return with(condition_bits, value << 24 | (value & 1) << 23);
    if (number == fexr) return with(exception_bits, value);
    if (number == fenr) return with(enable_and_mode_bits | flush_bit, (value & ~flush_bit) | (value & 4) << 22);
    if (number == whole_fcsr) return value & ~reserved_bits;
    return std::nullopt;
}

}  // namespace damips::fpu
