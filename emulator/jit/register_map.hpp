// Which guest registers live in host registers, and the counts of use from which that is chosen.
#pragma once

#include <array>
#include <cstddef>
#include <vector>

#include "emulator/machine/memory/code.hpp"

namespace damips::jit {

constexpr std::size_t host_word_registers = 10;
constexpr std::size_t host_pair_registers = 14;

// Floating-point registers are mapped in pairs, each named by its even half.
constexpr Reg pair_of(Reg reg) { return static_cast<Reg>(index_of(reg) & ~1U); }

// A register's place in a list is the number of its host register.
struct RegisterMap {
    std::vector<Reg> words;
    std::vector<Reg> pairs;

    [[nodiscard]] bool empty() const { return words.empty() && pairs.empty(); }
};

class Usage {
public:
    void add(Code& text, Address start, std::uint32_t length, double weight);
    void fade();

    [[nodiscard]] RegisterMap best_map() const;
    [[nodiscard]] double covered_by(const RegisterMap& map) const;

private:
    std::array<double, register_count> weights_{};
};

}  // namespace damips::jit
