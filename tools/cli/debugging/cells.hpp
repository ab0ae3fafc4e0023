// Text as the cells of a full screen.
#pragma once

#include <string_view>
#include <vector>

#include "tools/system/full_screen/full_screen.hpp"

namespace damips::cli {

using Cells = std::vector<system::Cell>;

// One line of printable text with ANSI's colour codes, as the prompt writes it. Tabs become spaces.
Cells cells_of(std::string_view line);

}  // namespace damips::cli
