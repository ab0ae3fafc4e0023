// The arguments of `printf` and `dprintf`: a format in C's notation, and an expression for each conversion.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "tools/debugger/engine/expression.hpp"

namespace damips::debug::prompt {

// With \n and \t as those characters, and any other character after a backslash as itself.
std::string without_escapes(std::string_view text);

class PrintFormat {
public:
    // Both throw RequestError.
    PrintFormat(std::string_view arguments, const Program& program, Address near);
    [[nodiscard]] std::string fill(const Viewpoint& view) const;

private:
    struct Conversion {
        std::string before;
        std::string specification;  // Such as "%08x".
        Expression value;
    };

    std::vector<Conversion> conversions_;
    std::string after_;
};

}  // namespace damips::debug::prompt
