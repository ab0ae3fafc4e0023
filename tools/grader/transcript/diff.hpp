#pragma once

#include <string>
#include <string_view>

namespace damips {

// The lines around the first difference, each quoted so that every byte shows: "-" marks an expected line that is
// missing, and "+" one that was printed in its place. Only a window is compared, so cost is linear and length bounded.
std::string render_diff(std::string_view expected, std::string_view actual, bool colour);

// For output that has no one expected text: the printed lines around the one that holds `offset`, which is marked and
// set against the `expected` line, if there is one.
std::string render_excerpt(std::string_view expected, std::string_view actual, std::size_t offset, bool colour);

// The offset of the first byte that differs in the printed line most like `expected`, among some lines around
// `offset`; `offset` itself if its line is as good as any.
std::size_t closest_place(std::string_view expected, std::string_view actual, std::size_t offset);

// The start of some output, with no place in it marked.
std::string render_printed(std::string_view actual);

}  // namespace damips
