// IEEE's exceptions, as Fcsr records them: the cause is that of the last operation, and the flags gather all since they
// were cleared. They are derived from the operands, since WebAssembly has no flags of its own.
#pragma once

#include <bit>
#include <cmath>
#include <limits>
#include <optional>

#include "emulator/machine/memory/slot.hpp"
#include "emulator/machine/semantics/fpu.hpp"

namespace damips {
struct Cpu;
}

namespace damips::fpu {

constexpr Word inexact = 1, underflow = 2, overflow = 4, division_by_zero = 8, invalid = 16, unimplemented = 32;

constexpr Word cause_in(Word fcsr) { return fcsr >> 12 & 63; }
constexpr Word enabled_in(Word fcsr) { return (fcsr >> 7 & 31) | unimplemented; }
constexpr Word with_exceptions(Word fcsr, Word exceptions) {
    return (fcsr & ~(63U << 12)) | exceptions << 12 | exceptions << 2;
}

// The bits of each; a single or a word is in the low half.
struct Operands {
    std::uint64_t fs = 0;
    std::uint64_t ft = 0;
    std::uint64_t fr = 0;
};

// For an instruction that calculates, converts or compares.
Word exceptions_of(Op op, const Operands& operands, Rounding rounding);
Word exceptions_of(const Slot& in, const Cpu& cpu);

// The power of two of a normal number's lowest set bit.
template <class Real>
int lowest_power(Real value) {
    using Limits = std::numeric_limits<Real>;
    constexpr int fraction_bits = Limits::digits - 1;
    const int exponent = static_cast<int>(to_bits(std::fabs(value)) >> fraction_bits) - (Limits::max_exponent - 1);
    return exponent - fraction_bits + std::countr_zero(to_bits(value) | Bits<Real>{1} << fraction_bits);
}

// The quick answer when rounding to nearest, or nothing when a number is near either end of the range.
template <Operation Which, class Real>
std::optional<Word> ordinary_exceptions(Real a, Real b, Real result) {
    if (!std::isfinite(result)) return std::nullopt;
    if constexpr (Which == Operation::Add || Which == Operation::Subtract) {
        const Real term = Which == Operation::Add ? b : -b;
        return result - a == term && result - term == a ? 0 : inexact;
    } else {
        if (a == 0 || b == 0) return 0;
        constexpr Real least = std::numeric_limits<Real>::min();
        if (std::fabs(a) < least || std::fabs(b) < least || std::fabs(result) <= least) return std::nullopt;
        // A product is exact just when rounding has left its lowest bit in place.
        const auto is_product = [](Real x, Real y, Real product) {
            return lowest_power(x) + lowest_power(y) == lowest_power(product) && x * y == product;
        };
        if (Which == Operation::Multiply) return is_product(a, b, result) ? 0 : inexact;
        return is_product(result, Which == Operation::Divide ? b : result, a) ? 0 : inexact;
    }
}

}  // namespace damips::fpu
