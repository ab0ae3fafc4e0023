// Engines differ thousands of times in speed, so each gets its own repeat count. What is compared is the CPU time of
// one more repeat: a short run is subtracted, which takes out start-up and assembling.

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <map>
#include <stdexcept>

#include "tests/bench/engines.hpp"
#include "tests/bench/measure.hpp"
#include "tests/bench/sections.hpp"

namespace damips::bench {
namespace {

constexpr int short_repeats = 2;
constexpr int counted_repeats = 20;  // The work of a repeat varies a little with its data, so it is averaged.

// A kernel's figures by column. A column that was not measured is absent.
using Figures = std::map<std::string, double>;

struct Row {
    const Kernel* kernel;
    Figures figures;
};

struct Timing {
    const Engine* engine;
    double short_seconds;
    double long_seconds = 0;
    int extra_repeats = 1;

    double time(const Kernel& kernel, int extra) const {
        return engine->run(kernel, short_repeats + extra).cpu_seconds;
    }
};

std::string_view ending(std::string_view text) {
    return text.substr(text.size() - std::min<std::size_t>(text.size(), 60));
}

// The short run of each engine, which must print what damips prints.
std::vector<Timing> check_agreement(const std::vector<Engine>& engines, const Kernel& kernel) {
    std::vector<Timing> timings;
    std::string ours;
    for (const Engine& engine : engines) {
        if (std::count(engine.cannot_run.begin(), engine.cannot_run.end(), kernel.form) != 0) continue;
        const KernelRun run = engine.run(kernel, short_repeats);
        if (timings.empty()) ours = run.output;
        if (run.output != ours) {
            throw std::runtime_error(fmt::format("the output differs on {}: it ends '{}', and on damips '{}'",
                                                 engine.name, ending(run.output), ending(ours)));
        }
        timings.push_back({&engine, run.cpu_seconds});
    }
    return timings;
}

void lengthen(Timing& timing, const Kernel& kernel, double least_seconds) {
    while (timing.extra_repeats < 100'000'000) {
        timing.long_seconds = timing.time(kernel, timing.extra_repeats);
        const double seconds = timing.long_seconds - timing.short_seconds;
        if (seconds >= least_seconds) return;
        const double growth = 1.25 * least_seconds / std::max(seconds, least_seconds / 8);
        timing.extra_repeats = static_cast<int>(std::ceil(timing.extra_repeats * growth));
    }
    throw std::runtime_error(fmt::format("more repeats take no more time on {}", timing.engine->name));
}

// Millions of instructions a second, by engine.
Figures measure(const std::vector<Engine>& engines, const Kernel& kernel, double least_seconds) {
    std::vector<Timing> timings = check_agreement(engines, kernel);
    for (Timing& timing : timings) lengthen(timing, kernel, least_seconds * timing.engine->time_factor);

    // Other load only ever adds time, so the shortest trial is the truest. Taking turns spreads that load evenly.
    for (int trial = 1; trial < engines.front().trials; ++trial) {
        for (Timing& timing : timings) {
            if (trial >= timing.engine->trials) continue;
            timing.short_seconds = std::min(timing.short_seconds, timing.time(kernel, 0));
            timing.long_seconds = std::min(timing.long_seconds, timing.time(kernel, timing.extra_repeats));
        }
    }

    const auto instructions = count_instructions(kernel, 1 + counted_repeats) - count_instructions(kernel, 1);
    const double millions_per_repeat = static_cast<double>(instructions) / counted_repeats / 1e6;
    Figures rates;
    for (const Timing& timing : timings) {
        rates[timing.engine->name] =
            millions_per_repeat * timing.extra_repeats / (timing.long_seconds - timing.short_seconds);
    }
    return rates;
}

// Adds a figure for each column "A / B".
void add_ratios(Figures& figures, const Words& columns) {
    constexpr std::string_view over = " / ";
    for (const std::string& column : columns) {
        const auto top = figures.find(column.substr(0, column.find(over)));
        const auto bottom = figures.find(column.substr(column.find(over) + over.size()));
        if (top != figures.end() && bottom != figures.end()) figures[column] = top->second / bottom->second;
    }
}

// The geometric mean of the rows that have this column.
double mean_of(const std::vector<Row>& rows, const std::string& column) {
    double logarithms = 0;
    int count = 0;
    for (const Row& row : rows) {
        if (!row.figures.contains(column)) continue;
        logarithms += std::log(row.figures.at(column));
        ++count;
    }
    return count == 0 ? std::nan("") : std::exp(logarithms / count);
}

void print_means(const std::string& title, const std::vector<Row>& rows, const Words& columns) {
    Words cells = {title};
    for (const std::string& column : columns) cells.push_back(figure(mean_of(rows, column)));
    print_row(cells);
}

void print_table(std::string_view caption, const std::vector<Row>& rows, const Words& columns) {
    fmt::print("\n{}\n\n", caption);
    Words titles = columns;
    titles.insert(titles.begin(), "Kernel");
    print_heading(titles);
    const auto group_of = [](const Kernel& kernel) -> std::string {
        return kernel.is_core ? "Core" : kernel.form == Form::Linux ? "Real programs'" : "Other";
    };
    for (const std::string name : {"Core", "Real programs'", "Other"}) {
        std::vector<Row> group = rows;
        std::erase_if(group, [&](const Row& row) { return group_of(*row.kernel) != name; });
        for (const Row& row : group) print_means(row.kernel->name, {row}, columns);
        if (group.size() > 1) print_means("**" + name + " mean**", group, columns);
    }
}

}  // namespace

void report_speed(const Options& options) {
    const std::vector<Engine> engines = available_engines();
    Words names;
    for (const Engine& engine : engines) names.push_back(engine.name);
    const Words ratios = {"damips / QEMU",  "interpreter / QEMU", "damips / native",       "interpreter / SPIM",
                          "checked / SPIM", "timed / SPIM",       "interpreter / checked", "damips / limited"};

    std::vector<Row> rows;
    std::string failures;
    for (const Kernel& kernel : all_kernels()) {
        const Words& chosen = options.kernels;
        if (!chosen.empty() && std::count(chosen.begin(), chosen.end(), kernel.name) == 0) continue;
        const bool is_c = kernel.form == Form::Compiled || kernel.form == Form::Linux;
        if (is_c && !have_peer("mipsel-linux-gnu-gcc")) continue;
        fmt::print(stderr, "measuring {}\n", kernel.name);
        try {
            rows.push_back({&kernel, measure(engines, kernel, options.milliseconds / 1000.0)});
            add_ratios(rows.back().figures, ratios);
        } catch (const std::exception& failure) {
            failures += fmt::format("\n{}: {}", kernel.name, failure.what());
        }
    }
    print_table("Millions of instructions a second", rows, names);
    print_table("Ratios of speed", rows, ratios);
    if (!failures.empty()) throw std::runtime_error(failures);
}

}  // namespace damips::bench
