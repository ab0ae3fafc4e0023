#include "tools/analysis/timing/report.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <map>
#include <tuple>

#include "emulator/text/text.hpp"

namespace damips::timing {
namespace {

constexpr std::size_t most_lines = 10;
constexpr std::size_t most_sets = 16;
constexpr std::size_t most_ways = 8;

void add_cache(std::vector<Figure>& figures, const std::string& name, const std::optional<Cache>& cache) {
    if (!cache) return;
    const Cache::Counts& counts = cache->counts();
    figures.insert(figures.end(), {{name + " accesses", counts.accesses},
                                   {name + " misses", counts.misses()},
                                   {"compulsory", counts.compulsory, true},
                                   {"capacity", counts.capacity, true},
                                   {"conflict", counts.conflict, true}});
}

std::string line_text(const Program& program, const LineCosts& line) {
    if (!line.span.known()) return printable(program.describe(line.address));
    const SourceFile& file = program.sources[line.span.file];
    const std::string_view source = trim(file.line_text(file.line_at(line.span.offset)), " \t");
    return printable(fmt::format("{}  {}", file_and_line(program.sources, line.span), source.substr(0, 60)));
}

std::string without_trailing_blanks(std::string line) {
    line.erase(line.find_last_not_of(' ') + 1);
    return line + '\n';
}

std::string chart_part(const Chart& chart, std::span<const Chart::Row> rows, std::size_t label_width) {
    const std::size_t first = rows.front().first_column;
    std::size_t end = first;
    for (const Chart::Row& row : rows) end = std::max(end, row.first_column + row.cells.size());
    const std::size_t step_width = std::max<std::size_t>(std::to_string(chart.columns.back().cycle).size(), 4);

    // Long numbers are cut to their last digits, which the heading completes.
    constexpr std::uint64_t shown_part = 1000;
    const std::uint64_t opening = chart.columns[first].cycle;
    std::string line = fmt::format("{:>{}} {:>{}} ", "step", step_width,
                                   opening < shown_part ? "cycle" : fmt::format("from cycle {}", opening), label_width);
    for (std::size_t column = first; column < end; ++column)
        line += fmt::format("{:<4}", fmt::format("{}{}", chart.columns[column].cycle % shown_part,
                                                 chart.columns[column].waits != 0 ? "+" : ""));
    std::string text = without_trailing_blanks(line);
    for (const Chart::Row& row : rows) {
        const bool ran = row.fate == Chart::Row::Fate::Ran;
        line = fmt::format("{:>{}} {:<{}} {:{}}",
                           ran                                  ? std::to_string(row.step)
                           : row.fate == Chart::Row::Fate::Next ? "next"
                                                                : "",
                           step_width, row.instruction, label_width, "", 4 * (row.first_column - first));
        for (const std::string_view cell : row.cells) line += fmt::format("{:<4}", cell);
        for (const Chart::Forward& forward : chart.forwards) {
            if (&chart.rows[forward.to_row] == &row)
                line += fmt::format(" {}<-{}", name_of(forward.reg), chart.rows[forward.from_row].step);
        }
        text += without_trailing_blanks(line);
    }
    std::uint64_t step = 0;
    for (const Chart::Row& row : rows) {
        step = std::max(step, row.step);
        for (const std::string& reason : row.reasons)
            text += fmt::format("{} {}: {}\n", row.step != 0 ? "Step" : "After step", step, reason);
    }
    return text;
}

}  // namespace

std::vector<Figure> figures_of(const Timing& timing) {
    const Totals totals = timing.totals();
    const Pipeline& pipeline = timing.pipeline();
    std::vector<Figure> figures = {{"cycles", totals.cycles},
                                   {"instructions", totals.instructions},
                                   {"data stalls", totals.data_stalls},
                                   {"control stalls", totals.control_stalls}};
    if (pipeline.icache || pipeline.dcache) figures.push_back({"memory stalls", totals.memory_stalls});
    figures.insert(figures.end(), {{"branches", totals.branches}, {"mispredictions", totals.mispredictions}});
    add_cache(figures, "icache", pipeline.icache);
    add_cache(figures, "dcache", pipeline.dcache);
    if (pipeline.dcache) figures.push_back({"writes to memory", pipeline.dcache->counts().memory_writes});
    return figures;
}

std::string cycles_per_instruction(const Totals& totals) {
    const std::uint64_t instructions = std::max<std::uint64_t>(totals.instructions, 1);
    return fmt::format("{:.3f}", static_cast<double>(totals.cycles) / static_cast<double>(instructions));
}

std::vector<LineCosts> costs_by_line(const Timing& timing) {
    const Program& program = timing.machine().program();
    std::map<std::tuple<bool, std::uint32_t, std::uint32_t>, LineCosts> by_place;
    for (const auto& [address, costs] : timing.pipeline().by_address) {
        const Span span = program.span_at(address);
        const auto place = span.known() ? std::tuple(false, span.file, program.sources[span.file].line_at(span.offset))
                                        : std::tuple(true, 0U, address);
        LineCosts& line = by_place.try_emplace(place, LineCosts{address, span, {}}).first->second;
        line.address = std::min(line.address, address);
        line.costs += costs;
    }
    std::vector<LineCosts> lines;
    lines.reserve(by_place.size());
    for (const auto& [place, line] : by_place) lines.push_back(line);
    return lines;
}

std::string summary_of(const Costs& costs) {
    const std::uint64_t stalls = costs.data_stalls + costs.control_stalls;
    const std::uint64_t misses = costs.icache_misses + costs.dcache_misses;
    std::string text = stalls != 0 ? ", " + counted(stalls, "stall") : "";
    if (misses != 0) text += fmt::format(", {} miss{}", misses, misses == 1 ? "" : "es");
    if (costs.mispredictions != 0) text += fmt::format(", {} mispredicted", costs.mispredictions);
    return text.erase(0, 2);
}

std::string describe_last_access(const Cache& cache) {
    const Cache::Access& last = cache.last();
    if (last.lookup == Lookup::None) return "Nothing has used it yet.";
    const std::uint32_t block = last.address >> cache.offset_bits();
    std::string text = fmt::format("{} 0x{:08x}: tag 0x{:x}, set {}, offset {}. A {}", last.is_write ? "Write" : "Read",
                                   last.address, cache.tag_of(block), cache.index_of(block),
                                   last.address % cache.settings().block, name_of(last.lookup));
    if (last.evicted != Cache::no_block)
        text += fmt::format(", which evicts the block at 0x{:08x}", last.evicted << cache.offset_bits());
    return text + (last.line == Cache::no_block ? ", which goes straight to memory." : ".");
}

std::size_t window_round(std::size_t used, std::size_t all, std::size_t count) {
    return all <= count ? 0 : std::min(used / count * count, all - count);
}

std::string totals_text(const Timing& timing) {
    std::string text;
    for (const Figure& figure : figures_of(timing)) {
        text += fmt::format("{}{}: {}\n", figure.is_detail ? "  " : "", figure.name, figure.count);
        if (figure.name == "instructions") text += "CPI: " + cycles_per_instruction(timing.totals()) + '\n';
    }
    return text;
}

std::string costliest_lines_text(const Timing& timing) {
    constexpr std::pair<std::string_view, std::uint64_t Costs::*> kinds[] = {{"data stalls", &Costs::data_stalls},
                                                                             {"control stalls", &Costs::control_stalls},
                                                                             {"mispredictions", &Costs::mispredictions},
                                                                             {"icache misses", &Costs::icache_misses},
                                                                             {"dcache misses", &Costs::dcache_misses}};
    const std::vector<LineCosts> all = costs_by_line(timing);
    std::string text;
    for (const auto& kind : kinds) {
        const auto cost = [&](const LineCosts& line) { return line.costs.*kind.second; };
        std::vector<LineCosts> lines = all;
        std::erase_if(lines, [&](const LineCosts& line) { return cost(line) == 0; });
        std::stable_sort(lines.begin(), lines.end(), [&](const auto& a, const auto& b) { return cost(a) > cost(b); });
        if (!lines.empty()) text += fmt::format("\n{:>14}  line\n", kind.first);
        for (const LineCosts& line : std::span(lines).first(std::min(lines.size(), most_lines)))
            text += fmt::format("{:>14}  {}\n", cost(line), line_text(timing.machine().program(), line));
        if (lines.size() > most_lines) text += fmt::format("  ... and {} more\n", lines.size() - most_lines);
    }
    return text;
}

// A long chart is cut into parts, or it would run off to the right.
std::string chart_text(const Chart& chart) {
    constexpr std::size_t steps_in_part = 10;
    std::size_t label_width = std::string_view("from cycle 1000000").size();
    for (const Chart::Row& row : chart.rows) label_width = std::max(label_width, row.instruction.size());
    std::string text;
    for (std::span rest = chart.rows; !rest.empty();) {
        std::size_t count = 0;
        for (std::size_t steps = 0; count < rest.size(); ++count) {
            if (rest[count].fate == Chart::Row::Fate::Ran && ++steps > steps_in_part) break;
        }
        text += (text.empty() ? "" : "\n") + chart_part(chart, rest.first(count), label_width);
        rest = rest.subspan(count);
    }
    return text;
}

std::string stages_text(const Chart& chart) {
    if (chart.rows.empty()) return "";
    std::string text = fmt::format("In cycle {}:\n", chart.columns[chart.present].cycle);
    const auto stages = chart.stages_at(chart.present);
    for (std::size_t stage = 0; stage < stages.size(); ++stage) {
        const Chart::Row* row = stages[stage];
        text += fmt::format("  {:<4} {}{}\n", name_of(static_cast<Stage>(stage)),
                            row != nullptr ? row->instruction : "(bubble)",
                            row != nullptr && row->fate == Chart::Row::Fate::Discarded ? "  (to be discarded)" : "");
    }
    return text;
}

std::string cache_text(const Cache& cache) {
    const CacheSettings& settings = cache.settings();
    const std::uint32_t used = cache.last().line;
    const std::size_t first_set =
        window_round(cache.index_of(cache.last().address >> cache.offset_bits()), settings.sets(), most_sets);
    const std::size_t first_way =
        window_round(used != Cache::no_block ? used % settings.ways : 0, settings.ways, most_ways);
    const std::size_t end_way = std::min<std::size_t>(settings.ways, first_way + most_ways);
    std::string line = " set  ";
    for (std::size_t way = first_way; way < end_way; ++way) line += fmt::format(" way {:<9}", way);
    std::string text =
        fmt::format("{}\nAn address has {} bits of tag, {} of index and {} of offset.\n{}\n{}", describe(settings),
                    32 - cache.index_bits() - cache.offset_bits(), cache.index_bits(), cache.offset_bits(),
                    describe_last_access(cache), without_trailing_blanks(line));
    for (auto set = static_cast<std::uint32_t>(first_set);
         set < std::min<std::size_t>(settings.sets(), first_set + most_sets); ++set) {
        line = fmt::format("{:>4}  ", set);
        for (std::size_t way = first_way; way < end_way; ++way) {
            const Cache::Line& held = cache.set(set)[way];
            const std::string tag = fmt::format("0x{:x}{}", cache.tag_of(held.block), held.dirty ? " D" : "");
            line += fmt::format("{}{:<13}", std::size_t{set} * settings.ways + way == used ? '>' : ' ',
                                held.block == Cache::no_block ? "-" : tag);
        }
        text += without_trailing_blanks(line);
    }
    const bool is_whole = settings.sets() <= most_sets && settings.ways <= most_ways;
    return is_whole ? text : text + "Only the part round the last access is shown.\n";
}

std::string predictor_text(const Timing& timing) {
    const Predictor& predictor = timing.pipeline().predictor;
    const auto entries = predictor.entries();
    std::string text =
        describe(timing.settings().predictor) + "\n  entry  predicts               right      wrong  last branch\n";
    const std::size_t first = window_round(predictor.last_index(), entries.size(), most_sets);
    for (std::size_t index = first; index < std::min(entries.size(), first + most_sets); ++index) {
        const Predictor::Entry& entry = entries[index];
        const bool is_used = entry.right + entry.wrong != 0;
        text += without_trailing_blanks(
            fmt::format("{}{:>6}  {:<17} {:>10} {:>10}  {}", is_used && index == predictor.last_index() ? '>' : ' ',
                        index, predictor.state_of(entry), entry.right, entry.wrong,
                        is_used ? printable(timing.machine().program().describe(entry.branch)) : ""));
    }
    return text;
}

}  // namespace damips::timing
