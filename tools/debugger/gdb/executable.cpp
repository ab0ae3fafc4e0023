#include "tools/debugger/gdb/executable.hpp"

#include <string_view>

namespace damips::debug::gdb {

std::string adapt_executable(std::string bytes) {
    using namespace std::string_view_literals;

    // GDB takes gcc's usual floating-point ABI, FPXX (5), for no floating point, and looks for doubles in $v0. They are
    // passed as in the plain one (1). This is the whole of .gnu.attributes, from its vendor on.
    constexpr std::string_view fpxx = "gnu\0\1\7\0\0\0\4\5"sv;
    if (const std::size_t at = bytes.rfind(fpxx); at != std::string::npos) bytes[at + fpxx.size() - 1] = 1;

    // For a Linux program GDB steps by planting breakpoints ahead, which cannot go backwards. So its note gets a type
    // that means nothing.
    constexpr std::string_view abi_tag = "\4\0\0\0\x10\0\0\0\1\0\0\0GNU\0"sv;
    if (const std::size_t at = bytes.find(abi_tag); at != std::string::npos) bytes[at + 8] = 0;
    return bytes;
}

}  // namespace damips::debug::gdb
