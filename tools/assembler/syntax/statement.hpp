// The one reading of source. It takes any bytes and drops none, and holds one statement at a time.
#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

#include "tools/assembler/syntax/lexer.hpp"

namespace damips::assembler {

// statement = { label ":" } [ operation { operand } ] [ unread | comment ] ending
// Only blanks, commas and block comments lie between the parts, and the statements' texts, joined, are the source.
struct Statement {
    std::string_view text;
    Span span;
    std::uint32_t line = 0;  // Where it starts, from 1.
    Tokens tokens;
    Trailer trailer;
    std::vector<std::string_view> block_comments;  // With their signs.

    // Each label's name, and then its colon.
    [[nodiscard]] TokenView labels() const { return TokenView(tokens).first(tokens.size() - body().size()); }
    [[nodiscard]] TokenView body() const { return without_labels(tokens); }

    // A mnemonic, a directive, a macro's name or whatever stands in their place. Null if there is none.
    [[nodiscard]] const Token* operation() const { return body().empty() ? nullptr : body().data(); }
    [[nodiscard]] TokenView operands() const { return body().subspan(body().empty() ? 0 : 1); }

    // The token at which reading gave up, or null. explain_invalid() says why.
    [[nodiscard]] const Token* error() const {
        return !tokens.empty() && tokens.back().kind == TokenKind::Invalid ? &tokens.back() : nullptr;
    }

    // The comment without its sign.
    [[nodiscard]] std::string_view remark() const { return trailer.comment.substr(trailer.comment.empty() ? 0 : 1); }
};

class StatementReader {
public:
    // The text must outlive the statements. `file` goes into their places.
    explicit StatementReader(std::string_view text, std::uint32_t file = 0)
        : text_(text), file_(file), lexer_(text, file) {}

    // Each of these is false at the end of the text. This one gives every statement, blank ones too.
    bool next(Statement& statement);

    // Only statements that have tokens.
    bool next_code(Statement& statement);

    // Only comments that have a line to themselves.
    bool next_comment_line(Statement& statement);

private:
    std::string_view text_;
    std::uint32_t file_;
    Lexer lexer_;
};

}  // namespace damips::assembler
