// The tree of variables that an editor shows. A reference is worked out from what it names, so none is stored.
#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "tools/debugger/engine/debugger.hpp"

namespace damips::dap {

namespace reference {
constexpr std::size_t registers = 1;
constexpr std::size_t floating_point = 2;
constexpr std::size_t data = 3;
constexpr std::size_t first_frame = 100;
constexpr std::size_t first_label = 10'000;
}  // namespace reference

struct Variable {
    std::string name{};
    std::string value{};
    std::string expression{};  // Names its place, to set or watch it.
    std::optional<Address> address{};
    std::size_t reference = 0;  // Of its items, if it has any.
    std::size_t items = 0;
};

std::string hex(Word word);

// At most `count` of them, from `start`. These throw debug::RequestError.
std::vector<Variable> variables_of(const debug::Debugger& debugger, std::size_t parent, std::size_t start,
                                   std::size_t count);
Variable find_variable(const debug::Debugger& debugger, std::size_t parent, std::string_view name);

// A data label alone shows what it holds.
Variable evaluate_variable(const debug::Debugger& debugger, std::string_view text);

}  // namespace damips::dap
