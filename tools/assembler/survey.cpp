// A source is MARS's if it needs MARS: macros, .eqv, .include, its system calls, or a start without `main`. It is
// also MARS's if it has syntax that SPIM refuses and nothing that only SPIM takes, since its author then ran it there.
// The same goes for a shape that works only there, such as code that only a start at the top would run.
// Tokens are looked at, so comments and strings prove nothing. Nor does upper case, which is a way to save a file.
#include "tools/assembler/survey.hpp"

#include <algorithm>
#include <initializer_list>

#include "emulator/text/text.hpp"
#include "tools/assembler/forms.hpp"
#include "tools/assembler/parser.hpp"
#include "tools/assembler/syntax/literals.hpp"

namespace damips::assembler {
namespace {

bool is_one_of(std::string_view word, std::initializer_list<std::string_view> words) {
    return std::find(words.begin(), words.end(), word) != words.end();
}

// The number in `li $v0, 10`, `addi $v0, $zero, 10` and the like.
std::optional<Word> loaded_constant(std::string_view mnemonic, TokenView operands) {
    const bool loads = operands.size() == 2 && is_one_of(mnemonic, {"li", "la"});
    const bool adds = operands.size() == 3 && register_of(operands[1]) == Reg::Zero &&
                      is_one_of(mnemonic, {"addi", "addiu", "add", "addu", "ori", "or"});
    const auto number = loads || adds ? parse_integer(operands.back().text, Dialect::Mars) : std::nullopt;
    return number ? std::optional(number->value) : std::nullopt;
}

// SPIM wants digits on both sides of a point, and a small `e`.
bool is_mars_float(const Token& token) {
    const std::string_view text = token.text;
    return token.kind == TokenKind::Number && (text.find('.') == std::string_view::npos || text[0] == '.' ||
                                               text.find_first_of("Ef") != std::string_view::npos);
}

bool is_mars_string(const Token& token) {
    const std::size_t zero = token.text.find("\\0");
    const bool has_nul = zero != std::string_view::npos && (token.text[zero + 2] < '0' || token.text[zero + 2] > '7');
    return token.kind == TokenKind::String && (has_nul || token.text.ends_with(R"(\\")"));
}

// MARS has memory at the base of its heap without being asked for it; SPIM has none.
bool is_mars_address(std::string_view mnemonic, const Token& token) {
    if (!token.text.starts_with("0x1004")) return false;
    return (mnemonic == "lui" && token.text == "0x1004") || (mnemonic != "lui" && token.text == "0x10040000");
}

// Whether some instruction whose mnemonic has one of these beginnings ends with the label.
bool is_target(const Sources& files, std::string_view label, std::initializer_list<std::string_view> beginnings) {
    std::string buffer;
    for (const SourceFile& file : files) {
        Lexer lexer(file.text(), 0);
        for (Tokens tokens; lexer.next(tokens);) {
            TokenView rest = tokens;
            while (starts_with_label(rest)) rest = rest.subspan(2);
            if (rest.size() < 2 || rest.back().text != label) continue;
            const std::string_view name = lower_case(rest[0].text, buffer);
            const auto begins = [&](std::string_view beginning) { return name.starts_with(beginning); };
            if (std::any_of(beginnings.begin(), beginnings.end(), begins)) return true;
        }
    }
    return false;
}

class Surveyor {
public:
    void read(const SourceFile& file) {
        Lexer lexer(file.text(), 0);
        built_in_ = file.built_in();
        in_data_ = false;
        for (Tokens tokens; lexer.next(tokens);) statement(tokens);
    }

    [[nodiscard]] Survey result(const Sources& files) const {
        // A `main` that returns would fault under MARS, whatever its syntax.
        const bool suits_spim = spim_syntax_ || (returns_ && !exits_);
        const bool mars =
            needs_mars_ || (!has_main_ && !has_start_) || (!suits_spim && (mars_syntax_ || has_mars_shape(files)));
        const bool function_first = mars && has_main_ && above_main_ && is_target(files, top_label_, {"jal"});
        return {.has_main = has_main_,
                .has_start = has_start_,
                .dialect = mars ? Dialect::Mars : Dialect::Spim,
                .function_first = function_first};
    }

private:
    [[nodiscard]] bool has_mars_shape(const Sources& files) const {
        if (has_start_ || files.size() > 1) return false;
        // Without a label, the code at the top is dead under SPIM. With one, it must lead straight into `main`.
        if (above_main_ &&
            (top_label_.empty() || (!jumps_above_main_ && !is_target(files, top_label_, {"j", "b", "la"}))))
            return true;
        // A jump to a label after the last instruction is a way to end, where a missing exit is a slip.
        return !exits_ && !last_label_.empty() && is_target(files, last_label_, {"j", "b"});
    }

    void follow_shape(std::string_view name) {
        if (!has_main_ && !above_main_) top_label_ = last_label_;
        above_main_ |= !has_main_;
        jumps_above_main_ |= !has_main_ && (name == "j" || name == "jr" || name == "b" || exits_);
        last_label_ = {};
    }

    void statement(TokenView tokens) {
        spim_syntax_ |= tokens[0].after_semicolon;
        for (; starts_with_label(tokens); tokens = tokens.subspan(2)) label(tokens[0].text);
        if (tokens.empty() || built_in_) return;
        const std::string_view first = lower_case(tokens[0].text, buffer_);
        if (tokens[0].is_directive()) {
            directive(first, tokens.subspan(1));
        } else if (tokens.size() > 1 && tokens[1].is('=')) {
            spim_syntax_ = true;
        } else if (in_macro_) {
            return;
        } else if (in_data_) {
            mars_syntax_ |= find_mnemonic(first) == nullptr;  // A list that goes on over several lines.
        } else {
            instruction(first, tokens.subspan(1));
            follow_shape(first);
        }
    }

    void label(std::string_view name) {
        if (!in_data_ && !in_macro_) last_label_ = name;
        has_main_ |= name == "main";
        has_start_ |= name == "__start";
        mars_syntax_ |= name.find('$', 1) != std::string_view::npos || find_mnemonic(name) != nullptr;
    }

    void directive(std::string_view name, TokenView operands) {
        if (name == ".macro" || name == ".end_macro") in_macro_ = name == ".macro";
        needs_mars_ |= is_one_of(name, {".macro", ".eqv", ".include"});
        spim_syntax_ |= is_one_of(name, {".rdata", ".sdata", ".comm", ".lcomm", ".ent", ".frame", ".set", ".section"});
        if (is_one_of(name, {".data", ".kdata", ".text", ".ktext"})) {
            in_data_ = name.ends_with("data");
            mars_syntax_ |= !operands.empty() && operands[0].kind != TokenKind::Number;
        }
        if (name == ".globl") mars_syntax_ |= operands.size() > 1;
        if (name == ".float" || name == ".double") {
            mars_syntax_ |= std::any_of(operands.begin(), operands.end(), is_mars_float);
        }
        if (name.starts_with(".ascii")) mars_syntax_ |= std::any_of(operands.begin(), operands.end(), is_mars_string);
    }

    void instruction(std::string_view name, TokenView operands) {
        mars_syntax_ |= is_one_of(name, {"subi", "subiu", "mulu"}) || (name == "break" && operands.empty());
        spim_syntax_ |= is_one_of(name, {"li.s", "li.d"});
        for (const Token& operand : operands)
            mars_syntax_ |= operand.text == "$at" || operand.text.starts_with("0X") || is_mars_address(name, operand);

        const Reg first = operands.empty() ? Reg::Zero : register_of(operands[0]).value_or(Reg::Zero);
        returns_ |= name == "jr" || (name == "j" && first != Reg::Zero);  // $ra may have been kept in another register.
        if (name == "syscall") {
            exits_ |= service_ == 10 || service_ == 17;
            needs_mars_ |= service_ >= 30 && service_ <= 59;
        } else if (first == Reg::V0) {
            service_ = loaded_constant(name, operands).value_or(0);
        } else if (name.starts_with('j')) {
            service_ = 0;
        }
    }

    std::string buffer_;
    Word service_ = 0;             // What $v0 holds, as far as one can tell by reading straight down.
    std::string_view top_label_;   // Of the first instruction, if that is above `main`.
    std::string_view last_label_;  // Since the last instruction.
    bool above_main_ = false;
    bool jumps_above_main_ = false;
    bool in_macro_ = false;
    bool built_in_ = false;
    bool in_data_ = false;
    bool has_main_ = false;
    bool has_start_ = false;
    bool needs_mars_ = false;
    bool mars_syntax_ = false;
    bool spim_syntax_ = false;
    bool returns_ = false;
    bool exits_ = false;
};

}  // namespace

Survey survey(const Sources& files) {
    Surveyor surveyor;
    for (const SourceFile& file : files) surveyor.read(file);
    return surveyor.result(files);
}

}  // namespace damips::assembler
