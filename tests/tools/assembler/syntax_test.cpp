// The one reading of source: what it finds in a line, and that it loses nothing.
#include <algorithm>
#include <array>
#include <random>

#include "tests/tools/assembler/helpers.hpp"
#include "tools/assembler/syntax/statement.hpp"

namespace damips::assembler {
namespace {

std::vector<Statement> statements_of(std::string_view text) {
    std::vector<Statement> all;
    StatementReader reader(text, 7);
    for (Statement statement; reader.next(statement);) all.push_back(statement);
    return all;
}

std::string random_source(std::mt19937& random) {
    constexpr auto pieces = std::to_array<std::string_view>(
        {"\n", "\n",       "\n#",          " ",        ",",  ";",   ":", "#",  "\"", "\"\n", "'",  "\\",
         "li", "$v0",      ".word",        "1e-",      "0x", "%hi", "(", "//", "/*", "*/",   "f(", ")",
         "<",  "\xc2\xa0", "\xe2\x80\x9c", "\x95\x5c", "\r"});
    std::string text;
    for (auto count = random() % 40; count > 0; --count) {
        text += random() % 6 == 0 ? std::string(1, static_cast<char>(random()))
                                  : std::string(pieces[random() % pieces.size()]);
    }
    return text;
}

bool is_only_separators(std::string_view gap) {
    constexpr auto separators =
        std::to_array<std::string_view>({" ", "\t", "\f", "\v", ",", "\xc2\xa0", "\xa0", "\xa1\xa1", "\xe3\x80\x80",
                                         "\xe2\x80\x8b", "\xe2\x80\xaf", "\xef\xbb\xbf"});
    while (!gap.empty()) {
        const auto* found =
            std::find_if(separators.begin(), separators.end(), [&](auto each) { return gap.starts_with(each); });
        if (found == separators.end()) return false;
        gap.remove_prefix(found->size());
    }
    return true;
}

// Puts the text together again from tokens and trailers, taking from the original only the separators between them.
std::string rebuilt(const std::string& text) {
    std::string result;
    const auto append_separators = [&](std::size_t end) {
        const std::string gap = text.substr(result.size(), end - result.size());
        if (is_only_separators(gap)) result += gap;
    };
    for (const Statement& statement : statements_of(text)) {
        if (statement.span.offset != result.size()) return "a statement is out of place";
        if (statement.line != 1 + std::count(result.begin(), result.end(), '\n')) return "a line's number is wrong";
        auto block = statement.block_comments.begin();
        const auto append_gap = [&](std::size_t end) {
            for (; block != statement.block_comments.end() && block->data() < text.data() + end; ++block) {
                append_separators(static_cast<std::size_t>(block->data() - text.data()));
                result += *block;
            }
            append_separators(end);
        };
        for (const Token& token : statement.tokens) {
            append_gap(token.place.span.offset);
            result += token.text;
        }
        const auto& [unread, comment, ending] = statement.trailer;
        append_gap(statement.span.offset + statement.span.length - unread.size() - comment.size() - ending.size());
        result.append(unread).append(comment).append(ending);
    }
    return result;
}

}  // namespace

TEST_CASE("a statement has labels, an operation, operands and a comment") {
    const std::vector<Statement> all = statements_of("\na: b:\tlw $t0, '#'($sp) # why; \"\nnop;x [ # y");
    REQUIRE(all.size() == 4);
    CHECK(all[0].operation() == nullptr);
    CHECK(all[1].labels().size() == 4);
    CHECK(all[1].operation()->place.span == Span{7, 7, 2});
    CHECK(all[1].operands().size() == 5);
    CHECK(all[1].remark() == " why; \"");
    CHECK(all[1].error() == nullptr);
    CHECK(all[2].trailer.ending == ";");
    CHECK(all[3].line == 3);
    REQUIRE(all[3].error() != nullptr);
    CHECK(explain_invalid(*all[3].error()).message.id == "square-bracket");
    CHECK(all[3].trailer.unread == " # y");
}

TEST_CASE("reading loses no byte, whatever the bytes") {
    std::mt19937 random(12);
    for (int round = 0; round < 5000; ++round) {
        const std::string text = random_source(random);
        REQUIRE(rebuilt(text) == text);
    }
}

TEST_CASE("the quick way to comment lines finds those that a full reading does") {
    std::mt19937 random(13);
    for (int round = 0; round < 3000; ++round) {
        const std::string text = random_source(random);
        std::vector<std::uint32_t> expected;
        bool starts_line = true;
        for (const Statement& each : statements_of(text)) {
            if (starts_line && each.tokens.empty() && !each.trailer.comment.empty()) expected.push_back(each.line);
            starts_line = each.trailer.ending == "\n";
        }
        std::vector<std::uint32_t> found;
        StatementReader reader(text);
        for (Statement each; reader.next_comment_line(each);) found.push_back(each.line);
        INFO(text);
        REQUIRE(found == expected);
    }
}

}  // namespace damips::assembler
