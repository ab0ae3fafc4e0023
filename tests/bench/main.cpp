// damips_bench [KERNEL...|grading]: measures damips beside its peers, in one run on one machine. Each section prints a
// table.

#include <fmt/ranges.h>

#include <algorithm>

#include "tests/bench/engines.hpp"
#include "tests/bench/going_back.hpp"
#include "tests/bench/grading.hpp"
#include "tests/bench/speed.hpp"

int main(int argc, char** argv) {
    const std::vector<std::string> known = damips::bench::kernel_names();
    const std::vector<std::string> chosen(argv + 1, argv + argc);
    if (chosen == std::vector<std::string>{"grading"}) return damips::bench::report_grading() ? 0 : 1;
    for (const std::string& kernel : chosen) {
        if (std::find(known.begin(), known.end(), kernel) == known.end()) {
            fmt::print(stderr, "there is no kernel '{}'; choose from {}\n", kernel, fmt::join(known, ", "));
            return 64;
        }
    }
    if (!damips::bench::report_speed(chosen.empty() ? known : chosen)) return 1;
    if (!chosen.empty()) return 0;
    const bool graded = damips::bench::report_grading();
    damips::bench::report_going_back();
    return graded ? 0 : 1;
}
