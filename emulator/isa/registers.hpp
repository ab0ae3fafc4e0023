// One numbering for every register that ordinary instructions touch, so that observers treat them all alike.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string_view>

namespace damips {

using Word = std::uint32_t;
using Address = std::uint32_t;

// clang-format off
enum class Reg : std::uint8_t {
    Zero, At, V0, V1, A0, A1, A2, A3, T0, T1, T2, T3, T4, T5, T6, T7,
    S0, S1, S2, S3, S4, S5, S6, S7, T8, T9, K0, K1, Gp, Sp, Fp, Ra,
    F0 = 32, F12 = F0 + 12, F31 = F0 + 31,
    Hi, Lo,
    Fcsr,     // Floating-point condition codes and rounding mode.
    Discard,  // Takes the writes to $zero, so that no instruction has to test for them.
};
// clang-format on

constexpr std::size_t register_count = static_cast<std::size_t>(Reg::Discard) + 1;

constexpr unsigned index_of(Reg reg) { return static_cast<unsigned>(reg); }
constexpr Reg gpr(unsigned number) { return static_cast<Reg>(number); }
constexpr Reg fpr(unsigned number) { return static_cast<Reg>(index_of(Reg::F0) + number); }
constexpr bool is_gpr(Reg reg) { return reg <= Reg::Ra; }
constexpr bool is_fpr(Reg reg) { return reg >= Reg::F0 && reg <= Reg::F31; }

// The number that an instruction word holds for a general or floating-point register.
constexpr unsigned number_of(Reg reg) { return index_of(reg) % 32; }

// The register that holds the high half of a double.
constexpr Reg partner_of(Reg reg) { return static_cast<Reg>(index_of(reg) + 1); }

// Such as "$t0", "$f12" or "$hi".
std::string_view name_of(Reg reg);

// Reads a general or floating-point register ("$t0", "$8", "$s8", "$f12"), in any case and with or without the "$".
std::optional<Reg> parse_register(std::string_view text);

}  // namespace damips
