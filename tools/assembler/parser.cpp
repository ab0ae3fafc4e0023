#include "tools/assembler/parser.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "emulator/text/text.hpp"
#include "tools/assembler/hints.hpp"
#include "tools/assembler/syntax/literals.hpp"

namespace damips::assembler {
namespace {

// Expressions are read by recursion, so no option may let them nest deeper than the smallest host stack allows.
constexpr std::size_t deepest_expression = 1000;

constexpr std::string_view define_earlier = "define it on an earlier line";

// As in C; 0 for a token that is no binary operator.
int precedence_of(const Token& token) {
    if (token.kind != TokenKind::Sign || token.after_comma) return 0;
    constexpr std::string_view signs = "|^&<>+-*/%";
    constexpr std::string_view levels = "1234455666";
    const std::size_t found = signs.find(token.text[0]);
    return found == std::string_view::npos ? 0 : levels[found] - '0';
}

std::optional<Word> condition_code_of(const Token& token) {
    const std::string_view text = token.text;
    if (text.size() != 5 || !text.starts_with("$fcc") || text[4] < '0' || text[4] > '7') return std::nullopt;
    return text[4] - '0';
}

}  // namespace

std::optional<Reg> register_of(const Token& token) {
    if (token.kind != TokenKind::Word || token.text[0] != '$') return std::nullopt;
    if (token.text == "$kt0") return Reg::K0;
    if (token.text == "$kt1") return Reg::K1;
    return parse_register(token.text);
}

const Token& Parser::peek(std::size_t ahead) const {
    static constexpr Token end{};
    return at_ + ahead < tokens_.size() ? tokens_[at_ + ahead] : end;
}

bool Parser::accept(char sign) {
    if (!peek().is(sign)) return false;
    ++at_;
    return true;
}

std::nullopt_t Parser::fail(Place place, Message message, Advice advice) {
    context_.report.error(place, std::move(message), std::move(advice));
    return std::nullopt;
}

std::nullopt_t Parser::expected(std::string_view what, Advice advice) {
    if (done()) {
        const Token& last = tokens_.back();
        return fail(last.place, {"expected-after", "expected {} after {}", what, Quoted{last.text}}, std::move(advice));
    }
    return fail(peek().place, {"expected", "expected {}, but found {}", what, Quoted{peek().text}}, std::move(advice));
}

bool Parser::expect_end() {
    if (!done()) expected("the end of the line", "comments begin with #");
    return done();
}

const Token* Parser::name() {
    if (peek().kind == TokenKind::Word && !register_of(peek())) return &take();
    expected("a name");
    return nullptr;
}

std::optional<Value> Parser::expression() { return binary(1); }

std::optional<Value> Parser::known_expression() {
    const Token& start = peek();
    auto value = expression();
    if (!value) return std::nullopt;
    if (!value->known()) {
        const Name& name = context_.names.awaited_by(*value);
        return fail(since(start), {"value-not-known", "the value of {} must be known here", Quoted{name.text}},
                    std::string(define_earlier));
    }
    value->number = take_part(value->number, value->part);
    value->part = Part::Whole;
    return value;
}

std::optional<Word> Parser::count(std::string_view what) {
    if (done()) return expected(what);
    const Token& start = peek();
    // A number that is written out is never negative; if it is huge, the segment's limit explains that best.
    if (const auto number = parse_integer(start.text, context_.program.dialect);
        number && precedence_of(peek(1)) == 0) {
        ++at_;
        return number->wrapped ? 0xffffffff : number->value;
    }
    const auto value = known_expression();
    if (!value) return std::nullopt;
    if (value->as_signed() >= 0) return value->number;
    return fail(since(start), {"negative-count", "{} cannot be negative, but this is {}", what, value->as_signed()});
}

// expression = unary { operator unary }
std::optional<Value> Parser::binary(int lowest_precedence) {
    auto left = unary();
    while (left && precedence_of(peek()) >= lowest_precedence && !starts_next_item()) {
        const Token& sign = take();
        const auto right = binary(precedence_of(sign) + 1);
        left = right ? combine(*left, sign, *right) : std::nullopt;
    }
    return left;
}

bool Parser::starts_next_item() {
    const Token& sign = peek();
    if (!in_list_ || depth_ > 0 || peek(1).kind != TokenKind::Number || peek(1).after_space) return false;
    if (sign.is('+')) return sign.after_space && context_.program.dialect == Dialect::Mars;
    if (!sign.is('-')) return false;
    if (sign.after_space) return true;
    if (context_.program.dialect == Dialect::Mips32) return false;
    context_.report.warning(through(sign.place, peek(1).place),
                            {"separate-item", "this is a separate item, as in SPIM and MARS"},
                            "to subtract, put a space after the minus sign");
    return true;
}

std::optional<Value> Parser::combine(Value left, const Token& sign, Value right) {
    if (!left.whole() || !right.whole())
        return fail(sign.place, {"arithmetic-outside-half", "arithmetic must go inside %hi() and %lo()"});
    if (divides_by_zero(sign.text[0], right))
        return fail(sign.place, {"constant-division-by-zero", "division by zero"});
    if (const auto result = apply(left, sign.text[0], right)) return result;
    return context_.names.defer(left, sign, right);
}

// unary = ( "-" | "+" | "~" ) unary | primary
std::optional<Value> Parser::unary() {
    const Token& sign = peek();
    if (const std::size_t limit = std::min(context_.options.max_nesting, deepest_expression); depth_ > limit) {
        return fail(tokens_[at_ - 1].place,
                    {"expression-nesting-limit", "this expression nests deeper than the limit of {} levels", limit},
                    limit < deepest_expression ? Advice("", Limit::Nesting) : Advice());
    }
    ++depth_;
    const bool has_sign = accept('-') || accept('+') || accept('~');
    auto value = has_sign ? unary() : primary();
    --depth_;
    if (!value || !has_sign) return value;
    return combine({.number = sign.is('~') ? 0xffffffff : 0},
                   sign.is('~') ? Token{"-", sign.place, TokenKind::Sign} : sign, *value);
}

// primary = number | character | name | "." | "(" expression ")" | relocation "(" expression ")"
std::optional<Value> Parser::primary() {
    const Token& token = peek();
    if (names_numbered_label(token)) return context_.names.value_of_numbered(take().text);
    if (token.kind == TokenKind::Number || token.kind == TokenKind::Character) return literal();
    if (token.kind == TokenKind::Percent) return half();
    if (token.is('(')) return parenthesised();
    if (token.kind == TokenKind::String) {
        return expected("a number or a label",
                        "a string goes after .asciiz in .data; a character has single quotes: 'a'");
    }
    if (token.kind != TokenKind::Word || register_of(token)) return expected("a number or a label");
    ++at_;
    if (token.text == ".") return Value{.number = context_.layout.statement_address(), .labels = 1};
    if (relocation_ == Part::Lo) context_.names[context_.names.mention(token.text)].has_lo = true;
    if (relocation_ >= Part::FromGp) return Value{.added = context_.names.mention(token.text)};
    return context_.names.value_of(token.text);
}

std::optional<Value> Parser::parenthesised() {
    if (!accept('(')) return expected("`(`");
    const auto value = expression();
    return !value || accept(')') ? value : expected("`)`");
}

std::optional<Value> Parser::half() {
    const Token& token = take();
    const auto part = relocation_named(token.text);
    if (token.text == "%tlsgd" || token.text == "%tlsldm") {
        return fail(token.place,
                    {"dynamic-tls", "{} is for a shared library's thread-local variables", Quoted{token.text}},
                    "compile without -fPIC");
    }
    if (!part) {
        Advice advice = register_hint(token.text.substr(1));
        if (!advice.wrong.empty()) advice.wrong = token.text;

        return fail(token.place, {"not-a-parameter", "{} is not a macro parameter here", Quoted{token.text}},
                    std::move(advice));
    }
    relocation_ = *part;
    auto value = parenthesised();
    relocation_ = Part::Whole;
    if (value && !value->whole()) return fail(token.place, {"nested-half", "%hi() and %lo() cannot be nested"});
    if (value && value->known() && *part >= Part::FromGp) value = context_.names.defer(*value, token);
    if (value) value->part = *part;
    return value;
}

std::optional<Value> Parser::literal() {
    const Token& token = take();
    if (token.kind == TokenKind::Character) {
        if (const auto code = parse_character(token.text)) return Value{.number = *code};
        return fail(token.place, {"bad-character", "{} is not one character", Quoted{token.text}},
                    "a string has double quotes");
    }
    const auto integer = parse_integer(token.text, context_.program.dialect);
    if (!integer && parse_float(token.text)) {
        return fail(token.place, {"not-an-integer", "{} is not an integer", Quoted{token.text}},
                    "fractions go with .float and .double");
    }
    if (!integer) {
        return fail(token.place, {"bad-number", "{} is not a number", Quoted{token.text}},
                    "write numbers like 42 or 0x2a; a label cannot begin with a digit");
    }
    if (integer->wrapped) {
        context_.report.warning(token.place, {"number-wraps", "this number does not fit in 32 bits, and becomes {}",
                                              static_cast<std::int32_t>(integer->value)});
    }
    return Value{.number = integer->value};
}

bool Parser::at_float() const {
    const Token& token = peek(peek().is('-') || peek().is('+') ? 1 : 0);
    if (token.text == "Infinity" || token.text == "NaN") return in_list_;
    if (token.kind != TokenKind::Number) return false;
    const auto integer = parse_integer(token.text, context_.program.dialect);
    return (!integer || (integer->wrapped && in_list_)) && parse_float(token.text);
}

// real = [ "-" | "+" ] float | expression
std::optional<double> Parser::real() {
    if (!at_float()) {
        const bool minus_zero = peek().is('-') && peek(1).text == "0";
        const bool large_decimal = peek().kind == TokenKind::Number && !peek().text.starts_with('0');
        const auto value = known_expression();
        if (!value) return std::nullopt;
        if (minus_zero && value->number == 0) return -0.0;
        return large_decimal && tokens_[at_ - 1].text.size() >= 10 ? static_cast<double>(value->number)
                                                                   : value->as_signed();
    }
    const bool negative = accept('-');
    if (!negative) accept('+');
    const double magnitude = parse_float(take().text).value_or(0);
    return negative ? -magnitude : magnitude;
}

// Whether a base register comes next, or an attempt at one.
bool Parser::at_base() const {
    return peek().is('(') && peek(1).kind == TokenKind::Word && peek(1).text[0] == '$' &&
           !peek(1).text.starts_with("$BB") && (register_of(peek(1)) || (peek(2).is(')') && !peek(3).is('(')));
}

// operand = register | float | expression | [ expression ] "(" register ")"
std::optional<Argument> Parser::argument() {
    const Token& start = peek();
    Argument result;
    if (const auto reg = register_of(start)) {
        result.type = is_fpr(*reg) ? Argument::Type::Fpr : Argument::Type::Gpr;
        result.reg = number_of(*reg);
        ++at_;
    } else if (const auto code = condition_code_of(start)) {
        result.type = Argument::Type::ConditionCode;
        result.value.number = *code;
        ++at_;
    } else if (at_float() && (!names_numbered_label(start) || tokens_[0].text.starts_with("li."))) {
        result.type = Argument::Type::Float;
        result.real = real().value_or(0);
    } else if (at_base()) {
        result.base_only = true;
        result.place = start.place;
        return with_base(result);
    } else {
        const auto value = expression();
        if (!value) return std::nullopt;
        result.value = *value;
        result.place = start.place;
        // To SPIM and MARS, even `4, ($sp)` is one operand.
        if (peek().is('(') && (!peek().after_comma || at_base())) return with_base(result);
    }
    result.place = since(start);
    return result;
}

std::optional<Argument> Parser::with_base(Argument argument) {
    ++at_;
    const auto base = register_of(peek());
    if (!base || !is_gpr(*base)) {
        Advice hint = peek().kind == TokenKind::Word && !base ? register_hint(peek().text) : Advice();
        if (hint.text.empty()) hint = "an address is written like 4($sp) or array($t0)";
        return expected("a general register", std::move(hint));
    }
    ++at_;
    if (!accept(')')) return expected("`)`", "an offset goes before the parenthesis, as in 4($sp)");
    argument.type = Argument::Type::Memory;
    argument.reg = number_of(*base);
    argument.place = through(argument.place, tokens_[at_ - 1].place);
    return argument;
}

}  // namespace damips::assembler
