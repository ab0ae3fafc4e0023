// The benchmark of execution speed.

#pragma once

#include <string>
#include <vector>

namespace damips::bench {

// Prints a Markdown table of every engine's speed on these kernels. False if a run failed or checksums disagreed.
bool report_speed(const std::vector<std::string>& kernels);

}  // namespace damips::bench
