// What an expression or an operand comes to in the first pass, when later labels have no address yet.
#pragma once

#include <cstdint>
#include <optional>
#include <string_view>
#include <utility>

#include "emulator/isa/registers.hpp"
#include "tools/assembler/syntax/lexer.hpp"

namespace damips::assembler {

using NameId = std::uint32_t;
inline constexpr NameId no_name = 0xffffffff;

// Hi is the upper half that goes with a sign-extended Lo; Upper is the plain one. The rest are distances from $gp,
// which only the second pass works out: to the value itself, or to a word of the global offset table that holds it.
enum class Part : std::uint8_t {
    Whole,
    Hi,
    Upper,
    Lo,
    FromGp,
    Got,  // The word lacks the Lo of a local name, which the code then adds.
    GotWhole,
    GotHi,  // The upper half of the distance, for a table of any size.
};

// The part that an operator such as `%hi` takes.
std::optional<Part> relocation_named(std::string_view name);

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

bool divides_by_zero(char sign, const Value& right);

// Gives nothing if the result must wait for the second pass, or on division by zero. `<` and `>` are the shifts.
std::optional<Value> apply(Value left, char sign, Value right);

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
