#pragma once

#include <string>
#include <string_view>

namespace damips {

// The lines around the first difference, each quoted so that every byte shows: "-" marks an expected line that is
// missing, and "+" one that was printed in its place. Only a window is compared, so cost is linear and length bounded.
std::string render_diff(std::string_view expected, std::string_view actual, bool colour);

}  // namespace damips
