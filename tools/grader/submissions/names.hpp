// File names as archives and disks give them.
#pragma once

#include <string>
#include <string_view>

namespace damips::grading {

// A name that is valid UTF-8 stays as it is. Any other is read as code page 437, the zip format's default.
std::string name_in_utf8(std::string_view name);

}  // namespace damips::grading
