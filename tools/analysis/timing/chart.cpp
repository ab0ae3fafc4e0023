#include "tools/analysis/timing/chart.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "emulator/isa/disassemble.hpp"
#include "emulator/text/text.hpp"

namespace damips::timing {
namespace {

using Fate = Chart::Row::Fate;

std::uint64_t misses_so_far(const Timing& timing) {
    return timing.pipeline().costs.icache_misses + timing.pipeline().costs.dcache_misses;
}

class ChartMaker {
public:
    ChartMaker(const Timing& timing, std::uint64_t origin)
        : machine_(timing.machine()), settings_(timing.settings()), origin_(origin) {}

    void add(const Passage& passage) {
        Chart::Row row = fetched(Fate::Ran, passage.pc, passage.fetch);
        row.step = passage.step;
        hold(row, Stage::Fetch, passage.decode);
        hold(row, Stage::Decode, passage.execute);
        row.cells.insert(row.cells.end(), passage.demands.latency, name_of(Stage::Execute));
        row.cells.insert(row.cells.end(), {name_of(Stage::Memory), name_of(Stage::WriteBack)});
        if (is_miss(passage.icache)) row.reasons.push_back(miss("Fetching it", passage.icache, "instruction"));
        if (passage.stalls() != 0) row.reasons.push_back(why_stalled(passage));
        if (is_miss(passage.dcache)) row.reasons.push_back(miss("Its access", passage.dcache, "data"));
        if (settings_.forwarding) add_forwards(passage);
        for (const Reg reg : passage.demands.writes)
            writers_[index_of(reg)] = {chart.rows.size(), passage.memory() + 1};
        chart.rows.push_back(std::move(row));
        chart.present = column_of(passage.execute - 1);
        if (passage.mispredicted || passage.taken) transfer_ = passage;
        for (unsigned i = 0; i < passage.bubbles; ++i) add_discarded(passage, i);
    }

    void add_next(const Passage& last, Address pc) {
        const std::uint64_t decode = last.execute + last.bubbles;
        Chart::Row row = fetched(Fate::Next, pc, last.bubbles != 0 ? decode - 1 : last.decode);
        hold(row, Stage::Fetch, decode);
        chart.rows.push_back(std::move(row));
    }

    void number_columns(std::span<const Passage> passages, std::uint64_t misses) {
        for (const Chart::Row& row : chart.rows)
            chart.columns.resize(std::max(chart.columns.size(), row.first_column + row.cells.size()));
        const auto wait = [&](std::uint64_t cycle, std::uint64_t count) {
            if (cycle < origin_ || column_of(cycle) >= chart.columns.size()) return;
            chart.columns[column_of(cycle)].waits += count * settings_.miss_penalty;
            misses -= count;
        };
        for (const Passage& passage : passages) {
            wait(passage.fetch, is_miss(passage.icache) ? 1 : 0);
            wait(passage.memory(), passage.data_misses);
        }
        std::uint64_t cycle = origin_ + misses * settings_.miss_penalty;
        for (Chart::Column& column : chart.columns) {
            column.cycle = cycle;
            cycle += 1 + column.waits;
        }
    }

    Chart chart;

private:
    struct Writer {
        std::size_t row = 0;
        std::uint64_t write_back = 0;
    };

    [[nodiscard]] std::size_t column_of(std::uint64_t cycle) const { return static_cast<std::size_t>(cycle - origin_); }

    [[nodiscard]] std::string text_at(Address pc) const {
        const auto word = machine_.holds_instruction(pc) ? machine_.read_word(pc) : std::nullopt;
        return word ? printable(disassemble(*word, pc, &machine_.program())) : "(nothing)";
    }

    [[nodiscard]] std::string mnemonic_at(Address pc) const {
        const std::string text = text_at(pc);
        return '`' + text.substr(0, text.find(' ')) + '`';
    }

    [[nodiscard]] Chart::Row fetched(Fate fate, Address pc, std::uint64_t cycle) const {
        return {fate, 0, pc, text_at(pc), column_of(cycle)};
    }

    // It enters the stage, and waits there until that cycle.
    void hold(Chart::Row& row, Stage stage, std::uint64_t until) const {
        row.cells.push_back(name_of(stage));
        row.cells.resize(column_of(until) - row.first_column, stalled_cell);
    }

    // Each gets as far as it can before the branch is decided, and goes on as a bubble.
    void add_discarded(const Passage& last, unsigned index) {
        const std::uint64_t decode = last.execute + index;
        Chart::Row row = fetched(Fate::Discarded, last.wrong_path + 4 * index, index == 0 ? last.decode : decode - 1);
        hold(row, Stage::Fetch, decode);
        for (unsigned stage = 1; stage <= static_cast<unsigned>(Stage::WriteBack); ++stage)
            row.cells.push_back(stage + index < last.bubbles ? name_of(static_cast<Stage>(stage)) : bubble_cell);
        if (index == 0) row.reasons.push_back(why_discarded(last));
        chart.rows.push_back(std::move(row));
    }

    void add_forwards(const Passage& passage) {
        const std::uint64_t read = passage.execute - 1;
        for (const Reg reg : passage.demands.reads) {
            const Writer& writer = writers_[index_of(reg)];
            if (reg == Reg::Zero || writer.write_back <= read) continue;
            const std::uint64_t arrives = passage.demands.reads_in_decode ? read : passage.execute;
            chart.forwards.push_back({writer.row, chart.rows.size(), column_of(arrives), reg});
        }
    }

    [[nodiscard]] std::string why_stalled(const Passage& passage) const {
        const Instruction* writer = identify(machine_.read_word(passage.awaited_pc).value_or(0));
        const bool loads = writer != nullptr && (writer->kind == Kind::Load || writer->kind == Kind::Store);
        const std::string source = mnemonic_at(passage.awaited_pc);
        const std::string cause = !settings_.forwarding
                                      ? "with no forwarding, it cannot be read until " + source + " reaches WB"
                                  : loads ? source + " has it only at the end of MEM"
                                          : source + " has it only at the end of EX";
        return fmt::format(
            "{} waits {} for {}: {}{}.", mnemonic_at(passage.pc), counted(passage.stalls(), "cycle"),
            passage.awaited == Reg::Fcsr ? "the condition flag" : name_of(passage.awaited), cause,
            settings_.forwarding && passage.demands.reads_in_decode ? ", and a branch needs it in ID" : "");
    }

    [[nodiscard]] std::string why_discarded(const Passage& last) const {
        const bool is_known = transfer_.pc == last.cause_of_bubbles;
        const std::string_view stage =
            name_of(is_known && transfer_.demands.role == Demands::Role::Jump ? Stage::Decode : settings_.branch_stage);
        const std::string_view deed = !is_known                 ? "goes elsewhere"
                                      : !transfer_.mispredicted ? "jumps"
                                      : transfer_.taken         ? "was predicted not taken, but is taken"
                                                                : "was predicted taken, but is not";
        return fmt::format("{} {}. That is known only in {}, so {} discarded.", mnemonic_at(last.cause_of_bubbles),
                           deed, stage,
                           last.bubbles == 1 ? "this fetch is" : fmt::format("{} fetches are", last.bubbles));
    }

    [[nodiscard]] std::string miss(std::string_view what, Lookup lookup, std::string_view cache) const {
        const std::uint32_t penalty = settings_.miss_penalty;
        return fmt::format("{} is a {} in the {} cache{}.", what, name_of(lookup), cache,
                           penalty == 0 ? "" : ", which stops the pipeline for " + counted(penalty, "cycle"));
    }

    const Machine& machine_;
    const Settings& settings_;
    std::uint64_t origin_;
    std::array<Writer, register_count> writers_{};
    Passage transfer_;  // The last.
};

}  // namespace

std::array<const Chart::Row*, 5> Chart::stages_at(std::size_t column) const {
    std::array<const Row*, 5> stages{};
    for (const Row& row : rows) {
        if (column < row.first_column || column - row.first_column >= row.cells.size()) continue;
        std::size_t cell = column - row.first_column;
        while (row.cells[cell] == stalled_cell) --cell;
        for (std::size_t stage = 0; stage < stages.size(); ++stage) {
            if (row.cells[cell] == name_of(static_cast<Stage>(stage))) stages[stage] = &row;
        }
    }
    return stages;
}

Chart make_chart(const Timing& timing, std::span<const Passage> passages, std::uint64_t first_step,
                 std::uint64_t misses, std::optional<Address> next) {
    const auto first =
        std::find_if(passages.begin(), passages.end(), [&](const Passage& each) { return each.step >= first_step; });
    if (first == passages.end()) return {};
    ChartMaker maker(timing, first->fetch);
    std::for_each(first, passages.end(), [&](const Passage& each) { maker.add(each); });
    if (next) maker.add_next(passages.back(), *next);
    maker.number_columns(passages, misses);
    return std::move(maker.chart);
}

Chart latest_chart(const Timing& timing, std::size_t count) {
    const Machine& machine = timing.machine();
    const std::vector<Passage> passages = timing.latest();
    if (passages.empty() || count == 0) return {};
    return make_chart(timing, passages, passages[passages.size() - std::min(count, passages.size())].step,
                      misses_so_far(timing), machine.has_exited() ? std::nullopt : std::optional(machine.pc()));
}

ChartRecorder::ChartRecorder(Timing& timing, std::uint64_t first, std::uint64_t last) : timing_(timing), first_(first) {
    timing.on_passage([this, last](const Passage& passage) {
        constexpr std::uint64_t still_in_pipeline = 4;
        if (passage.step + still_in_pipeline < first_ || passage.step > last) return;
        passages_.push_back(passage);
        misses_ = misses_so_far(timing_);
    });
}

}  // namespace damips::timing
