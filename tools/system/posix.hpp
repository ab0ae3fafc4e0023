// What the POSIX files of this folder share.
#pragma once

#include <cerrno>
#include <string_view>
#include <system_error>

namespace damips::system {

[[noreturn]] inline void throw_errno() { throw std::system_error(errno, std::generic_category()); }

void write_all(int descriptor, std::string_view bytes);

}  // namespace damips::system
