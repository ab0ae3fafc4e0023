#include "tests/bench/measure.hpp"

#include <fmt/core.h>

#include <chrono>
#include <cmath>
#include <cstdio>
#include <stdexcept>

namespace damips::bench {

ProcessResult must_run(const Words& command, std::string_view input, const std::string& folder) {
    ProcessResult result = run_process(command, input, {.cwd = folder, .timeout = 1800});
    if (result.status != 0) {
        throw std::runtime_error(fmt::format("{} ended with status {}\n{}", command[0], result.status, result.err));
    }
    return result;
}

Cost cost_of(const Words& command, const std::string& folder) {
    const auto start = std::chrono::steady_clock::now();
    const ProcessResult result = must_run(command, "", folder);
    const std::chrono::duration<double> time = std::chrono::steady_clock::now() - start;
    return {time.count(), result.cpu_seconds, result.peak_megabytes};
}

std::string figure(double value) {
    if (std::isnan(value)) return "-";
    return value < 99.95 ? fmt::format("{:#.3g}", value) : fmt::format("{:.0f}", value);
}

void print_heading(const Words& titles) {
    print_row(titles);
    Words rules(titles.size(), "----------:");
    rules.front() = "-----------";
    print_row(rules);
}

void print_row(const Words& cells) {
    fmt::print("| {:<11} |", cells.front());
    for (std::size_t i = 1; i < cells.size(); ++i) fmt::print(" {:>11} |", cells[i]);
    fmt::print("\n");
    std::fflush(stdout);
}

}  // namespace damips::bench
