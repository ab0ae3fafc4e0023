// Each line is cut into labels, operation, operands and comment. A paragraph, which is the lines between two blank
// ones, shares one column for its operations and one for its comments.
#include "tools/language/format.hpp"

#include <algorithm>
#include <array>
#include <span>
#include <vector>

#include "emulator/text/encoding.hpp"
#include "emulator/text/text.hpp"
#include "tools/assembler/pseudo_instructions.hpp"
#include "tools/assembler/syntax/statement.hpp"

namespace damips::language {
namespace {

using assembler::Statement;
using assembler::Token;
using assembler::TokenKind;
using assembler::TokenView;

constexpr std::size_t tab_width = 8;
constexpr std::size_t least_indent = 8;
constexpr std::size_t most_indent = 24;
constexpr std::size_t operation_width = 8;
constexpr std::size_t least_comment_column = 32;
constexpr std::size_t most_comment_column = 56;
constexpr std::string_view blanks = " \t\f\v";

constexpr auto margin_directives = std::to_array<std::string_view>(
    {".data", ".text", ".kdata", ".ktext", ".globl", ".include", ".eqv", ".macro", ".end_macro"});

struct Line {
    std::string_view written;
    std::string_view ending;
    bool readable = false;
    std::string labels{};
    std::string body{};
    std::string_view comment{};
    std::size_t comment_column = 0;  // As written.
    bool at_margin = false;
    std::string result{};

    [[nodiscard]] bool has_code() const { return !labels.empty() || !body.empty(); }
    [[nodiscard]] bool is_blank() const { return readable && !has_code() && comment.empty(); }
};

// The same lines that decode_text() finds.
std::vector<Line> split_lines(std::string_view text) {
    std::vector<Line> lines;
    for (std::size_t crs_left = 0; !text.empty();) {
        const std::size_t end = std::min(text.find_first_of("\r\n"), text.size());
        std::size_t after = std::min(end + 1, text.size());
        if (crs_left > 0) {
            --crs_left;
        } else if (end < text.size()) {
            const std::size_t past_crs = std::min(text.find_first_not_of('\r', end), text.size());
            if (text.substr(past_crs).starts_with('\n')) after = past_crs + 1;
            crs_left = std::max(past_crs, after) - after;
        }
        lines.push_back({text.substr(0, end), text.substr(end, after - end)});
        text.remove_prefix(after);
    }
    return lines;
}

std::size_t width_of(std::string_view text) {
    std::size_t width = 0;
    for (; !text.empty(); text.remove_prefix(first_character(text).size))
        width += text[0] == '\t' ? tab_width - width % tab_width : 1;
    return width;
}

void pad(std::string& text, std::size_t column) {
    const std::size_t width = width_of(text);
    text.append(std::max(column, width + (text.empty() ? 0 : 1)) - width, ' ');
}

std::size_t rounded_up(std::size_t column) { return (column + 3) / 4 * 4; }

std::string_view between(const Token& before, const char* next) {
    const char* start = before.text.data() + before.text.size();
    return {start, static_cast<std::size_t>(next - start)};
}

std::string commas_in(std::string_view gap) { return std::string(std::count(gap.begin(), gap.end(), ','), ','); }

// A gap never appears or vanishes, since that can split or join a macro's arguments. People line up tables of data by
// hand, so those keep their spaces.
std::string tidy_gap(std::string_view gap, bool is_table) {
    if (gap.empty()) return {};
    std::string commas = commas_in(gap);
    const std::string_view after = gap.substr(gap.rfind(',') + 1);
    const bool keeps = is_table && !after.empty() && after.find_first_not_of(' ') == std::string_view::npos;
    return commas.append(keeps ? after : " ");
}

std::string body_of(TokenView body, bool& at_margin) {
    const std::string name = lower_case(body[0].text);
    const bool assigns = body.size() > 1 && body[1].is('=');
    at_margin =
        assigns || std::find(margin_directives.begin(), margin_directives.end(), name) != margin_directives.end();
    const bool is_instruction = mnemonics().count(name) != 0 && !assigns;
    const bool is_table = assigns || body[0].is_directive() || body[0].kind != TokenKind::Word;

    std::string text(body[0].text);
    for (std::size_t i = 1; i < body.size(); ++i) {
        const std::string_view gap = between(body[i - 1], body[i].text.data());
        const bool follows_operation = i == 1 && !gap.empty() && !body[i].after_comma && !assigns;
        if (follows_operation && !at_margin && (is_instruction || body[0].is_directive())) {
            pad(text, operation_width);
        } else {
            text += tidy_gap(gap, is_table && !follows_operation);
        }
        text += body[i].text;
    }
    return text;
}

// Whether nothing but plain blanks lies between the parts, and commas only among the operands.
bool has_plain_gaps(const Statement& statement) {
    const char* at = statement.text.data();
    const auto skip_to = [&](std::string_view part, bool commas) {
        const std::string_view gap(at, static_cast<std::size_t>(part.data() - at));
        at = part.data() + part.size();
        return gap.find_first_not_of(commas ? " \t\f\v," : blanks) == std::string_view::npos;
    };
    const std::size_t first_operand = statement.labels().size() + 1;
    for (std::size_t i = 0; i < statement.tokens.size(); ++i) {
        if (!skip_to(statement.tokens[i].text, i >= first_operand)) return false;
    }
    const auto& trailer = statement.trailer;
    return skip_to(trailer.comment.empty() ? trailer.ending : trailer.comment, !statement.body().empty());
}

void take_apart(const Statement& statement, Line& line) {
    const auto& trailer = statement.trailer;
    if (statement.error() != nullptr || !trailer.unread.empty() || !has_plain_gaps(statement)) return;
    line.readable = true;
    for (const Token& token : statement.labels())
        line.labels.append(line.labels.empty() || token.is(':') ? "" : " ").append(token.text);
    const char* end = (trailer.comment.empty() ? trailer.ending : trailer.comment).data();
    if (!statement.body().empty())
        line.body = body_of(statement.body(), line.at_margin) + commas_in(between(statement.tokens.back(), end));
    line.comment = trim(trailer.comment, blanks);
    line.comment_column = width_of(statement.text.substr(0, static_cast<std::size_t>(end - statement.text.data())));
}

void lay_out_code(std::span<Line> paragraph, std::size_t& indent) {
    indent = least_indent;
    for (const Line& line : paragraph) {
        const std::size_t needed = rounded_up(width_of(line.labels) + 1);
        if (!line.body.empty() && needed <= most_indent) indent = std::max(indent, needed);
    }
    for (Line& line : paragraph) {
        line.result = line.labels;
        if (line.body.empty()) continue;
        pad(line.result, line.at_margin ? 0 : indent);
        line.result += line.body;
    }
}

// A comment on a line of its own stays at the margin, goes on with the comment above it, or is indented as code is.
void lay_out(std::span<Line> paragraph) {
    std::size_t indent = 0;
    lay_out_code(paragraph, indent);
    std::size_t column = least_comment_column;
    for (const Line& line : paragraph) {
        const std::size_t needed = rounded_up(width_of(line.result) + 2);
        if (!line.comment.empty() && needed <= most_comment_column) column = std::max(column, needed);
    }
    const Line* beside_code = nullptr;
    for (Line& line : paragraph) {
        const bool goes_on = beside_code != nullptr &&
                             (line.comment_column > most_indent || line.comment_column == beside_code->comment_column);
        const bool in_column = !line.comment.empty() && (line.has_code() || goes_on);
        beside_code = in_column ? &line : nullptr;
        if (line.comment.empty()) continue;
        pad(line.result, in_column ? column : line.comment_column == 0 ? 0 : indent);
        line.result += line.comment;
    }
}

// The lexer looks at blanks in a few places, such as a C++ name that is a label.
bool reads_the_same(const Statement& before, const std::string& text) {
    Statement after;
    assembler::StatementReader(text).next(after);
    return std::equal(before.tokens.begin(), before.tokens.end(), after.tokens.begin(), after.tokens.end(),
                      [](const Token& a, const Token& b) { return a.text == b.text && a.kind == b.kind; });
}

void read_lines(const std::string& joined, std::vector<Line>& lines) {
    assembler::StatementReader reader(joined);
    for (Statement statement; reader.next(statement);) {
        Line& line = lines[statement.line - 1];
        const bool starts_line = statement.span.offset == 0 || joined[statement.span.offset - 1] == '\n';
        if (!starts_line || statement.trailer.ending != "\n" || statement.text.size() != line.written.size() + 1)
            continue;
        take_apart(statement, line);
        if (line.readable && !reads_the_same(statement, line.labels + " " + line.body))
            line = {line.written, line.ending};
    }
}

std::string format_text(std::string_view text) {
    std::string result(text.substr(0, size_of_marks(text)));
    std::vector<Line> lines = split_lines(text.substr(result.size()));
    std::string joined;
    for (const Line& line : lines) joined.append(line.written) += '\n';
    read_lines(joined, lines);

    for (auto first = lines.begin(); first != lines.end();) {
        const auto last = std::find_if(first + 1, lines.end(), [](const Line& line) { return line.is_blank(); });
        lay_out({&*first, static_cast<std::size_t>(last - first)});
        first = last;
    }
    // Emptying a line between a CR and an LF would make one line end of the two.
    const bool has_lf = text.find('\n') != std::string_view::npos;
    for (const Line& line : lines) {
        const bool may_join = line.is_blank() && has_lf && result.ends_with('\r');
        result.append(line.readable && !may_join ? line.result : line.written).append(line.ending);
    }
    return result;
}

}  // namespace

std::string format_source(std::string_view bytes) {
    const std::string text = without_utf16(std::string(bytes));
    if (encoded_like(bytes, text) != bytes) return std::string(bytes);
    return encoded_like(bytes, format_text(text));
}

}  // namespace damips::language
