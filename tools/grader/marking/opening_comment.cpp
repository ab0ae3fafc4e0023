#include "tools/grader/marking/opening_comment.hpp"

#include <algorithm>

#include "emulator/text/text.hpp"
#include "tools/assembler/pseudo_instructions.hpp"
#include "tools/assembler/syntax/statement.hpp"

namespace damips::grading {
namespace {

using assembler::Token;
using assembler::TokenKind;

// Prose may begin with a mnemonic too, as in "add the numbers" or "move $a0 to the stack".
bool is_code(const assembler::Statement& statement) {
    const Token* operation = statement.operation();
    if (operation == nullptr || statement.error() != nullptr) return false;
    if (operation->is_directive()) return operation->text.size() > 2 && is_letter(operation->text[1]);
    const std::string word = lower_case(operation->text);
    if (mnemonics().count(word) == 0) return false;
    const assembler::TokenView operands = statement.operands();
    const auto is_register = [](const Token& token) { return token.text.starts_with('$'); };
    const auto names = std::count_if(operands.begin(), operands.end(), [&](const Token& token) {
        return token.kind == TokenKind::Word && !is_register(token);
    });
    const bool is_jump = word == "j" || word == "jal" || word == "b" || word == "bal" || word.starts_with("bc1");
    return names <= 1 && (operands.empty() || is_jump || std::any_of(operands.begin(), operands.end(), is_register));
}

struct Remarks {
    std::string text;
    std::string prose;  // The same without lines such as `main:`, which may be code or a heading.
    bool has_code = false;
};

Remarks opening_remarks(const SourceFile& file) {
    Remarks remarks;
    assembler::StatementReader reader(file.text());
    for (assembler::Statement statement, inner; reader.next(statement) && statement.tokens.empty();) {
        std::string_view line = statement.remark();
        line.remove_prefix(std::min(line.find_first_not_of("# \t"), line.size()));
        if (!assembler::StatementReader(line).next(inner)) continue;
        if (is_code(inner)) {
            remarks.has_code = true;
            continue;
        }
        remarks.text.append(statement.remark()) += '\n';
        if (inner.labels().empty() || inner.operation() != nullptr) remarks.prose.append(line) += '\n';
    }
    return remarks;
}

// For a script that is written without spaces, how many characters make a word. Zero for any other.
std::size_t characters_per_word(char32_t code) {
    const bool ideograph =
        (code >= 0x3400 && code < 0xa000) || (code >= 0xf900 && code < 0xfb00) || (code >= 0x20000 && code < 0x32400);
    if (ideograph || (code >= 0x3040 && code < 0x3100)) return 2;  // And kana.
    const bool south_east_asian =
        (code >= 0xe00 && code < 0xf00) || (code >= 0x1000 && code < 0x10a0) || (code >= 0x1780 && code < 0x1800);
    return south_east_asian ? 4 : 0;
}

bool is_letter_of_any_script(const Character& character) {
    const char32_t code = character.code;
    if (code < 0x80) return is_letter(static_cast<char>(code));
    const bool symbol =
        code < 0xc0 || (code >= 0x2000 && code < 0x3040) || (code >= 0xfe30 && code < 0xff21) || code >= 0x1f000;
    return !character.valid || !symbol;
}

// A word has a letter, so a ruled line has none.
std::size_t count_words(std::string_view text) {
    std::size_t words = 0;
    std::size_t unspaced = 0;
    bool in_word = false;
    while (!text.empty()) {
        const Character character = first_character(text);
        text.remove_prefix(character.size);
        if (const std::size_t length = characters_per_word(character.code); length != 0) {
            words += unspaced++ % length == 0 ? 1 : 0;
            in_word = false;
            continue;
        }
        const bool letter = is_letter_of_any_script(character);
        words += letter && !in_word ? 1 : 0;
        in_word = letter || (in_word && character.code > ' ');
        unspaced = 0;
    }
    return words;
}

}  // namespace

std::string check_opening_comment(const CommentRule& rule, const SourceFile& file) {
    const Remarks remarks = opening_remarks(file);
    const std::size_t words = count_words(remarks.prose);
    const std::string_view on_code = remarks.has_code ? "; code behind a `#` does not count" : "";
    if (words == 0) return fmt::format("{} does not open with a comment{}\n", quoted_name(file.name()), on_code);
    std::string complaint;
    if (words < rule.min_words) {
        complaint = fmt::format("the opening comment needs {} words, and has {}{}\n", rule.min_words, words, on_code);
    }
    for (const TextPattern& pattern : rule.contains) {
        if (pattern.matches(remarks.text)) continue;
        complaint += "nothing in the opening comment matches " + quoted_name(pattern.source) + '\n';
    }
    return complaint;
}

}  // namespace damips::grading
