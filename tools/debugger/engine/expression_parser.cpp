#include <array>
#include <cctype>
#include <cstdlib>

#include "emulator/text/text.hpp"
#include "tools/debugger/engine/expression_node.hpp"

namespace damips::debug {
namespace {

using Node = Expression::Node;
using Pointer = Node::Pointer;

// Parsing and evaluating recurse, so this bounds the stack that they use.
constexpr int most_parts = 200;

struct Operator {
    std::string_view text;
    int precedence;
};

// Longer spellings come first.
constexpr std::array<Operator, 18> operators = {{{"||", 1},
                                                 {"&&", 2},
                                                 {"==", 6},
                                                 {"!=", 6},
                                                 {"<=", 7},
                                                 {">=", 7},
                                                 {"<<", 8},
                                                 {">>", 8},
                                                 {"|", 3},
                                                 {"^", 4},
                                                 {"&", 5},
                                                 {"<", 7},
                                                 {">", 7},
                                                 {"+", 9},
                                                 {"-", 9},
                                                 {"*", 10},
                                                 {"/", 10},
                                                 {"%", 10}}};

std::optional<ItemType> type_named(std::string_view name) {
    if (name == "byte" || name == "char") return ItemType::Byte;
    if (name == "half" || name == "short") return ItemType::Half;
    if (name == "word" || name == "int") return ItemType::Integer;
    if (name == "float") return ItemType::Float;
    if (name == "double") return ItemType::Double;
    return std::nullopt;
}

Pointer make(Node node) { return std::make_shared<const Node>(std::move(node)); }
Pointer constant(Word word) { return make({.constant = {word}}); }
Pointer memory(ItemType type, Pointer address) {
    return make({.kind = Node::Kind::Memory, .type = type, .left = std::move(address)});
}
Pointer binary(std::string_view operation, Pointer left, Pointer right) {
    return make(
        {.kind = Node::Kind::Binary, .operation = operation, .left = std::move(left), .right = std::move(right)});
}

class Parser {
public:
    Parser(std::string_view text, const Program& program, Address near) : rest_(text), program_(program), near_(near) {}

    Pointer whole() {
        Pointer node = expression();
        if (peek() == '=') throw RequestError("`=` cannot stand in an expression; compare with `==`");
        if (!rest_.empty()) fail("an operator");
        return node;
    }

private:
    [[noreturn]] void fail(std::string_view wanted) const {
        throw RequestError("expected " + std::string(wanted) +
                           (rest_.empty() ? " at the end" : " at " + quoted_name(rest_)));
    }

    char peek() {
        rest_.remove_prefix(std::min(rest_.find_first_not_of(" \t"), rest_.size()));
        return rest_.empty() ? '\0' : rest_.front();
    }

    bool take(char wanted) {
        if (peek() != wanted) return false;
        rest_.remove_prefix(1);
        return true;
    }

    std::string_view word() {
        peek();
        std::size_t size = 0;
        for (; size < rest_.size(); ++size) {
            const auto letter = static_cast<unsigned char>(rest_[size]);
            if (std::isalnum(letter) == 0 && letter != '_' && letter != '.' && letter != '$' && letter < 0x80) break;
        }
        const std::string_view text = rest_.substr(0, size);
        rest_.remove_prefix(size);
        return text;
    }

    Pointer closed_by(char bracket) {
        Pointer node = expression();
        if (!take(bracket)) fail(std::string("`") + bracket + "`");
        return node;
    }

    // expression = unary { operator unary }
    Pointer expression(int lowest = 1) {
        Pointer left = unary();
        while (const Operator* found = next_operator(lowest)) {
            rest_.remove_prefix(found->text.size());
            left = binary(found->text, left, expression(found->precedence + 1));
        }
        return left;
    }

    const Operator* next_operator(int lowest) {
        peek();
        for (const Operator& each : operators) {
            if (rest_.starts_with(each.text)) return each.precedence >= lowest ? &each : nullptr;
        }
        return nullptr;
    }

    // unary = "*" [ "(" type "*" ")" ] unary | ( "&" | "-" | "~" | "!" ) unary | postfix
    Pointer unary() {
        if (++parts_ > most_parts) throw RequestError("this expression has more than 200 parts");
        if (take('*')) {
            const ItemType type = pointer_cast();
            return memory(type, unary());
        }
        if (take('&')) return make({.kind = Node::Kind::AddressOf, .left = unary()});
        if (rest_.size() > 1 && rest_[0] == '-' && is_digit(rest_[1])) return postfix();
        for (const std::string_view operation : {"-", "~", "!"}) {
            if (take(operation[0])) return make({.kind = Node::Kind::Unary, .operation = operation, .left = unary()});
        }
        return postfix();
    }

    ItemType pointer_cast() {
        const std::string_view before = rest_;
        if (take('(')) {
            if (const auto type = type_named(word()); type && take('*') && take(')')) return *type;
        }
        rest_ = before;
        return ItemType::Integer;
    }

    // postfix = primary [ "[" expression "]" | "(" expression ")" ]
    Pointer postfix() {
        Pointer base = primary();
        const Symbol* label = base->constant.label;
        const ItemType type = label != nullptr ? item_type_of(program_, *label) : ItemType::Integer;
        if (take('[')) return memory(type, binary("+", base, binary("*", closed_by(']'), constant(size_of(type)))));
        if (take('(')) return memory(type, binary("+", base, closed_by(')')));
        return base;
    }

    // primary = number | character | register | label | type "(" expression ")" | "(" expression ")"
    Pointer primary() {
        if (take('(')) return closed_by(')');
        if (take('\'')) return character();
        if (peek() == '-' || is_digit(peek())) return number();
        const std::string_view name = word();
        if (name.empty()) fail("a number, register or label");
        if (const auto type = type_named(name); type && take('(')) return memory(*type, closed_by(')'));
        if (name.starts_with('$') && program_.find_symbol(name) == nullptr) return machine_register(name);
        const Symbol& label = find_label(program_, name, near_);
        return make({.constant = {.word = label.address, .label = &label}});
    }

    Pointer character() {
        const bool escaped = rest_.starts_with('\\');
        const std::size_t close = escaped ? 2 : 1;
        if (rest_.size() <= close || rest_[close] != '\'') fail("one character and a closing quote");
        const char letter = rest_[close - 1];
        const std::size_t special = escaped ? std::string_view("ntr0").find(letter) : std::string_view::npos;
        rest_.remove_prefix(close + 1);
        return constant(static_cast<std::uint8_t>(special != std::string_view::npos ? "\n\t\r"[special] : letter));
    }

    Pointer number() {
        const bool negative = take('-');
        std::string text(word());
        const bool hexadecimal = text.starts_with("0x") || text.starts_with("0X");
        if (!hexadecimal && text.find_first_of(".eE") != std::string::npos) {
            if (to_lower(text.back()) == 'e' && take('-')) text += "-" + std::string(word());
            char* end = nullptr;
            const double real = std::strtod(text.c_str(), &end);
            if (*end == '\0') return make({.constant = {.real = negative ? -real : real}});
        }
        const int other_base = text.starts_with("0b") ? 2 : 10;
        const int base = hexadecimal ? 16 : other_base;
        const auto value = parse_unsigned(text.substr(base == 10 ? 0 : 2), base, UINT32_MAX);
        if (!value) throw RequestError(quoted_name(text) + " is not a 32-bit number");
        return constant(static_cast<Word>(negative ? 0 - *value : *value));
    }

    static Pointer machine_register(std::string_view name) {
        const auto node = [](Place place, ItemType type) {
            return make({.kind = Node::Kind::Register, .place = place, .type = type});
        };
        if (name == "$pc") return node(Place::pc(), ItemType::Integer);
        for (const Reg reg : {Reg::Hi, Reg::Lo, Reg::Fcsr}) {
            if (name == damips::name_of(reg)) return node(Place::of(reg), ItemType::Integer);
        }
        if (const auto reg = parse_register(name))
            return node(Place::of(*reg), is_fpr(*reg) ? ItemType::Float : ItemType::Integer);
        const auto pair = name.starts_with("$d") ? parse_register("f" + std::string(name.substr(2))) : std::nullopt;
        if (pair && is_fpr(*pair) && number_of(*pair) % 2 == 0) return node(Place::of(*pair, 8), ItemType::Double);
        throw RequestError("there is no register " + quoted_name(name));
    }

    std::string_view rest_;
    const Program& program_;
    Address near_;
    int parts_ = 0;
};

}  // namespace

Pointer parse_expression(std::string_view text, const Program& program, Address near) {
    return Parser(text, program, near).whole();
}

}  // namespace damips::debug
