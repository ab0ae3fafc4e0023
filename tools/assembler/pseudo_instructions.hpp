// The table of pseudo-instructions: what the assembler expands, and what help and reference pages describe.
#pragma once

#include <set>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace damips {

// One form of one or more mnemonics. Real instructions are tried first, then these rows in order.
struct PseudoInstruction {
    std::string_view names;     // Separated by spaces.
    std::string_view operands;  // Such as "rd, rs, imm"; pseudo_instructions.cpp explains the notation.
    std::string_view spim;      // The expansion under SPIM; empty where the row does not apply.
    std::string_view mars;      // Likewise under MARS; "=" where it is SPIM's.
    std::string_view summary;   // Empty for a row that only gives a special case of a documented form.
};

std::span<const PseudoInstruction> pseudo_instructions();

std::vector<std::string_view> names_of(const PseudoInstruction& row);

// The form for help, such as "blt rs, constant, label".
std::string usage_of(const PseudoInstruction& row, std::string_view name);

// A mnemonic that only mipsy has. Other programs use these as the names of labels and macros.
bool is_mipsy_word(std::string_view name);

// Every real and pseudo-instruction's name.
const std::set<std::string, std::less<>>& mnemonics();

}  // namespace damips
