// Every way to write each mnemonic. Rows of the instruction table and of the pseudo-instruction table both become
// forms, so one matcher chooses among them and one piece of code explains a mismatch.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "emulator/isa/instruction.hpp"
#include "tools/assembler/pseudo_instructions.hpp"
#include "tools/assembler/value.hpp"

namespace damips::assembler {

// What one operand of a form may be.
struct Pattern {
    enum class Type : std::uint8_t {
        Gpr,      // Numbered min to max.
        SameGpr,  // The first operand again.
        Fpr,
        FprPair,
        AnyRegister,
        Number,    // A constant from min to max.
        Constant,  // Any, even one that is defined later.
        Float,
        Target,
        Address,       // Any label or constant.
        KnownAddress,  // One from min to max.
        NearAddress,
        Memory,  // Any address, with or without a base.
        BaseOnly,
        Indexed,
    };

    Type type = Type::Gpr;
    std::int32_t min = 0;
    std::int32_t max = 31;
    bool low_half_zero = false;
    bool takes_half = false;  // Also matches %hi() and %lo().
    bool has_base = false;

    [[nodiscard]] bool matches(const Argument& argument, const Argument& first) const;
};

// One operand of a step: a fixed register or number, or something made from the operands that were written.
struct Recipe {
    enum class Source : std::uint8_t { Register, Number, Operand, ValueOf, BaseOf, Step };
    enum class Function : std::uint8_t { None, Hi, Upper, Lo, Shift, Constant, Gp, Single, DoubleLo, DoubleHi };

    struct Term {
        Source source = Source::Number;
        Word index = 0;  // Of the register, operand or step; or the number itself.
    };

    Term term;
    Function function = Function::None;
    bool negated = false;
    Word plus = 0;
    std::optional<Term> base;
};

struct Mnemonic;

struct Step {
    const Mnemonic* mnemonic = nullptr;  // Null for the one that was written.
    std::array<Recipe, max_operands> recipes{};
    std::size_t count = 0;
};

struct Expansion {
    std::vector<Step> steps;
    bool branches_midway = false;
};

struct Form {
    std::array<Pattern, max_operands> patterns{};
    std::size_t count = 0;

    const Instruction* real = nullptr;
    std::size_t first_field = 0;  // 1 where the instruction's first operand is optional and left out.

    const PseudoInstruction* pseudo = nullptr;
    const Expansion* spim = nullptr;
    const Expansion* mars = nullptr;

    // How many of the arguments match, counting from the first.
    [[nodiscard]] std::size_t matching(std::span<const Argument> arguments) const;
};

struct Mnemonic {
    std::string_view name;
    std::uint32_t number = 0;

    // In the order to try them.
    [[nodiscard]] std::span<const Form> forms() const;
};

// Takes a name in lower case.
const Mnemonic* find_mnemonic(std::string_view name);
std::vector<std::string_view> mnemonic_names();

// The rows that GNU `as` expands in its own way, or null.
const Mnemonic* find_gnu_variant(const Mnemonic& mnemonic);

}  // namespace damips::assembler
