// Compiler Explorer shows C++ names as they are declared, such as `square(int)` or `Stack::top() const`.
#pragma once

#include <cstddef>
#include <string_view>

namespace damips::assembler {

// The length of such a name at the start of `text`, without any offset that is added to it; 0 if there is none.
std::size_t demangled_length(std::string_view text);

}  // namespace damips::assembler
