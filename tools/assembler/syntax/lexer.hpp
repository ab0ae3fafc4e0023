// Cuts source text into tokens, for StatementReader. Tokens are views into the text, so lexing allocates nothing.
#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "emulator/text/advice.hpp"

namespace damips::assembler {

struct Place {
    Span span;
    std::uint32_t expansion = 0;  // The macro call that produced it, or 0.
};

// From the start of `first` to the end of `last`, which is later in the same statement.
Place through(Place first, Place last);

enum class TokenKind : std::uint8_t {
    Word,       // A mnemonic, directive, register or label.
    Number,     // Whatever begins like an integer or a float.
    String,     // With its quotes.
    Character,  // With its quotes.
    Percent,    // A macro parameter, or an operator such as %hi.
    Sign,       // Punctuation.
    Invalid,
};

struct Token {
    std::string_view text;
    Place place;
    TokenKind kind = TokenKind::Invalid;
    bool after_space = false;
    bool after_semicolon = false;
    bool after_comma = false;  // SPIM and MARS treat commas as white space, so a comma is not a token.

    [[nodiscard]] bool is(char sign) const { return kind == TokenKind::Sign && text[0] == sign; }
    [[nodiscard]] bool is_directive() const { return kind == TokenKind::Word && text[0] == '.'; }
};

using Tokens = std::vector<Token>;
using TokenView = std::span<const Token>;

inline Place place_of(TokenView tokens) { return through(tokens.front().place, tokens.back().place); }

// Whether a number and a colon are a label, as in `1: nop`, and not the repeated item `1:5` of a list that goes on.
bool starts_with_numbered_label(TokenView tokens);

// Whether the token is like `1f` or `1b`: the next or the last label of that number.
bool names_numbered_label(const Token& token);

// Whether the tokens begin with a name and a colon. MARS takes `.data:` and `.text:` for the directives.
inline bool starts_with_label(TokenView tokens) {
    if (tokens.size() < 2 || !tokens[1].is(':')) return false;
    if (tokens[0].kind != TokenKind::Word) return starts_with_numbered_label(tokens);
    return tokens[0].text != ".data" && tokens[0].text != ".text";
}

inline TokenView without_labels(TokenView tokens) {
    while (starts_with_label(tokens)) tokens = tokens.subspan(2);
    return tokens;
}

// What follows the last token of a statement. Each part may be empty.
struct Trailer {
    std::string_view unread;   // The rest of the line, after an invalid token or too many tokens.
    std::string_view comment;  // With its sign.
    std::string_view ending;   // A newline or a semicolon.
};

// Longer statements are refused, which bounds the memory that one line can take.
inline constexpr std::size_t max_statement_tokens = 2'000'000;

class Lexer {
public:
    Lexer(std::string_view text, std::uint32_t file) : text_(text), file_(file) {}

    // Appends the tokens up to a line end or a semicolon, and moves past that.
    Trailer read_statement(Tokens& tokens, std::vector<std::string_view>& block_comments);

    // Moves past lines that begin with a word and have no effect on how later lines are read.
    void skip_plain_code();

    [[nodiscard]] std::size_t position() const { return at_; }
    [[nodiscard]] std::uint32_t line() const { return line_; }

private:
    std::string_view read_block_comment();
    bool read_demangled(TokenView before);
    TokenKind read_token();
    TokenKind read_string();
    TokenKind read_string_over_lines();
    TokenKind read_character();
    void read_number();
    void read_word();
    [[nodiscard]] bool at_register() const;
    std::string_view rest_of_line();
    [[nodiscard]] char peek(std::size_t ahead = 0) const {
        return at_ + ahead < text_.size() ? text_[at_ + ahead] : '\n';
    }

    std::string_view text_;
    std::uint32_t file_;
    std::size_t at_ = 0;
    std::uint32_t line_ = 1;
    bool comment_can_close_ = true;  // Saves searching the rest of the text at every `/*`.
};

struct Complaint {
    Message message;
    Advice advice;
};

// Why a token is of the kind Invalid.
Complaint explain_invalid(const Token& token);

}  // namespace damips::assembler
