#include "tools/cli/running/timing_reports.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <nlohmann/json.hpp>

#include "emulator/text/encoding.hpp"
#include "tools/analysis/timing/report.hpp"
#include "tools/cli/files/files.hpp"
#include "tools/cli/options/timing.hpp"

namespace damips::cli {
namespace {

using namespace timing;
using Json = nlohmann::ordered_json;

constexpr int format_version = 1;
constexpr std::uint64_t longest_chart = 10'000;

Json costs_json(const Costs& costs) {
    return {{"data_stalls", costs.data_stalls},
            {"control_stalls", costs.control_stalls},
            {"mispredictions", costs.mispredictions},
            {"icache_misses", costs.icache_misses},
            {"dcache_misses", costs.dcache_misses}};
}

Json cache_json(const std::optional<Cache>& cache) {
    if (!cache) return nullptr;
    const CacheSettings& settings = cache->settings();
    const Cache::Counts& counts = cache->counts();
    return {{"size", settings.size},       {"block", settings.block},     {"ways", settings.ways},
            {"accesses", counts.accesses}, {"misses", counts.misses()},   {"compulsory", counts.compulsory},
            {"capacity", counts.capacity}, {"conflict", counts.conflict}, {"memory_writes", counts.memory_writes}};
}

Json lines_json(const Timing& timing) {
    const Sources& sources = timing.machine().program().sources;
    Json lines = Json::array();
    for (const LineCosts& line : costs_by_line(timing)) {
        Json& entry = lines.emplace_back(Json{{"file", nullptr}, {"line", nullptr}, {"address", line.address}});
        if (line.span.known()) {
            entry["file"] = as_utf8(sources[line.span.file].name());
            entry["line"] = sources[line.span.file].line_at(line.span.offset);
        }
        entry.update(costs_json(line.costs));
    }
    return lines;
}

Json chart_json(const Chart& chart) {
    Json rows = Json::array();
    for (const Chart::Row& row : chart.rows) {
        Json cycles = Json::array();
        for (std::size_t i = 0; i < row.cells.size(); ++i) cycles.push_back(chart.columns[row.first_column + i].cycle);
        rows.push_back({{"step", row.step != 0 ? Json(row.step) : Json()},
                        {"address", row.pc},
                        {"instruction", row.instruction},
                        {"stages", row.cells},
                        {"cycles", cycles},
                        {"reasons", row.reasons},
                        {"forwarded", Json::array()}});
    }
    for (const Chart::Forward& forward : chart.forwards) {
        rows[forward.to_row]["forwarded"].push_back({{"register", name_of(forward.reg)},
                                                     {"from_step", chart.rows[forward.from_row].step},
                                                     {"cycle", chart.columns[forward.column].cycle}});
    }
    return rows;
}

std::string timing_json(const Timing& timing, const Chart& chart) {
    const Totals totals = timing.totals();
    Json root = {{"version", format_version},
                 {"cycles", totals.cycles},
                 {"instructions", totals.instructions},
                 {"cpi", Json::parse(cycles_per_instruction(totals))},
                 {"memory_stalls", totals.memory_stalls},
                 {"branches", totals.branches}};
    root.update(costs_json(totals));
    root["icache"] = cache_json(timing.pipeline().icache);
    root["dcache"] = cache_json(timing.pipeline().dcache);
    root["lines"] = lines_json(timing);
    root["chart"] = chart_json(chart);
    return root.dump(2, ' ', false, Json::error_handler_t::replace) + '\n';
}

}  // namespace

OptionGroup TimingReports::options(RunSettings& settings) {
    const auto turn_on = [&settings] { settings.timing = settings.timing.value_or(Settings()); };
    const auto bind_chart = [this, turn_on](const std::string& range) {
        const std::size_t dash = range.find('-');
        const BadValue bad{
            fmt::format("up to {} steps, counted from 1, such as 20-40, or 30 for the first 30", longest_chart)};
        try {
            first_step_ = dash == std::string::npos ? 1 : parse_count(range.substr(0, dash), unlimited);
            last_step_ = parse_count(range.substr(dash + 1), unlimited);
        } catch (const BadValue&) {
            throw BadValue(bad);
        }
        if (first_step_ == 0 || last_step_ < first_step_ || last_step_ - first_step_ >= longest_chart)
            throw BadValue(bad);
        turn_on();
    };
    const auto bind_json = [this, turn_on](const std::string& path) {
        json_path_ = path;
        turn_on();
    };
    OptionGroup group = timing_options(settings.timing);
    group.options.push_back({.name = "--chart",
                             .value = "STEPS",
                             .help = "Chart these steps against cycles, such as 20-40",
                             .bind = bind_chart});
    group.options.push_back({.name = "--timing-json",
                             .value = "FILE",
                             .help = "Write the totals, each line's costs and any chart as JSON",
                             .bind = bind_json});
    return group;
}

void TimingReports::start(Process& process, std::span<const std::string> sources) {
    timing_ = process.timing();
    if (first_step_ != 0) recorder_.emplace(*process.timing(), first_step_, last_step_);
    if (json_path_.empty()) return;
    refuse_overwrite(json_path_, sources);
    require_writable(json_path_);
}

std::string TimingReports::finish(bool by_line) const {
    const Chart chart = recorder_ ? recorder_->chart() : Chart();
    if (!json_path_.empty()) write_file(json_path_, timing_json(*timing_, chart));
    std::string text = chart_text(chart);
    if (recorder_ && chart.rows.empty())
        text = fmt::format("There is no chart: the run ended before step {}.\n", first_step_);
    return text + (recorder_ ? "\n" : "") + totals_text(*timing_) + (by_line ? costliest_lines_text(*timing_) : "");
}

}  // namespace damips::cli
