// Lines up labels, operands and comments. Only blanks change, so the program assembles to the same bytes and every
// statement stays on its line. Formatting twice changes nothing.
#pragma once

#include <string>
#include <string_view>

namespace damips::language {

// Takes a file as it was saved, or an editor's text, and keeps its encoding, its byte-order mark and each line's end.
// Any bytes will do: a line that cannot be read is left as it is.
std::string format_source(std::string_view bytes);

}  // namespace damips::language
