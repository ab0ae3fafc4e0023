#include "tools/language/reference.hpp"

#include <fmt/core.h>

#include <array>
#include <utility>

#include "emulator/isa/instruction.hpp"
#include "tools/assembler/directives.hpp"
#include "tools/assembler/pseudo_instructions.hpp"

namespace damips::language {
namespace {

constexpr auto common_directives = std::to_array<std::pair<std::string_view, std::string_view>>({
    {".align n", "Place what follows at a multiple of 2 to the power n"},
    {".ascii \"text\"", "Store the text, with no zero after it"},
    {".asciiz \"text\"", "Store the text, and a zero to end it"},
    {".byte value, ...", "Store 8-bit values"},
    {".data [address]", "What follows goes in the data segment"},
    {".double value, ...", "Store 64-bit floating-point numbers"},
    {".end_macro", "End a macro's definition"},
    {".eqv NAME text", "From here on, NAME stands for the text"},
    {".extern label size", "Declare a global label, of that many bytes"},
    {".float value, ...", "Store 32-bit floating-point numbers"},
    {".globl label", "Let other files use the label"},
    {".half value, ...", "Store 16-bit values"},
    {".include \"file\"", "Assemble that file's text here"},
    {".kdata [address]", "What follows goes in the kernel's data segment"},
    {".ktext [address]", "What follows goes in the kernel's text segment"},
    {".macro name (%argument, ...)", "Define a macro, up to .end_macro"},
    {".set option", "Change how the assembler works, as in .set noat"},
    {".space n", "Reserve n bytes"},
    {".text [address]", "What follows goes in the text segment, which holds code"},
    {".word value, ...", "Store 32-bit values; value:n stores n of them"},
});

std::string_view use_of(Reg reg) {
    if (is_fpr(reg)) return "floating point; a double takes an even register and the next";
    if (reg == Reg::Zero) return "always zero";
    if (reg == Reg::At) return "the assembler's; pseudo-instructions overwrite it";
    if (reg <= Reg::V1) return "a function's result; $v0 also chooses the system call";
    if (reg <= Reg::A3) return "an argument; a call may overwrite it";
    if (reg >= Reg::S0 && reg <= Reg::S7) return "saved; a function that changes it must put it back";
    if (reg <= Reg::T9) return "temporary; a call may overwrite it";
    if (reg <= Reg::K1) return "the exception handler's; it may change at any time";
    if (reg == Reg::Gp) return "points into the global data";
    if (reg == Reg::Sp) return "the stack pointer; the stack grows down";
    return reg == Reg::Fp ? "the frame pointer; saved, like $s0" : "the return address, which jal sets";
}

}  // namespace

const Glossary& instruction_glossary() {
    static const Glossary glossary = [] {
        Glossary all;
        for (const Instruction& row : instructions()) all[row.mnemonic].push_back({usage_of(row), row.summary});
        for (const PseudoInstruction& row : pseudo_instructions()) {
            if (row.summary.empty()) continue;
            for (const std::string_view name : names_of(row))
                all[name].push_back({usage_of(row, name), row.summary, true});
        }
        return all;
    }();
    return glossary;
}

const Glossary& directive_glossary() {
    static const Glossary glossary = [] {
        Glossary all;
        for (const auto& [form, summary] : common_directives)
            all[form.substr(0, form.find(' '))].push_back({std::string(form), summary});
        for (const std::string_view name : assembler::Directives::names())
            all.insert({name, {{std::string(name), "A directive of SPIM or GNU as"}}});
        return all;
    }();
    return glossary;
}

std::string describe_register(Reg reg) { return fmt::format("Register {}: {}", number_of(reg), use_of(reg)); }

}  // namespace damips::language
