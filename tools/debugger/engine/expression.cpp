#include "tools/debugger/engine/expression.hpp"

#include "emulator/machine/semantics/fpu.hpp"
#include "emulator/text/text.hpp"
#include "tools/debugger/engine/expression_node.hpp"

namespace damips::debug {
namespace {

using Node = Expression::Node;

// Bytes and halfwords are read as `lb` and `lh` would.
Value read(const Place& place, ItemType type, const Viewpoint& view) {
    const auto bytes = contents_of(place, view);
    if (!bytes) throw RequestError("there is no memory at " + printable(name_of(place, view.machine.program())));
    const std::uint64_t bits = number_in(*bytes);
    Value value{.word = static_cast<Word>(bits), .place = place};
    if (place.size == 1) value.word = static_cast<Word>(+static_cast<std::int8_t>(bits));
    if (place.size == 2) value.word = static_cast<Word>(+static_cast<std::int16_t>(bits));
    if (type == ItemType::Float) value.real = fpu::from_bits<float>(value.word);
    if (type == ItemType::Double) value.real = fpu::from_bits<double>(bits);
    return value;
}

std::optional<bool> compare(std::string_view operation, double a, double b) {
    if (operation == "==") return a == b;
    if (operation == "!=") return a != b;
    if (operation == "<") return a < b;
    if (operation == "<=") return a <= b;
    if (operation == ">") return a > b;
    if (operation == ">=") return a >= b;
    return std::nullopt;
}

template <class Number>
std::optional<Number> arithmetic(std::string_view operation, Number a, Number b) {
    if (operation == "+") return a + b;
    if (operation == "-") return a - b;
    if (operation == "*") return a * b;
    if (operation == "/") return a / b;
    return std::nullopt;
}

std::int64_t on_words(std::string_view operation, std::int64_t a, std::int64_t b) {
    if (b == 0 && (operation == "/" || operation == "%")) throw RequestError("division by zero");
    if (const auto result = arithmetic(operation, a, b)) return *result;
    if (operation == "%") return a % b;
    if (operation == "<<") return a << (b & 31);
    if (operation == ">>") return a >> (b & 31);
    if (operation == "&") return a & b;
    return operation == "|" ? a | b : a ^ b;
}

Value evaluate_node(const Node& node, const Viewpoint& view);

Value evaluate_binary(const Node& node, const Viewpoint& view) {
    const std::string_view operation = node.operation;
    const Value a = evaluate_node(*node.left, view);
    const bool logical = operation == "&&" || operation == "||";
    if (logical && (a.as_real() != 0) == (operation == "||")) return {a.as_real() != 0};
    const Value b = evaluate_node(*node.right, view);
    if (logical) return {b.as_real() != 0};
    if (const auto result = compare(operation, a.as_real(), b.as_real())) return {*result};
    if (!a.real && !b.real) {
        return {static_cast<Word>(
            on_words(operation, static_cast<std::int32_t>(a.word), static_cast<std::int32_t>(b.word)))};
    }
    if (const auto result = arithmetic(operation, a.as_real(), b.as_real())) return {.real = result};
    throw RequestError(quoted_name(operation) + " needs whole numbers");
}

Value evaluate_node(const Node& node, const Viewpoint& view) {
    if (node.kind == Node::Kind::Constant) return node.constant;
    if (node.kind == Node::Kind::Register) return read(node.place, node.type, view);
    if (node.kind == Node::Kind::Binary) return evaluate_binary(node, view);
    const Value operand = evaluate_node(*node.left, view);
    if (node.kind == Node::Kind::Memory) return read(Place::at(operand.word, size_of(node.type)), node.type, view);
    if (node.kind == Node::Kind::AddressOf) {
        if (operand.label != nullptr) return {operand.word};
        if (operand.place && operand.place->kind == Place::Kind::Memory) return {operand.place->address};
        throw RequestError("only labels and memory have an address");
    }
    if (node.operation == "!") return {operand.as_real() == 0};
    if (node.operation == "~") return {~operand.word};
    return operand.real ? Value{.real = -*operand.real} : Value{0 - operand.word};
}

}  // namespace

Expression::Expression(std::string_view text, const Program& program, Address near)
    : text_(text), root_(parse_expression(text, program, near)) {}

Value Expression::evaluate(const Viewpoint& view) const { return evaluate_node(*root_, view); }

bool Expression::holds(const Viewpoint& view) const {
    try {
        return evaluate(view).as_real() != 0;
    } catch (const RequestError&) {
        return true;
    }
}

Place Expression::place(const Viewpoint& view) const {
    const Value value = evaluate(view);
    if (value.place) return *value.place;
    const Place place =
        Place::at(value.word, value.label != nullptr ? size_of_object(view.machine.program(), *value.label) : 4);
    if (value.real || !view.machine.read_bytes(place.address, 1)) {
        throw RequestError(quoted_name(text_) + " is not a register, a label or a place in memory");
    }
    return place;
}

std::pair<Place, std::string> Expression::assignment(const Value& value, const Viewpoint& view) const {
    Place target = place(view);
    if (target.covers(Reg::Zero)) throw RequestError("$zero is always zero");
    ItemType type = root_->type;
    if (const Symbol* label = root_->constant.label) type = item_type_of(view.machine.program(), *label);
    target.size = size_of(type);
    if (type == ItemType::Float) return {target, bytes_of(fpu::to_bits(static_cast<float>(value.as_real())), 4)};
    if (type == ItemType::Double) return {target, bytes_of(fpu::to_bits(value.as_real()), 8)};
    if (value.real) throw RequestError(quoted_name(text_) + " holds whole numbers");
    return {target, bytes_of(value.word, target.size)};
}

}  // namespace damips::debug
