#include "tools/web/engine/timing.hpp"

#include <algorithm>

#include "tools/analysis/timing/report.hpp"
#include "tools/debugger/engine/expression.hpp"

namespace damips::web {
namespace {

using namespace timing;

constexpr std::size_t chart_steps = 8;
constexpr std::size_t most_cache_lines = 256;
constexpr std::size_t most_ways = 16;
constexpr std::size_t most_counters = 64;

val chart_value(const Chart& chart, const Program& program) {
    const auto row_value = [&](const Chart::Row& row) {
        constexpr std::array fates = {"ran", "discarded", "next"};
        return object({{"fate", val(fates.at(static_cast<std::size_t>(row.fate)))},
                       {"step", number(row.step)},
                       {"instruction", text(row.instruction)},
                       {"place", place_value(program.span_at(row.pc), program.sources)},
                       {"firstColumn", number(row.first_column)},
                       {"cells", list_of(row.cells, text)},
                       {"reasons", list_of(row.reasons, text)}});
    };
    const auto column_value = [&](const Chart::Column& column) {
        const auto row_number = [&](const Chart::Row* row) {
            return row != nullptr ? number(static_cast<std::uint64_t>(row - chart.rows.data())) : val::null();
        };
        const auto stages = chart.stages_at(static_cast<std::size_t>(&column - chart.columns.data()));
        return object({{"cycle", number(column.cycle)},
                       {"waits", number(column.waits)},
                       {"stages", list_of(stages, row_number)}});
    };
    const auto forward_value = [](const Chart::Forward& forward) {
        return object({{"fromRow", number(forward.from_row)},
                       {"toRow", number(forward.to_row)},
                       {"column", number(forward.column)},
                       {"register", text(name_of(forward.reg))}});
    };
    return object({{"rows", list_of(chart.rows, row_value)},
                   {"columns", list_of(chart.columns, column_value)},
                   {"forwards", list_of(chart.forwards, forward_value)},
                   {"present", number(chart.present)}});
}

val cache_value(const std::optional<Cache>& cache) {
    if (!cache) return val::null();
    const CacheSettings& settings = cache->settings();
    const Cache::Access& last = cache->last();
    const std::size_t ways = std::min<std::size_t>(settings.ways, most_ways);
    const std::size_t count = std::min<std::size_t>(settings.sets(), most_cache_lines / ways);
    const std::size_t first_way =
        window_round(last.line != Cache::no_block ? last.line % settings.ways : 0, settings.ways, ways);
    const std::size_t first_set =
        window_round(cache->index_of(last.address >> cache->offset_bits()), settings.sets(), count);
    val sets = val::array();
    for (auto set = static_cast<std::uint32_t>(first_set); set < first_set + count; ++set) {
        const auto lines = cache->set(set);
        const auto line_value = [&](const Cache::Line& line) {
            const bool is_last = set * settings.ways + static_cast<std::uint32_t>(&line - lines.data()) == last.line;
            if (line.block == Cache::no_block) return val::null();
            return object({{"tag", number(cache->tag_of(line.block))},
                           {"address", number(line.block << cache->offset_bits())},
                           {"dirty", val(line.dirty)},
                           {"isLast", val(is_last)}});
        };
        push(sets, list_of(lines.subspan(first_way, ways), line_value));
    }
    return object({{"description", text(describe(settings))},
                   {"indexBits", number(cache->index_bits())},
                   {"offsetBits", number(cache->offset_bits())},
                   {"address", last.lookup != Lookup::None ? number(last.address) : val::null()},
                   {"missed", val(is_miss(last.lookup))},
                   {"lastAccess", text(describe_last_access(*cache))},
                   {"firstSet", number(first_set)},
                   {"firstWay", number(first_way)},
                   {"isWhole", val(count == settings.sets() && ways == settings.ways)},
                   {"sets", sets}});
}

val predictor_value(const Timing& timed) {
    const Predictor& predictor = timed.pipeline().predictor;
    const Program& program = timed.machine().program();
    const auto entries = predictor.entries();
    const auto entry_value = [&](const Predictor::Entry& entry) {
        const auto index = static_cast<std::size_t>(&entry - entries.data());
        const bool is_used = entry.right + entry.wrong != 0;
        return object({{"index", number(index)},
                       {"state", text(predictor.state_of(entry))},
                       {"right", number(entry.right)},
                       {"wrong", number(entry.wrong)},
                       {"isLast", val(is_used && index == predictor.last_index())},
                       {"branch", place_value(is_used ? program.span_at(entry.branch) : Span{}, program.sources)}});
    };
    const auto shown = entries.subspan(window_round(predictor.last_index(), entries.size(), most_counters),
                                       std::min(entries.size(), most_counters));
    return object(
        {{"description", text(describe(timed.settings().predictor))}, {"entries", list_of(shown, entry_value)}});
}

}  // namespace

Settings timing_in(const val& named, Settings settings) {
    for (const SettingInfo& info : all_settings()) {
        const val value = named[std::string(info.name)];
        try {
            if (value.isString()) apply(settings, info.name, bytes_in(value));
        } catch (const SettingError& error) {
            throw debug::RequestError("In " + std::string(info.name) + ", " + error.what() + '.');
        }
    }
    return settings;
}

val timing_value(const Timing& timed, std::uint64_t first_step) {
    const Program& program = timed.machine().program();
    const auto figure_value = [](const Figure& figure) {
        return object(
            {{"name", text(figure.name)}, {"count", number(figure.count)}, {"isDetail", val(figure.is_detail)}});
    };
    const auto line_value = [&](const LineCosts& line) {
        return object({{"place", place_value(line.span, program.sources)}, {"summary", text(summary_of(line.costs))}});
    };
    const auto own_steps =
        static_cast<std::size_t>(std::min<std::uint64_t>(timed.machine().steps() - first_step, chart_steps));
    return object({{"figures", list_of(figures_of(timed), figure_value)},
                   {"cpi", text(cycles_per_instruction(timed.totals()))},
                   {"chart", chart_value(latest_chart(timed, own_steps), program)},
                   {"icache", cache_value(timed.pipeline().icache)},
                   {"dcache", cache_value(timed.pipeline().dcache)},
                   {"predictor", predictor_value(timed)},
                   {"lines", list_of(costs_by_line(timed), line_value)}});
}

}  // namespace damips::web
