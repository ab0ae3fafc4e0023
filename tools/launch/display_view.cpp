#include "tools/launch/display_view.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <bit>
#include <cstring>

#include "tools/launch/display_settings.hpp"

namespace damips::display {
namespace {

Word next_power_of_two(Word value, Word least, Word most) {
    const Word next = std::max(least, Word{1} << (32 - std::countl_zero(value)));
    return next > most ? least : next;
}

}  // namespace

DisplaySettings with_next(DisplaySettings settings, Setting which) {
    if (which == Setting::Width) settings.width = next_power_of_two(settings.width, 64, 1024);
    if (which == Setting::Height) settings.height = next_power_of_two(settings.height, 64, 1024);
    if (which == Setting::Cell)
        settings.cell_width = settings.cell_height = next_power_of_two(settings.cell_width, 1, 32);
    if (which == Setting::Base) {
        const auto higher = [&](Address base) { return base > settings.base; };
        const bool wraps = !higher(usual_bases.back());
        settings.base = wraps ? usual_bases.front() : *std::find_if(usual_bases.begin(), usual_bases.end(), higher);
    }
    if (!is_sound(settings)) settings.cell_width = settings.cell_height = 1;
    return settings;
}

bool is_sound(const DisplaySettings& settings) {
    const auto divides = [](Word cell, Word side) {
        return cell >= 1 && side >= 1 && side <= longest_side && side % cell == 0;
    };
    return divides(settings.cell_width, settings.width) && divides(settings.cell_height, settings.height) &&
           settings.base % sizeof(Word) == 0;
}

std::string describe(const DisplaySettings& settings) {
    return fmt::format("{}x{}, cell {}x{}, base 0x{:08x}", settings.width, settings.height, settings.cell_width,
                       settings.cell_height, settings.base);
}

std::vector<Word> read_cells(const Machine& machine, const DisplaySettings& settings) {
    std::vector<Word> cells(std::size_t{settings.columns()} * settings.rows());
    const Word row_bytes = settings.columns() * Word{sizeof(Word)};
    for (Word row = 0; row < settings.rows(); ++row) {
        const auto bytes = machine.read_bytes(settings.base + row * row_bytes, row_bytes);
        if (bytes) std::memcpy(&cells[std::size_t{row} * settings.columns()], bytes->data(), row_bytes);
    }
    return cells;
}

}  // namespace damips::display
