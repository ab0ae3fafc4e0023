// The textbook's chart of instructions against cycles, as data that each front end draws.
#pragma once

#include <array>
#include <span>
#include <string>
#include <vector>

#include "tools/analysis/timing/timing.hpp"

namespace damips::timing {

// A cell is a stage's name, or one of these.
constexpr std::string_view stalled_cell = "--";
constexpr std::string_view bubble_cell = "xx";

struct Chart {
    struct Column {
        std::uint64_t cycle;
        std::uint64_t waits;  // Further cycles, in which a miss stops the pipeline.
    };

    struct Row {
        enum class Fate : std::uint8_t { Ran, Discarded, Next };

        Fate fate;
        std::uint64_t step;  // Zero unless it ran.
        Address pc;
        std::string instruction;
        std::size_t first_column = 0;
        std::vector<std::string_view> cells{};
        std::vector<std::string> reasons{};  // A sentence for each stall and miss.
    };

    // The value leaves its row at the end of the column before.
    struct Forward {
        std::size_t from_row;
        std::size_t to_row;
        std::size_t column;
        Reg reg;
    };

    std::vector<Column> columns;
    std::vector<Row> rows;
    std::vector<Forward> forwards;
    std::size_t present = 0;  // The column in which the last instruction that ran leaves ID.

    // The row that is in each stage. None for a bubble, or for an instruction that the chart does not have.
    [[nodiscard]] std::array<const Row*, 5> stages_at(std::size_t column) const;
};

// Of the passages from `first_step` on. Earlier ones tell of misses that fall within the chart. `misses` is the count
// of all up to the last passage. With `next`, that instruction is shown being fetched.
Chart make_chart(const Timing& timing, std::span<const Passage> passages, std::uint64_t first_step,
                 std::uint64_t misses, std::optional<Address> next = std::nullopt);

// The last `count` instructions, and the one that comes next.
Chart latest_chart(const Timing& timing, std::size_t count);

// Keeps what make_chart needs for the steps from `first` to `last`. It must outlive the run.
class ChartRecorder {
public:
    ChartRecorder(Timing& timing, std::uint64_t first, std::uint64_t last);

    [[nodiscard]] Chart chart() const { return make_chart(timing_, passages_, first_, misses_); }

private:
    const Timing& timing_;
    std::uint64_t first_;
    std::vector<Passage> passages_;
    std::uint64_t misses_ = 0;
};

}  // namespace damips::timing
