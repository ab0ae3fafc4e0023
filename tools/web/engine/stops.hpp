// The page's breakpoints and watchpoints, as the debugger has them.
#pragma once

#include <string>
#include <vector>

#include "tools/debugger/engine/debugger.hpp"

namespace damips::web {

// A line with its condition, or else an expression to watch.
struct WantedStop {
    std::string file;
    std::uint32_t line;
    std::string expression;
};

class Stops {
public:
    explicit Stops(debug::Debugger& debugger) : debugger_(debugger) {}

    void replace(const std::vector<WantedStop>& wanted);

    // Why each that was wanted could not be read, or nothing. A line with such a condition always stops.
    [[nodiscard]] const std::vector<std::string>& problems() const { return problems_; }

    // Whether that breakpoint, which has been hit, was set within a macro and not on its use.
    [[nodiscard]] bool is_in_macro_body(int id) const;

    [[nodiscard]] std::string describe_change(const debug::Event& event) const;

private:
    void add_line(const WantedStop& wanted, std::string& problem);

    debug::Debugger& debugger_;
    std::vector<std::string> problems_;
    std::map<int, std::pair<std::uint32_t, std::uint32_t>> lines_;  // Each breakpoint's file and line.
};

// Whether the address is that of the first instruction that a use of a macro made.
bool starts_macro(const Program& program, Address address);

}  // namespace damips::web
