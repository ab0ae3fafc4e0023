// Colour for a terminal, and the parts of a source line that get it.

#include "tools/assembler/syntax/lexer.hpp"
#include "tools/debugger/prompt/session.hpp"

namespace damips::debug::prompt {
namespace {

using assembler::TokenKind;

std::optional<Style> style_of(const assembler::Tokens& tokens, std::size_t index) {
    const assembler::Token& token = tokens[index];
    const std::size_t operation = tokens.size() - assembler::without_labels(tokens).size();
    if (index <= operation) return index == operation ? Style::Operation : Style::Label;
    if (token.text.starts_with('$')) return Style::Register;
    const bool literal =
        token.kind == TokenKind::Number || token.kind == TokenKind::String || token.kind == TokenKind::Character;
    return literal ? std::optional(Style::Literal) : std::nullopt;
}

}  // namespace

std::string Session::paint(Style style, std::string_view text) const {
    constexpr std::string_view codes[] = {"1", "2", "1;33", "1;34", "1", "36", "32"};
    return options.colour ? fmt::format("\x1b[{}m{}\x1b[0m", codes[static_cast<std::size_t>(style)], text)
                          : std::string(text);
}

std::string highlighted(const Session& session, std::string_view source) {
    if (!session.options.colour) return printable(source);
    std::string shown;
    std::size_t done = 0;
    const auto add = [&](std::string_view part, Style style) {
        const auto start = static_cast<std::size_t>(part.data() - source.data());
        shown += printable(source.substr(done, start - done)) + session.paint(style, printable(part));
        done = start + part.size();
    };
    assembler::Lexer lexer(source, 0);
    std::vector<std::string_view> block_comments;
    assembler::Tokens tokens;
    const assembler::Trailer trailer = lexer.read_statement(tokens, block_comments);
    for (std::size_t i = 0; i < tokens.size(); ++i) {
        const Span span = tokens[i].place.span;
        if (const auto style = style_of(tokens, i); style && span.offset >= done)
            add(source.substr(span.offset, span.length), *style);
    }
    if (!trailer.comment.empty()) add(trailer.comment, Style::Faint);
    return shown + printable(source.substr(done));
}

}  // namespace damips::debug::prompt
