// IEEE arithmetic as each dialect has it, and the same on every host. The host's own operations round to nearest; other
// roundings are derived from those without touching the host's mode, which WebAssembly does not have.
#pragma once

#include <cstdint>
#include <optional>
#include <type_traits>

#include "emulator/isa/dialect.hpp"
#include "emulator/machine/memory/region.hpp"

namespace damips::fpu {

// As numbered in Fcsr.
enum class Rounding : std::uint8_t { Nearest, TowardZero, Up, Down };

enum class Operation : std::uint8_t { Add, Subtract, Multiply, Divide, SquareRoot };

struct Mode {
    Dialect dialect;
    Rounding rounding;  // Only the mips32 dialect obeys it.
};

template <class Real>
using Bits = std::conditional_t<sizeof(Real) == 4, std::uint32_t, std::uint64_t>;

template <class Real>
Bits<Real> to_bits(Real value) {
    return read_as<Bits<Real>>(&value);
}

template <class Real>
Real from_bits(Bits<Real> bits) {
    return read_as<Real>(&bits);
}

// Turns the host's result into the guest's. Needed only for a NaN, or when not rounding to nearest.
template <class Real>
Bits<Real> corrected(Operation operation, Real a, Real b, Real nearest, Mode mode);

// The guest's result, in any case.
template <class Real>
Real result_of(Operation operation, Real a, Real b, Mode mode);

// Whether the result, which must be finite and from finite operands, loses nothing by rounding.
template <class Real>
bool is_exact(Operation operation, Real a, Real b);

double rounded(double value, Rounding rounding);  // To a whole number.

std::uint32_t narrow(double value, Mode mode);
std::uint64_t widen(float value, Dialect dialect);

// cvt.w; and round.w, trunc.w, ceil.w and floor.w, which name their own rounding.
Word convert_to_word(double value, Mode mode);
Word round_to_word(double value, Rounding rounding, Dialect dialect);

std::uint64_t round_to_long(double value, Rounding rounding);
template <class Real>
Real from_long(std::int64_t value, Rounding rounding);

// The sign of value - real, where the real is near the value.
int compare_long(std::int64_t value, double real);

// The control registers that the manual defines, which but for FIR are views of Fcsr; nullopt for any other.
// A write gives the new Fcsr.
std::optional<Word> read_control(unsigned number, Word fcsr);
std::optional<Word> write_control(unsigned number, Word value, Word fcsr);

}  // namespace damips::fpu
