#include "tools/launch/display_guess.hpp"

#include <algorithm>
#include <bit>
#include <span>

#include "emulator/machine/hardware.hpp"
#include "emulator/machine/machine.hpp"
#include "tools/launch/display_view.hpp"
#include "tools/launch/display_words.hpp"

namespace damips::display {
namespace {

constexpr std::uint64_t trial_steps = 2'000'000;
constexpr std::uint64_t trial_slice = 100'000;
constexpr Word most_cells = 1U << 20;
constexpr Address first_past_registers = 0xffff0040;

// Gets past a title screen or a menu.
class TrialInput final : public InputSource {
public:
    Input read_line(std::string& input) override {
        input += "1\n";
        return ++lines_ < 20 ? Input::Ready : Input::Waiting;
    }

    Input poll_keys(std::string& input) override {
        constexpr std::string_view keys = "s 1\nwd";
        if (++polls_ % 50 != 0 || polls_ / 50 > keys.size()) return Input::Waiting;
        input += keys[polls_ / 50 - 1];
        return Input::Ready;
    }

private:
    unsigned lines_ = 0;
    std::size_t polls_ = 0;
};

// The last colour that was stored in each word from a base. Black is left out, so that clearing keeps the picture.
using Canvas = std::vector<Word>;

class StoreWatcher final : public Observer {
public:
    explicit StoreWatcher(const Machine& machine) : machine_(machine) {}

    void write(Reg /*reg*/, Word value) override { holds_heap_base = holds_heap_base || value == usual_bases[3]; }

    void store(Address address, std::uint32_t size) override {
        Canvas& canvas = address >= usual_bases.back() ? devices : data;
        const Word cell = (address - (&canvas == &data ? usual_bases.front() : usual_bases.back())) / 4;
        if (size != sizeof(Word) || cell >= most_cells) return;
        if (address >= usual_bases.back() && address < first_past_registers) return;
        const Word value = machine_.read_word(address).value_or(0);
        const bool is_address = value >> 24 == 0x10 || value >> 24 == 0x7f;
        if (value == 0 || is_address) return;
        if (cell >= canvas.size()) canvas.resize(cell + 1);
        canvas[cell] = value;
    }

    // From `base` to `end`, as far as anything was stored.
    [[nodiscard]] std::span<const Word> cells(Address base, Address end = 0xffffffff) const {
        const Canvas& canvas = base >= usual_bases.back() ? devices : data;
        const Address origin = &canvas == &data ? usual_bases.front() : usual_bases.back();
        const std::size_t first = std::min<std::size_t>((base - origin) / 4, canvas.size());
        return {canvas.data() + first, std::min<std::size_t>((end - base) / 4, canvas.size() - first)};
    }

    Canvas data;
    Canvas devices;
    bool holds_heap_base = false;

private:
    const Machine& machine_;
};

// Counters and coordinates are small, and a bitmap has neighbours of one colour.
std::size_t count_painted(std::span<const Word> cells) {
    std::size_t count = 0;
    for (std::size_t at = 0; at < cells.size(); ++at) {
        const bool colour = cells[at] >= 0xff && cells[at] != 0xffffffff;
        count += colour || (cells[at] != 0 && at > 0 && cells[at] == cells[at - 1]) ? 1 : 0;
    }
    return count;
}

std::optional<Address> find_base(const StoreWatcher& stores, const Segment& variables) {
    std::vector<Address> bases(usual_bases.begin(), usual_bases.end());
    if (!stores.holds_heap_base) std::erase(bases, usual_bases[3]);
    const auto stretch = [&](std::size_t index) {
        return stores.cells(bases[index], index + 1 < bases.size() ? bases[index + 1] : 0xffffffff);
    };
    // Stores among the program's own variables count for less.
    const auto weight = [&](std::size_t index) {
        const bool declared = bases[index] == variables.start && !variables.empty();
        return count_painted(stretch(index)) * (declared ? 1 : 16);
    };
    std::size_t best = 0;
    for (std::size_t index = 1; index < bases.size(); ++index) best = weight(index) > weight(best) ? index : best;
    if (weight(best) == 0) return std::nullopt;

    // A large bitmap runs on over the bases above its own.
    for (; best > 0 && bases[best] != usual_bases.back(); --best) {
        const std::span<const Word> below = stretch(best - 1);
        const std::size_t quarter = below.size() / 4;
        if (count_painted(below.first(2 * quarter)) == 0 || count_painted(below.last(quarter)) == 0) break;
    }
    return bases[best];
}

// For a program that drew nothing in the trial.
Address base_in_source(const Program& program) {
    if (mentions(program, "0x10008000")) return usual_bases[1];
    if (mentions(program, "0x10040000")) return usual_bases[3];
    if (mentions(program, "0x10000000")) return usual_bases[0];
    return mentions(program, "$gp") ? usual_bases[1] : usual_bases[2];
}

// How many changes of colour are repeated `distance` cells later. At a row's length, they are upright edges.
std::size_t edges_repeated(std::span<const Word> cells, std::size_t distance) {
    std::size_t count = 0;
    for (std::size_t at = 1; at + distance < cells.size(); ++at) {
        const bool edge = cells[at] != cells[at - 1];
        count += edge && cells[at + distance] == cells[at] && cells[at + distance - 1] == cells[at - 1] ? 1 : 0;
    }
    return count;
}

Word find_columns(std::span<const Word> cells) {
    constexpr std::size_t fewest_edges = 6;
    Word columns = 0;
    std::size_t most = fewest_edges - 1;
    for (Word length = 8; length <= 1024; length *= 2) {
        const std::size_t edges = edges_repeated(cells, length);
        if (edges > most) columns = length;
        most = std::max(most, edges);
    }
    return columns;
}

Word find_rows(std::span<const Word> cells, Word columns) {
    const auto painted = [&](std::size_t from) { return count_painted(cells.subspan(std::min(from, cells.size()))); };
    // Sprites stray a little over the bottom edge.
    Word rows = columns / 2;
    while (rows < std::min<Word>(4 * columns, 1024) && painted(std::size_t{rows} * columns) * 32 > painted(0))
        rows *= 2;

    // Many games keep a copy of the background just after the bitmap.
    const std::size_t half = std::size_t{rows} * columns / 2;
    const bool copied = rows >= columns && edges_repeated(cells, half) * 4 > edges_repeated(cells, 0);
    return copied && edges_repeated(cells, half / 2) * 4 < edges_repeated(cells, 0) ? rows / 2 : rows;
}

// A bitmap's variables may lie after it, beyond a gap.
std::span<const Word> without_variables(std::span<const Word> cells, Address base, const Segment& variables) {
    if (variables.empty() || base >= variables.start) return cells;
    const std::span<const Word> before = cells.first(std::min<std::size_t>(cells.size(), (variables.start - base) / 4));
    return count_painted(before.last(before.size() / 4)) == 0 ? before : cells;
}

}  // namespace

Guess guess_bitmap(const Program& program, const MemoryLimits& limits, std::optional<Address> known_base) {
    TrialInput input;
    Machine machine(program, {.input = &input},
                    {.max_output = 1U << 20, .memory_limits = limits, .display = DisplaySettings{}});
    StoreWatcher stores(machine);
    while (machine.steps() < trial_steps && machine.run(stores, trial_slice).reason == StopReason::Paused) {
    }

    const Segment& variables = program.segment(SegmentKind::Data);
    const std::optional<Address> drawn_at = known_base ? known_base : find_base(stores, variables);
    if (!drawn_at) return {.base = base_in_source(program)};
    const std::span<const Word> cells = without_variables(stores.cells(*drawn_at), *drawn_at, variables);
    const std::size_t painted = count_painted(cells);
    const bool declared = *drawn_at >= variables.start && *drawn_at + cells.size_bytes() <= variables.end;
    if (!known_base && declared && painted < 16 && variables.end - variables.start < 1024)
        return {.base = base_in_source(program)};

    Guess guess{.base = *drawn_at, .columns = find_columns(cells)};
    if (guess.columns != 0) guess.rows = find_rows(cells, guess.columns);

    // An array or a list on the heap is no picture, unless the source says so.
    const Hardware& hardware = machine.hardware();
    const Address heap_end = hardware.state.services.heap_break;
    const bool allocated = heap_end > hardware.memory.heap().low && guess.base + cells.size_bytes() <= heap_end;
    const bool said = mentions(program, "bitmap") || mentions(program, "pixel") || mentions(program, "framebuffer");
    const bool coloured = std::any_of(cells.begin(), cells.end(), [](Word cell) { return cell >= 0xff; });
    const auto one_colour = [](Word left, Word right) { return left >= 0xff && left == right; };
    const bool shaped = guess.columns != 0 || std::adjacent_find(cells.begin(), cells.end(), one_colour) != cells.end();
    guess.draws = coloured && (declared || allocated ? said && painted >= 16 : said || shaped);
    return guess;
}

}  // namespace damips::display
