// The instruction table of instructions.def as data, and the conversions between its rows and words.
#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <string>
#include <string_view>

#include "emulator/isa/operands.hpp"

namespace damips {

enum class Op : std::uint16_t {
#define INSTRUCTION(name, ...) name,
#include "emulator/isa/instructions.def"
#undef INSTRUCTION
};

enum class Kind : std::uint8_t {
    Arithmetic,
    Logic,
    Multiply,
    Move,
    Load,
    Store,
    Branch,
    Jump,
    Trap,
    Float,
    System,
    Absent
};

inline constexpr std::array kinds = {
#define INSTRUCTION(name, operands, match, kind, ...) Kind::kind,
#include "emulator/isa/instructions.def"
#undef INSTRUCTION
};

constexpr std::size_t op_count = kinds.size();
constexpr Kind kind_of(Op op) { return kinds[static_cast<std::size_t>(op)]; }

// For each row, a bit for each kind of operand that it has.
inline constexpr auto operand_sets = [] {
    using enum Operand;
    const auto set_of = [](auto... each) {
        return (std::uint64_t{0} | ... | (std::uint64_t{1} << static_cast<int>(each)));
    };
    return std::array{
#define INSTRUCTION(name, operands, ...) set_of operands,
#include "emulator/isa/instructions.def"
#undef INSTRUCTION
    };
}();

constexpr bool takes(Op op, Operand operand) {
    return (operand_sets[static_cast<std::size_t>(op)] >> static_cast<int>(operand) & 1) != 0;
}

// Whether its last operand is the address that it branches or jumps to.
constexpr bool has_target(Op op) { return takes(op, Operand::Branch) || takes(op, Operand::Jump); }

constexpr std::size_t max_operands = 4;

struct Instruction {
    Op op;
    Kind kind;
    std::string_view mnemonic;
    std::span<const Operand> operands;
    Word match;  // The word with every operand zero.
    Word mask;   // The bits that no operand occupies.
    std::string_view summary;
};

// The values of an instruction's operands, in the order written. See Syntax for what a value is.
struct Fields {
    std::array<std::int64_t, max_operands> values{};
    Reg base = Reg::Zero;
};

// Every row, in the order of Op.
std::span<const Instruction> instructions();

inline const Instruction& info_of(Op op) { return instructions()[static_cast<std::size_t>(op)]; }

// The row that a word belongs to, or null.
const Instruction* identify(Word word);

// The word for an instruction placed at `address`. Values must be in range, and targets within reach.
Word encode(Op op, const Fields& fields, Address address = 0);

Fields fields_of(const Instruction& instruction, Word word, Address address);

// Whether an Operand::Branch or Operand::Jump at `from` can name `target`.
bool reaches(Operand operand, Address from, Address target);

// The form for help, such as "lw rt, offset(base)" or "c.eq.s [cc], fs, ft".
std::string usage_of(const Instruction& instruction);

std::string_view name_of(Kind kind);

}  // namespace damips
