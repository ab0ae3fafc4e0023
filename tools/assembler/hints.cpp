#include "tools/assembler/hints.hpp"

#include <fmt/core.h>

#include <array>

#include "emulator/isa/registers.hpp"
#include "emulator/text/text.hpp"

namespace damips::assembler {
namespace {

// For a family's letter and a number that it does not have, such as $t10.
std::string_view family_hint(std::string_view name) {
    if (name.size() < 2 || name.find_first_not_of("0123456789", 2) != std::string_view::npos) return {};
    if (name[1] >= '0' && name[1] <= '9') return "registers are numbered $0 to $31";
    if (name.size() == 2) return {};
    switch (name[1]) {
        case 't':
            return "the temporary registers are $t0 to $t9";
        case 's':
            return "the saved registers are $s0 to $s7";
        case 'a':
            return "the argument registers are $a0 to $a3";
        case 'v':
            return "the result registers are $v0 and $v1";
        case 'f':
            return "the floating-point registers are $f0 to $f31";
        default:
            return {};
    }
}

struct Foreign {
    std::string_view names;  // Each between spaces.
    std::string_view hint;
};

constexpr auto foreign_instructions = std::to_array<Foreign>({
    {" ret return ", "a function returns with `jr $ra`"},
    {" call bl ", "call a function with `jal`"},
    {" jmp jump goto ", "jump with `j`"},
    {" cmp je jne jz jnz jl jle jg jge if ",
     "one instruction compares and branches, as in `beq $t0, $t1, label`; see also `bne`, `blt` and `bgt`"},
    {" inc dec ", "add a constant, as in `addi $t0, $t0, 1` or `addi $t0, $t0, -1`"},
    {" muli multi imul divi ", "`mul` and `div` take a constant too, as in `mul $t0, $t1, 10`"},
    {" load ldr store str ", "`lw` loads a word and `sw` stores one"},
    {" print printf ", "to print a string, use `la $a0, label`, `li $v0, 4` and `syscall`; call 1 prints a number"},
    {" halt hlt ", "end the program with `li $v0, 10` and `syscall`"},
    {" sys ecall svc swi ", "the instruction is `syscall`, in one word"},
});

}  // namespace

std::string_view foreign_instruction_hint(std::string_view name) {
    std::string buffer;
    const std::string word = fmt::format(" {} ", lower_case(name, buffer));
    for (const Foreign& foreign : foreign_instructions) {
        if (foreign.names.find(word) != std::string_view::npos) return foreign.hint;
    }
    return {};
}

Advice register_hint(std::string_view written) {
    std::string buffer;
    const std::string_view name = lower_case(written, buffer);
    if (!name.starts_with('$')) {
        if (!parse_register(name)) return {};
        return {fmt::format("a register needs a dollar sign: `${}`", name), written, fmt::format("${}", name)};
    }
    if (name == "$") return "no space goes between the $ and the name of a register";
    if (name == "$hi" || name == "$lo") return "read HI and LO with `mfhi` and `mflo`";
    if (const std::string_view hint = family_hint(name); !hint.empty()) return std::string(hint);

    // The letter O for a zero is the likeliest slip, and is as close to many other names.
    std::string with_zero(name);
    if (with_zero.back() == 'o') with_zero.back() = '0';
    if (parse_register(with_zero)) return respell(written, with_zero);
    Speller speller(name);
    for (unsigned number = 0; number < 32; ++number) speller.offer(name_of(gpr(number)));
    return respell(written, speller.best());
}

}  // namespace damips::assembler
