#include "tools/grader/marking/scales.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>

#include "tools/analysis/timing/timing.hpp"

namespace damips::grading {
namespace {

struct MeasureInfo {
    std::uint64_t Costs::*cost;
    std::string_view unit;
    std::string_view verdict;
};

// In the order of Measure.
constexpr std::array measures = {
    MeasureInfo{&Costs::steps, "instructions", "too many instructions"},
    MeasureInfo{&Costs::cycles, "cycles", "too many cycles"},
    MeasureInfo{&Costs::icache_misses, "misses in the instruction cache", "too many misses"},
    MeasureInfo{&Costs::dcache_misses, "misses in the data cache", "too many misses"},
    MeasureInfo{&Costs::mispredictions, "wrong predictions", "too many wrong predictions"}};

double share_at(const Scale& scale, std::uint64_t cost) {
    const auto level = std::find_if(scale.levels.begin(), scale.levels.end(),
                                    [&](const Scale::Level& each) { return cost <= each.at_most; });
    if (level == scale.levels.end()) return 0;
    if (!scale.sloping || level == scale.levels.begin()) return level->share;
    const Scale::Level& better = *std::prev(level);
    const double way =
        static_cast<double>(cost - better.at_most) / static_cast<double>(level->at_most - better.at_most);
    return better.share + way * (level->share - better.share);
}

}  // namespace

void Costs::add_run(std::uint64_t run_steps, const timing::Timing* timed) {
    steps += run_steps;
    if (timed == nullptr) return;
    const timing::Totals totals = timed->totals();
    cycles += totals.cycles;
    icache_misses += totals.icache_misses;
    dcache_misses += totals.dcache_misses;
    mispredictions += totals.mispredictions;
}

ScaledShare share_on(const std::vector<Scale>& scales, const Costs& costs) {
    ScaledShare lowest;
    for (const Scale& scale : scales) {
        const MeasureInfo& measure = measures.at(static_cast<std::size_t>(scale.measure));
        const std::uint64_t cost = costs.*measure.cost;
        const double share = share_at(scale, cost);
        if (share >= lowest.share) continue;
        lowest = {share, measure.verdict,
                  fmt::format("the result is right, but it took {} {}; full points need at most {}\n", cost,
                              measure.unit, scale.levels.front().at_most)};
    }
    return lowest;
}

}  // namespace damips::grading
