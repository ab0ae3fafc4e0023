#include "tools/assembler/syntax/lexer.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>

#include "emulator/isa/registers.hpp"
#include "emulator/text/text.hpp"
#include "tools/assembler/syntax/demangled.hpp"
#include "tools/assembler/syntax/literals.hpp"

namespace damips::assembler {
namespace {

// Characters that editors and word processors put in place of ASCII ones.
struct LookAlike {
    std::string_view bytes;
    char meant;
};

constexpr auto look_alikes = std::to_array<LookAlike>({
    {"\xc2\xa0", ' '},     {"\xe3\x80\x80", ' '}, {"\xe2\x80\x8b", ' '}, {"\xe2\x80\xaf", ' '},  {"\xef\xbb\xbf", ' '},
    {"\xe2\x80\x9c", '"'}, {"\xe2\x80\x9d", '"'}, {"\xe2\x80\x9e", '"'}, {"\xe2\x80\x98", '\''}, {"\xe2\x80\x99", '\''},
    {"\xe2\x80\x93", '-'}, {"\xe2\x80\x94", '-'}, {"\xe2\x88\x92", '-'}, {"\xef\xbc\x8c", ','},  {"\xef\xbc\x9a", ':'},
    {"\xef\xbc\x88", '('}, {"\xef\xbc\x89", ')'}, {"\xef\xbc\x83", '#'}, {"\xa0", ' '},          {"\x93", '"'},
    {"\x94", '"'},         {"\x91", '\''},        {"\x92", '\''},        {"\x96", '-'},          {"\xa1\xa1", ' '},
    {"\xa1\xb0", '"'},     {"\xa3\xac", ','},     {"\xa3\xba", ':'},
});

bool is_ascii(char c) { return static_cast<unsigned char>(c) < 0x80; }
// A table, since this is asked of nearly every byte of a source.
constexpr auto word_bytes = [] {
    std::array<bool, 256> table{};
    for (char c = 0; c < 127; ++c)
        table[static_cast<unsigned char>(c)] = is_letter(c) || is_digit(c) || c == '_' || c == '.' || c == '$';
    return table;
}();

bool is_word_byte(char c) { return word_bytes[static_cast<unsigned char>(c)]; }
bool is_line_end(char c) { return c == '\n'; }
bool is_blank(char c) { return c == ' ' || c == '\t' || c == '\f' || c == '\v'; }
bool is_continuation(char c) { return (static_cast<unsigned char>(c) & 0xc0U) == 0x80; }

const LookAlike* look_alike(std::string_view text) {
    if (text.empty() || is_ascii(text[0])) return nullptr;
    for (const auto& candidate : look_alikes) {
        if (text.starts_with(candidate.bytes)) return &candidate;
    }
    return nullptr;
}

// Whether a comment, or a comma and another string, comes next.
bool can_follow_string(std::string_view rest) {
    const std::size_t next = rest.find_first_not_of(" \t,");
    if (next == std::string_view::npos) return false;
    const bool opens_string = rest[next] == '"' && rest[0] == ',' && rest.substr(next + 1, 1) != "\n";
    return rest[next] == '#' || opens_string;
}

bool is_digits(std::string_view text) { return !text.empty() && std::all_of(text.begin(), text.end(), is_digit); }

// Whether a compiler would write a name after these tokens.
bool leads_to_name(TokenView before) {
    if (before.size() > 1) return before.back().is('(') && before[before.size() - 2].kind == TokenKind::Percent;
    const std::string_view word = before[0].text;
    return word == "jal" || word == "j" || word == "b" || word == ".word" || word == ".4byte";
}

}  // namespace

bool starts_with_numbered_label(TokenView tokens) {
    if (tokens[0].kind != TokenKind::Number || !is_digits(tokens[0].text)) return false;
    return tokens.size() == 2 || tokens[2].kind == TokenKind::Word || (tokens.size() > 3 && tokens[3].is(':'));
}

bool names_numbered_label(const Token& token) {
    const std::string_view text = token.text;
    return token.kind == TokenKind::Number && (text.back() == 'f' || text.back() == 'b') &&
           is_digits(text.substr(0, text.size() - 1));
}

Place through(Place first, Place last) {
    first.span.length = last.span.offset + last.span.length - first.span.offset;
    return first;
}

Trailer Lexer::read_statement(Tokens& tokens, std::vector<std::string_view>& block_comments) {
    Trailer trailer;
    Token token;
    token.after_semicolon = at_ > 0 && text_[at_ - 1] == ';';
    while (!is_line_end(peek()) && peek() != ';') {
        const char c = peek();
        const auto* odd = is_ascii(c) ? nullptr : look_alike(text_.substr(at_));
        if (is_blank(c) || c == ',' || (odd != nullptr && odd->meant == ' ')) {
            token.after_space = true;
            token.after_comma |= c == ',';
            at_ += odd != nullptr ? odd->bytes.size() : 1;
        } else if (c == '#') {
            trailer.comment = rest_of_line();
        } else if (tokens.size() > max_statement_tokens) {
            trailer.unread = rest_of_line();
        } else if (const std::string_view comment = c == '/' ? read_block_comment() : std::string_view();
                   !comment.empty()) {
            block_comments.push_back(comment);
            token.after_space = true;
        } else {
            const std::size_t start = at_;
            token.kind = c != '$' && read_demangled(tokens) ? TokenKind::Word : read_token();
            token.text = text_.substr(start, at_ - start);
            token.place.span = {file_, static_cast<std::uint32_t>(start), static_cast<std::uint32_t>(at_ - start)};
            tokens.push_back(token);
            // What follows an invalid token cannot be trusted: it may be the inside of a string or a comment.
            if (token.kind == TokenKind::Invalid) trailer.unread = rest_of_line();
            token = {};
        }
    }
    trailer.ending = text_.substr(at_, 1);
    at_ += trailer.ending.size();
    if (trailer.ending == "\n") ++line_;
    return trailer;
}

std::string_view Lexer::rest_of_line() {
    const std::string_view rest = text_.substr(at_, text_.find('\n', at_) - at_);
    at_ += rest.size();
    return rest;
}

// Gives nothing, and does not move, unless a whole comment is next.
std::string_view Lexer::read_block_comment() {
    if (peek(1) != '*' || !comment_can_close_) return {};
    const std::size_t end = text_.find("*/", at_ + 2);
    comment_can_close_ = end != std::string_view::npos;
    if (!comment_can_close_) return {};
    const std::string_view comment = text_.substr(at_, end + 2 - at_);
    line_ += static_cast<std::uint32_t>(std::count(comment.begin(), comment.end(), '\n'));
    at_ = end + 2;
    return comment;
}

// A C++ name is one word where it is a label on a line of its own, and where nothing else could be meant.
bool Lexer::read_demangled(TokenView before) {
    constexpr std::size_t longest = 4096;
    if (!before.empty() && !leads_to_name(before)) return false;
    const std::size_t length = demangled_length(text_.substr(at_, longest));
    if (length == 0) return false;
    if (before.empty()) {
        std::size_t next = length + 1;
        while (is_blank(peek(next))) ++next;
        if (peek(length) != ':' || !(is_line_end(peek(next)) || peek(next) == '#')) return false;
    }
    at_ += length;
    return true;
}

// Only a string or a block comment can go on over lines.
void Lexer::skip_plain_code() {
    while (at_ == 0 || is_line_end(text_[at_ - 1])) {
        std::size_t indent = 0;
        while (is_blank(peek(indent))) ++indent;
        const std::size_t end = is_word_byte(peek(indent)) ? text_.find('\n', at_) : std::string_view::npos;
        if (end == std::string_view::npos) return;
        const std::string_view line = text_.substr(at_, end - at_);
        if (line.find('"') != std::string_view::npos || line.find("/*") != std::string_view::npos) return;
        at_ = end + 1;
        ++line_;
    }
}

TokenKind Lexer::read_token() {
    const char c = peek();
    // `.5` is a number, but `.2byte` and `.4byte` are directives.
    if (is_digit(c) || (c == '.' && is_digit(peek(1)) && to_lower(peek(2)) != 'b')) {
        read_number();
        return TokenKind::Number;
    }
    if (const auto* odd = look_alike(text_.substr(at_))) {
        at_ += odd->bytes.size();
        return TokenKind::Invalid;
    }
    if (is_word_byte(c) || !is_ascii(c)) {
        read_word();
        return TokenKind::Word;
    }
    if (c == '"') return read_string();
    if (c == '\'') return read_character();
    ++at_;
    if ((c == '%' || c == '@') && is_word_byte(peek())) {
        read_word();
        return TokenKind::Percent;
    }
    if (c == '/' && (peek() == '/' || peek() == '*')) {
        ++at_;
        return TokenKind::Invalid;
    }
    if (c == '<' || c == '>') {
        if (peek() != c) return TokenKind::Invalid;
        ++at_;
        return TokenKind::Sign;
    }
    return std::string_view(":=()+-*/%&|^~").find(c) != std::string_view::npos ? TokenKind::Sign : TokenKind::Invalid;
}

// A label may have `$` inside it in MARS, while `li$v0` is two words in SPIM. The register's name tells them apart.
bool Lexer::at_register() const {
    constexpr std::size_t longest = 6;
    std::size_t length = 1;
    while (length < longest && is_word_byte(peek(length)) && peek(length) != '$') ++length;
    return is_letter(peek(1)) && peek(length) != ':' && parse_register(text_.substr(at_, length));
}

void Lexer::read_word() {
    for (const std::size_t start = at_;;) {
        if (peek() == '$' && at_ > start && text_[at_ - 1] != '$' && at_register()) return;
        if (is_word_byte(peek())) {
            ++at_;
        } else if (!is_ascii(peek()) && look_alike(text_.substr(at_)) == nullptr) {
            for (++at_; is_continuation(peek());) ++at_;
        } else {
            return;
        }
    }
}

void Lexer::read_number() {
    const bool hex = peek(1) == 'x' || peek(1) == 'X';
    while (is_word_byte(peek()) && peek() != '$') {
        const bool signed_exponent = !hex && (peek() == 'e' || peek() == 'E') && (peek(1) == '-' || peek(1) == '+');
        at_ += signed_exponent ? 2 : 1;
    }
}

TokenKind Lexer::read_string() {
    // In GBK the second byte of a character can be a backslash, which then escapes nothing.
    std::size_t end_after_wide_character = 0;
    for (++at_; !is_line_end(peek()); ++at_) {
        if (peek() == '"') {
            ++at_;
            return TokenKind::String;
        }
        if (peek() != '\\' || is_line_end(peek(1))) continue;
        if (peek(1) == '"' && !is_ascii(text_[at_ - 1])) {
            end_after_wide_character = at_ + 2;
            // A later quote would be in a comment or another string, so it cannot be the one that closes.
            if (ends_in_half_a_character(text_.substr(0, at_)) && can_follow_string(text_.substr(at_ + 2))) break;
        }
        ++at_;
    }
    if (end_after_wide_character == 0) {
        const bool ends_in_curly_quote = text_.substr(0, at_).ends_with(curly_closing_quote);
        const TokenKind kind = read_string_over_lines();
        return ends_in_curly_quote ? TokenKind::String : kind;
    }
    at_ = end_after_wide_character;
    return TokenKind::String;
}

// SPIM lets a string go on over lines. More often its quote was forgotten, and then the next one opens another string
// or is in a comment; so the next quote closes this one only if it ends a line that has no comment.
TokenKind Lexer::read_string_over_lines() {
    std::size_t end = at_;
    bool in_comment = false;
    for (; end < text_.size() && text_[end] != '"'; ++end) {
        in_comment = text_[end] == '#' || (in_comment && !is_line_end(text_[end]));
        if (text_[end] == '\\') ++end;
    }
    if (end >= text_.size() || in_comment) return TokenKind::Invalid;
    const std::string_view rest = text_.substr(end + 1, text_.find('\n', end) - end - 1);
    const std::size_t next = rest.find_first_not_of(" \t");
    if (next != std::string_view::npos && (rest[next] != '#' || rest.find('"') != std::string_view::npos))
        return TokenKind::Invalid;
    const std::string_view inside = text_.substr(at_, end - at_);
    line_ += static_cast<std::uint32_t>(std::count(inside.begin(), inside.end(), '\n'));
    at_ = end + 1;
    return TokenKind::String;
}

TokenKind Lexer::read_character() {
    ++at_;
    const bool quote_inside = (peek() == '\\' && peek(1) == '\'' && peek(2) == '\'');
    if (quote_inside) {
        at_ += 2;
    } else if (peek() == '\'' && peek(1) == '\'') {
        ++at_;
    }
    while (!is_line_end(peek()) && peek() != '\'') ++at_;
    if (peek() != '\'') return TokenKind::Invalid;
    ++at_;
    return TokenKind::Character;
}

Complaint explain_invalid(const Token& token) {
    const char first = token.text[0];
    if (const auto* odd = look_alike(token.text)) {
        const bool quote = odd->meant == '"' || odd->meant == '\'';
        return {quote ? Message{"curly-quote", "a curly quote cannot begin a string or a character"}
                      : Message{"look-alike", "this character only looks like `{}`", odd->meant},
                {fmt::format("type a plain {} instead; word processors and slides replace it", odd->meant),
                 token.text,
                 {&odd->meant, 1}}};
    }
    if (first == '"') {
        return {{"unclosed-string", "this string has no closing quote"},
                "end it with \"; write \\n for a new line inside it"};
    }
    if (first == '\'') {
        return {{"unclosed-character", "this character has no closing quote"}, "write a character as 'a' or '\\n'"};
    }
    if (token.text == "/*") return {{"unclosed-comment", "this comment has no end"}, "end it with */"};
    if (first == '/') return {{"c-comment", "unexpected {}", Quoted{token.text}}, {"comments begin with #", "//", "#"}};
    if (first == '[' || first == ']') {
        return {{"square-bracket", "unexpected square bracket"}, "write an address as 4($t0) or array($t0)"};
    }
    if (first == '{' || first == '}') {
        return {
            {"brace", "unexpected brace"},
            "this must be MIPS assembly, which has labels and branches in place of blocks; C needs a compiler first"};
    }
    if (first == '\033') {
        return {{"colour-code", "this is a terminal's colour code"}, "save the source itself, not a terminal's output"};
    }
    if (first < ' ' || first == '\x7f') {
        return {{"control-character", "unexpected control character 0x{:02x}", int{first}}, {}};
    }
    return {{"unexpected-character", "unexpected {}", Quoted{token.text}}, {}};
}

}  // namespace damips::assembler
