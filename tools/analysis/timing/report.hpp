// A timed run in words, as lines that are safe to print.
#pragma once

#include <string>
#include <vector>

#include "tools/analysis/timing/chart.hpp"

namespace damips::timing {

struct Figure {
    std::string name;  // Such as "data stalls".
    std::uint64_t count;
    bool is_detail = false;  // Of the last that is not.
};

std::vector<Figure> figures_of(const Timing& timing);
std::string cycles_per_instruction(const Totals& totals);

struct LineCosts {
    Address address;  // Of its first instruction that has any.
    Span span;        // Unknown for code that has no source.
    Costs costs;
};

// In the order of the source.
std::vector<LineCosts> costs_by_line(const Timing& timing);

// Such as "3 stalls, 1 miss".
std::string summary_of(const Costs& costs);

// Such as "Read 0x10010024: tag 0x200200, set 2, offset 4. A conflict miss, which evicts the block at 0x100100a0."
std::string describe_last_access(const Cache& cache);

// The first of `count` sets or counters to show, with `used` among them.
std::size_t window_round(std::size_t used, std::size_t all, std::size_t count);

std::string totals_text(const Timing& timing);
std::string costliest_lines_text(const Timing& timing);
std::string chart_text(const Chart& chart);
std::string stages_text(const Chart& chart);
std::string cache_text(const Cache& cache);
std::string predictor_text(const Timing& timing);

}  // namespace damips::timing
