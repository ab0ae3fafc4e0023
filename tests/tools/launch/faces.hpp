// The front ends that are not commands. Each runs main.s in a folder, and gives what it printed.
#pragma once

#include <string>

namespace damips {

std::string printed_under_adapter(const std::string& folder, const std::string& input);
std::string printed_under_library(const std::string& folder, const std::string& input);

}  // namespace damips
