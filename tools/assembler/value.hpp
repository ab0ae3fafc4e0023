// What an expression or an operand comes to in the first pass, when later labels have no address yet.
#pragma once

#include <cstdint>
#include <utility>

#include "emulator/isa/registers.hpp"
#include "tools/assembler/syntax/lexer.hpp"

namespace damips::assembler {

using NameId = std::uint32_t;
inline constexpr NameId no_name = 0xffffffff;

// Hi is the upper half that goes with a sign-extended Lo; Upper is the plain one.
enum class Part : std::uint8_t { Whole, Hi, Upper, Lo };

constexpr Word take_part(Word number, Part part) {
    if (part == Part::Whole) return number;
    if (part == Part::Lo) return number & 0xffffU;
    return (part == Part::Hi ? number + 0x8000 : number) >> 16;
}

// A part of `number + added - subtracted`, where the last two are names that are not defined yet.
struct Value {
    Word number = 0;
    NameId added = no_name;
    NameId subtracted = no_name;
    std::int32_t labels = 0;  // How many labels `number` holds, net: 0 for a constant, 1 for an address.
    Part part = Part::Whole;
    bool near = false;  // Within reach of $gp.

    [[nodiscard]] bool known() const { return added == no_name && subtracted == no_name; }
    [[nodiscard]] bool whole() const { return part == Part::Whole; }
    [[nodiscard]] bool constant() const { return known() && whole() && labels == 0; }
    [[nodiscard]] std::int32_t as_signed() const { return static_cast<std::int32_t>(number); }

    void negate() {
        number = 0 - number;
        labels = -labels;
        std::swap(added, subtracted);
    }
};

// An operand as it was written.
struct Argument {
    enum class Type : std::uint8_t { Gpr, Fpr, ConditionCode, Value, Float, Memory, Indexed };

    Type type = Type::Value;
    unsigned reg = 0;               // The register's number, or the base of a memory operand.
    bool base_only = false;         // A memory operand written without an offset.
    bool within_expansion = false;  // The target of a branch inside a pseudo-instruction.
    Value value{};                  // For Indexed, the index register's number.
    double real = 0;
    Place place{};
};

}  // namespace damips::assembler
