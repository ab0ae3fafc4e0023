// A first assignment, made from a teacher's own inputs, outputs and solution.
#pragma once

#include <span>
#include <string>
#include <vector>

#include "emulator/text/folder.hpp"

namespace damips::cli {

struct Draft {
    Folder files{};
    std::string solution{};                 // Its file or folder among them, if there is one.
    std::vector<std::string> unrecorded{};  // The inputs that have no output yet.
};

// `inputs` are files, or folders of them. `solution` may be empty, and then each input needs its output beside it.
Draft draft_assignment(std::span<const std::string> inputs, std::span<const std::string> solution);

}  // namespace damips::cli
