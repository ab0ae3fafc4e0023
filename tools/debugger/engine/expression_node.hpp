#pragma once

#include <memory>
#include <string_view>

#include "tools/debugger/engine/expression.hpp"
#include "tools/debugger/engine/symbols.hpp"

namespace damips::debug {

struct Expression::Node {
    enum class Kind : std::uint8_t { Constant, Register, Memory, AddressOf, Unary, Binary };
    using Pointer = std::shared_ptr<const Node>;

    Kind kind = Kind::Constant;
    Value constant{};
    Place place{};                      // Of a Register.
    ItemType type = ItemType::Integer;  // Of a Register or Memory.
    std::string_view operation{};       // As written, such as "<=".
    Pointer left{};
    Pointer right{};
};

Expression::Node::Pointer parse_expression(std::string_view text, const Program& program, Address near);

}  // namespace damips::debug
