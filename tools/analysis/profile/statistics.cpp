#include "tools/analysis/profile/statistics.hpp"

#include <fmt/format.h>

#include "emulator/text/text.hpp"

namespace damips {

std::string percentage(std::uint64_t part, std::uint64_t whole) {
    return fmt::format("{:5.1f}%", 100 * static_cast<double>(part) / static_cast<double>(whole));
}

std::string Statistics::report(const Machine& machine) const {
    const std::uint64_t steps = machine.steps();
    std::string text = fmt::format("instructions: {}\n", steps);
    std::uint64_t rest = steps;
    const auto row = [&](std::string_view name, std::uint64_t count) {
        if (count != 0) text += fmt::format("  {:<20} {:>14} {}\n", name, count, percentage(count, steps));
        rest -= count;
    };
    for (std::size_t kind = 0; kind < state.counts.size(); ++kind)
        row(name_of(static_cast<Kind>(kind)), state.counts[kind]);
    row("exceptions", rest);
    return text + printable(machine.program().describe_dialect()) + '\n';
}

}  // namespace damips
