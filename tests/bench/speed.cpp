// Engines differ thousands of times in speed, so each gets its own repeat count. What is compared is the CPU time of
// one more repeat: a run of one repeat is subtracted, which takes out start-up and assembling.

#include "tests/bench/speed.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <cstdio>
#include <stdexcept>

#include "tests/bench/engines.hpp"

namespace damips::bench {
namespace {

constexpr int checksum_repeats = 3;
constexpr int counted_repeats = 100;  // The work of a repeat varies a little with its data, so it is averaged.
constexpr double least_seconds = 0.4;
constexpr int trials = 3;

// Millions of instructions a second, one for each engine.
using Rates = std::vector<double>;

void check_agreement(const std::vector<Engine>& engines, const std::string& kernel) {
    const std::string ours = engines.front().run(kernel, checksum_repeats).checksum;
    for (std::size_t i = 1; i < engines.size(); ++i) {
        const std::string theirs = engines[i].run(kernel, checksum_repeats).checksum;
        if (theirs != ours) {
            throw std::runtime_error(fmt::format("checksum is '{}', but '{}' on {}", ours, theirs, engines[i].name));
        }
    }
}

// Other load only ever adds time, so the shortest trial is the truest.
double best_seconds(const Engine& engine, const std::string& kernel, int repeats) {
    double best = HUGE_VAL;
    for (int trial = 0; trial < trials; ++trial) best = std::min(best, engine.run(kernel, repeats).cpu_seconds);
    return best;
}

double seconds_per_repeat(const Engine& engine, const std::string& kernel) {
    const double baseline = best_seconds(engine, kernel, 1);
    for (int extra = 1; extra < 100'000'000;) {
        const double seconds = engine.run(kernel, 1 + extra).cpu_seconds - baseline;
        if (seconds >= least_seconds) return (best_seconds(engine, kernel, 1 + extra) - baseline) / extra;
        const double growth = 1.25 * least_seconds / std::max(seconds, least_seconds / 8);
        extra = static_cast<int>(std::ceil(extra * growth));
    }
    throw std::runtime_error(fmt::format("more repeats take no more time on {}", engine.name));
}

Rates measure(const std::vector<Engine>& engines, const std::string& kernel) {
    check_agreement(engines, kernel);
    const auto instructions = count_instructions(kernel, 1 + counted_repeats) - count_instructions(kernel, 1);
    const double millions_per_repeat = static_cast<double>(instructions) / counted_repeats / 1e6;
    Rates rates;
    for (const Engine& engine : engines) rates.push_back(millions_per_repeat / seconds_per_repeat(engine, kernel));
    return rates;
}

Rates geometric_means(const std::vector<Rates>& rows) {
    Rates means(rows.front().size(), 1);
    for (const Rates& row : rows) {
        for (std::size_t i = 0; i < row.size(); ++i) means[i] *= std::pow(row[i], 1 / static_cast<double>(rows.size()));
    }
    return means;
}

void print_line(std::string_view title, const std::vector<std::string>& cells) {
    fmt::print("| {:<14} |", title);
    for (const std::string& cell : cells) fmt::print(" {:>10} |", cell);
    fmt::print("\n");
    std::fflush(stdout);
}

void print_heading(const std::vector<Engine>& engines) {
    std::vector<std::string> cells(2 * engines.size() - 1);
    for (std::size_t i = 0; i < engines.size(); ++i) cells[i] = engines[i].name;
    for (std::size_t i = 1; i < engines.size(); ++i) cells[engines.size() + i - 1] = "x " + engines[i].name;
    fmt::print("Millions of instructions a second of CPU time, then damips as a multiple of each peer\n\n");
    print_line("Kernel", cells);
    print_line("--------------", std::vector<std::string>(cells.size(), "---------:"));
}

std::string figure(double value) { return value < 100 ? fmt::format("{:.3g}", value) : fmt::format("{:.0f}", value); }

void print_rates(std::string_view title, const Rates& rates) {
    std::vector<std::string> cells;
    for (const double rate : rates) cells.push_back(figure(rate));
    for (std::size_t i = 1; i < rates.size(); ++i) cells.push_back(figure(rates.front() / rates[i]));
    print_line(title, cells);
}

}  // namespace

bool report_speed(const std::vector<std::string>& kernels) {
    const std::vector<Engine> engines = available_engines();
    print_heading(engines);
    std::vector<Rates> rows;
    for (const std::string& kernel : kernels) {
        try {
            rows.push_back(measure(engines, kernel));
            print_rates(kernel, rows.back());
        } catch (const std::exception& failure) {
            fmt::print(stderr, "{} failed: {}\n", kernel, failure.what());
        }
    }
    if (rows.size() != kernels.size()) return false;
    print_rates("Geometric mean", geometric_means(rows));
    return true;
}

}  // namespace damips::bench
