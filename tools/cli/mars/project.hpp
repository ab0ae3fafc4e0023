#pragma once

#include <string>
#include <vector>

#include "tools/cli/mars/words.hpp"

namespace damips::cli::mars {

// The files that were named, each once; with `p`, then the .s and .asm files beside the first, by name.
std::vector<std::string> source_paths(const Request& request);

}  // namespace damips::cli::mars
