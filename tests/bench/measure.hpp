// What the sections share: running a command, and printing a Markdown table a row at a time.

#pragma once

#include <string>
#include <vector>

#include "tests/support/process.hpp"

namespace damips::bench {

using Words = std::vector<std::string>;

struct Cost {
    double seconds = 0;
    double cpu_seconds = 0;
    double megabytes = 0;
};

// Both throw unless the command succeeds.
ProcessResult must_run(const Words& command, std::string_view input = {}, const std::string& folder = {});
Cost cost_of(const Words& command, const std::string& folder);

// At least three significant digits, or a dash for NaN, which stands for "not measured".
std::string figure(double value);

void print_heading(const Words& titles);
void print_row(const Words& cells);

}  // namespace damips::bench
