// Reads expressions and operands from the tokens of one statement. Whatever returns nothing has reported why.
#pragma once

#include <optional>
#include <string_view>

#include "tools/assembler/context.hpp"

namespace damips::assembler {

class Parser {
public:
    // Starts at tokens[first]. In a list, `5-3` is two items, as in SPIM and MARS.
    Parser(Context& context, TokenView tokens, std::size_t first, bool in_list = false)
        : context_(context), tokens_(tokens), at_(first), in_list_(in_list) {}

    [[nodiscard]] bool done() const { return at_ == tokens_.size(); }
    [[nodiscard]] const Token& peek(std::size_t ahead = 0) const;  // An invalid token past the end.
    const Token& take() { return tokens_[at_++]; }
    bool accept(char sign);

    // From `start` to the last token that was read.
    [[nodiscard]] Place since(const Token& start) const { return through(start.place, tokens_[at_ - 1].place); }

    std::optional<Value> expression();
    std::optional<Value> known_expression();
    std::optional<Word> count(std::string_view what);  // Known, and not negative.
    std::optional<double> real();
    std::optional<Argument> argument();
    const Token* name();

    // Reports that the next token is not `what`.
    std::nullopt_t expected(std::string_view what, Advice advice = {});
    bool expect_end();

private:
    std::optional<Value> binary(int lowest_precedence);
    std::optional<Value> combine(Value left, const Token& sign, Value right);
    std::optional<Value> unary();
    std::optional<Value> primary();
    std::optional<Value> literal();
    std::optional<Value> half();
    std::optional<Value> parenthesised();
    std::optional<Argument> with_base(Argument argument);
    [[nodiscard]] bool at_float() const;
    [[nodiscard]] bool at_base() const;
    bool starts_next_item();
    std::nullopt_t fail(Place place, Message message, Advice advice = {});

    Context& context_;
    TokenView tokens_;
    std::size_t at_;
    bool in_list_;
    std::size_t depth_ = 0;
    Part relocation_ = Part::Whole;  // The one whose parentheses are open.
};

// The register that a token names, if any.
std::optional<Reg> register_of(const Token& token);

}  // namespace damips::assembler
