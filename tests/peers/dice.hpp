// Seeded random values that favour the edges. The same on every host, unlike the standard distributions.
#pragma once

#include <cstdint>
#include <initializer_list>
#include <random>

#include "emulator/isa/registers.hpp"

namespace damips {

class Dice {
public:
    explicit Dice(unsigned seed) : engine_(seed) {}

    Word bits() { return static_cast<Word>(engine_()); }
    Word below(std::size_t bound) { return static_cast<Word>(bits() % bound); }

    // Either end comes up a quarter of the time.
    std::int64_t between(std::int64_t low, std::int64_t high) {
        const std::int64_t inside = low + bits() % (high - low + 1);
        return pick({low, high, inside, inside});
    }

    template <class Value>
    Value pick(std::initializer_list<Value> values) {
        return values.begin()[below(values.size())];
    }

    Word integer() {
        const Word edge = pick<Word>({0, 0, 0x80, 0x8000, 0x10000, 0x1000000, 0x80000000, 0x80000000});
        const Word beside = edge + below(3) - 1;
        return pick({edge, beside, beside, 0 - beside, bits(), bits() >> 20});
    }

    Word single() { return static_cast<Word>(real(8, 23)); }
    std::uint64_t real_double() { return real(11, 52); }

private:
    // Zeros, subnormals, infinities and NaNs; halves; and the limits of a word and of a single.
    std::uint64_t real(unsigned exponent_bits, unsigned fraction_bits) {
        const std::uint64_t top = (std::uint64_t{1} << exponent_bits) - 1;
        const std::uint64_t bias = top / 2;
        const std::uint64_t ones = (std::uint64_t{1} << fraction_bits) - 1;
        const auto exponent = pick<std::uint64_t>({0, 0, 1, top, top, top - 1, bias - 1, bias, bias, bias + 1,
                                                   bias + 30, bias + 31, bias + 127, (bias - 126 - below(26)) & top,
                                                   bias - fraction_bits - 1, bias + below(24), below(top)});
        const std::uint64_t high = bits();
        const std::uint64_t noise = (high << 32 | bits()) & ones;
        const auto fraction = pick<std::uint64_t>({0, 0, 1, ones, ones / 2 + 1, ones / 4 + 1, noise, noise});
        return std::uint64_t{below(2)} << (exponent_bits + fraction_bits) | exponent << fraction_bits | fraction;
    }

    std::mt19937 engine_;
};

}  // namespace damips
