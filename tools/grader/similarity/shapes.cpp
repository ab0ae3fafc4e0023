#include "tools/grader/similarity/shapes.hpp"

#include <algorithm>

#include "emulator/isa/registers.hpp"
#include "emulator/text/text.hpp"
#include "tools/assembler/syntax/literals.hpp"
#include "tools/assembler/syntax/statement.hpp"

namespace damips::grading {
namespace {

using assembler::Token;
using assembler::TokenKind;

std::uint32_t mix(std::uint32_t hash, std::uint32_t value) {
    hash = (hash ^ value) * 0x9e3779b1;
    return hash ^ hash >> 15;
}

std::uint32_t hash_of(std::string_view word) {
    std::uint32_t hash = 1;
    for (const char letter : word) hash = mix(hash, static_cast<std::uint8_t>(to_lower(letter)));
    return hash;
}

enum class Part : std::uint32_t { Name = 0x80000001, Register, FloatRegister, FixedRegister };

// Registers with one job cannot be renamed, so they are part of the shape. Numbers count by value.
std::uint32_t shape_of_operand(const Token& token) {
    const std::string_view word = token.text;
    if (token.kind == TokenKind::Number) {
        const auto integer = assembler::parse_integer(word, Dialect::Spim);
        return integer ? integer->value : hash_of(word);
    }
    if (token.kind == TokenKind::Character) return assembler::parse_character(word).value_or(0);
    if (token.kind != TokenKind::Word && token.kind != TokenKind::Percent) return 0;
    const auto reg = word[0] == '$' ? parse_register(word) : std::nullopt;
    if (!reg) return static_cast<std::uint32_t>(Part::Name);
    if (reg == Reg::Zero || reg == Reg::Sp || reg == Reg::Ra)
        return static_cast<std::uint32_t>(Part::FixedRegister) + index_of(*reg);
    return static_cast<std::uint32_t>(is_fpr(*reg) ? Part::FloatRegister : Part::Register);
}

// Empty for a directive, a constant, data or a `nop`.
assembler::TokenView instruction_in(assembler::TokenView tokens) {
    // What is before a colon is a label, even one that does not assemble, unless it is data with a repeat count.
    const auto colon = std::find_if(tokens.rbegin(), tokens.rend(), [](const Token& token) { return token.is(':'); });
    tokens = tokens.last(static_cast<std::size_t>(colon - tokens.rbegin()));
    if (tokens.empty() || tokens[0].kind != TokenKind::Word || tokens[0].is_directive()) return {};
    if (lower_case(tokens[0].text) == "nop" || (tokens.size() > 1 && tokens[1].is('='))) return {};
    return tokens;
}

}  // namespace

std::vector<Shape> shapes_of(std::string_view source) {
    std::vector<Shape> shapes;
    assembler::StatementReader reader(source);
    for (assembler::Statement statement; reader.next_code(statement);) {
        const assembler::TokenView tokens = instruction_in(statement.tokens);
        if (tokens.empty()) continue;
        std::uint32_t hash = hash_of(tokens[0].text);
        for (const Token& operand : tokens.subspan(1)) {
            // Zeros are passed over, so that `0($t0)` and `($t0)` are alike.
            if (const std::uint32_t shape = shape_of_operand(operand); shape != 0) hash = mix(hash, shape);
        }
        shapes.push_back({hash, statement.line});
    }
    return shapes;
}

std::vector<std::uint32_t> runs_in(const std::vector<Shape>& shapes) {
    std::vector<std::uint32_t> runs;
    for (std::size_t start = 0; start + run_length <= shapes.size(); ++start) {
        std::uint32_t hash = 1;
        for (std::size_t i = 0; i < run_length; ++i) hash = mix(hash, shapes[start + i].hash);
        runs.push_back(hash);
    }
    return runs;
}

}  // namespace damips::grading
