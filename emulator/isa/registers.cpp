#include "emulator/isa/registers.hpp"

#include <array>

#include "emulator/text/text.hpp"

namespace damips {
namespace {

constexpr std::array<std::string_view, register_count> names = {
    "$zero", "$at",  "$v0",  "$v1",  "$a0",  "$a1",  "$a2",  "$a3",  "$t0",  "$t1",  "$t2",   "$t3",  "$t4",  "$t5",
    "$t6",   "$t7",  "$s0",  "$s1",  "$s2",  "$s3",  "$s4",  "$s5",  "$s6",  "$s7",  "$t8",   "$t9",  "$k0",  "$k1",
    "$gp",   "$sp",  "$fp",  "$ra",  "$f0",  "$f1",  "$f2",  "$f3",  "$f4",  "$f5",  "$f6",   "$f7",  "$f8",  "$f9",
    "$f10",  "$f11", "$f12", "$f13", "$f14", "$f15", "$f16", "$f17", "$f18", "$f19", "$f20",  "$f21", "$f22", "$f23",
    "$f24",  "$f25", "$f26", "$f27", "$f28", "$f29", "$f30", "$f31", "$hi",  "$lo",  "$fcsr", "$zero"};

// The registers named by a letter and a digit: $t0 to $t7 are 8 to 15, and so on.
struct Family {
    char letter;
    char first_digit;
    char last_digit;
    Reg first;
};
constexpr std::array<Family, 7> families = {{{'t', '0', '7', Reg::T0},
                                             {'s', '0', '7', Reg::S0},
                                             {'a', '0', '3', Reg::A0},
                                             {'v', '0', '1', Reg::V0},
                                             {'t', '8', '9', Reg::T8},
                                             {'k', '0', '1', Reg::K0},
                                             {'s', '8', '8', Reg::Fp}}};

std::optional<Reg> parse_lower_case(std::string_view name) {
    if (name.size() == 2) {
        for (const Family& family : families) {
            if (name[0] == family.letter && name[1] >= family.first_digit && name[1] <= family.last_digit) {
                return gpr(index_of(family.first) + static_cast<unsigned>(name[1] - family.first_digit));
            }
        }
    }
    for (const Reg reg : {Reg::Sp, Reg::Ra, Reg::Zero, Reg::Fp, Reg::Gp, Reg::At}) {
        if (name == name_of(reg).substr(1)) return reg;
    }
    const bool is_float = name.starts_with('f');
    const auto number = parse_unsigned(name.substr(is_float ? 1 : 0), 10, 31);
    if (!number) return std::nullopt;
    return (is_float ? fpr : gpr)(static_cast<unsigned>(*number));
}

}  // namespace

std::string_view name_of(Reg reg) { return names[index_of(reg)]; }

std::optional<Reg> parse_register(std::string_view text) {
    if (text.starts_with('$')) text.remove_prefix(1);
    std::array<char, 4> lower{};
    if (text.size() > lower.size()) return std::nullopt;
    for (std::size_t i = 0; i < text.size(); ++i) lower[i] = to_lower(text[i]);
    return parse_lower_case({lower.data(), text.size()});
}

}  // namespace damips
