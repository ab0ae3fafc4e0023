#include "tools/assembler/syntax/statement.hpp"

namespace damips::assembler {

bool StatementReader::next(Statement& statement) {
    const std::size_t start = lexer_.position();
    statement.tokens.clear();
    statement.block_comments.clear();
    if (start == text_.size()) return false;
    statement.line = lexer_.line();
    statement.trailer = lexer_.read_statement(statement.tokens, statement.block_comments);
    statement.text = text_.substr(start, lexer_.position() - start);
    statement.span = {file_, static_cast<std::uint32_t>(start), static_cast<std::uint32_t>(statement.text.size())};
    return true;
}

bool StatementReader::next_code(Statement& statement) {
    while (next(statement)) {
        if (!statement.tokens.empty()) return true;
    }
    return false;
}

bool StatementReader::next_comment_line(Statement& statement) {
    for (lexer_.skip_plain_code(); next(statement); lexer_.skip_plain_code()) {
        const bool starts_line = statement.span.offset == 0 || text_[statement.span.offset - 1] == '\n';
        if (starts_line && statement.tokens.empty() && !statement.trailer.comment.empty()) return true;
    }
    return false;
}

}  // namespace damips::assembler
