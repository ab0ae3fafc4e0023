// The files of the running program, for copying it to another machine.
#pragma once

#include <optional>
#include <string>
#include <vector>

namespace damips::system {

struct OwnProgram {
    std::string executable{};
    std::string loader{};  // Empty when the program is linked statically.
    std::vector<std::string> libraries{};
};

// Nullopt on any system but Linux.
std::optional<OwnProgram> own_linux_program();

}  // namespace damips::system
