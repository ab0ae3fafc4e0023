#include "tools/cli/debugging/cells.hpp"

#include <algorithm>

#include "emulator/text/text.hpp"

namespace damips::cli {
namespace {

// Takes what follows "ESC [", such as "1;31m", off the front.
void take_style(std::string_view& text, system::Cell& style) {
    for (char after = ';'; after == ';' && !text.empty();) {
        const std::size_t end = std::min(text.find_first_of(";m"), text.size() - 1);
        const std::uint64_t code = parse_unsigned(text.substr(0, end)).value_or(0);
        if (code == 0) style = {};
        if (code == 1) style.bold = true;
        if (code == 2) style.faint = true;
        if (code > 30 && code < 38) style.colour = static_cast<std::uint8_t>(code - 30);
        after = text[end];
        text.remove_prefix(end + 1);
    }
}

}  // namespace

Cells cells_of(std::string_view line) {
    Cells cells;
    system::Cell next;
    while (!line.empty()) {
        if (line.starts_with("\x1b[")) {
            line.remove_prefix(2);
            take_style(line, next);
            continue;
        }
        const Character character = first_character(line);
        line.remove_prefix(character.size);
        next.character = character.code == '\t' ? ' ' : character.code;
        cells.insert(cells.end(), character.code == '\t' ? 8 - cells.size() % 8 : 1, next);
    }
    return cells;
}

}  // namespace damips::cli
