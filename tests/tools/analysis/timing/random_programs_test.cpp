// Seeded random programs and settings, against the cycle-by-cycle model and across the debugger's history.
#include <fmt/core.h>

#include <random>

#include "tests/emulator/machine/guest.hpp"
#include "tests/support/catch.hpp"
#include "tests/tools/analysis/timing/model.hpp"
#include "tools/analysis/timing/report.hpp"
#include "tools/debugger/engine/debugger.hpp"

namespace damips::timing {
namespace {

using model::Executed;

// A loop of real instructions, with what the model is to know of each.
struct Trial {
    explicit Trial(unsigned seed) : random(seed) {
        shape.delay_slots = below(2) == 0;
        add("lui $s0, 0x1001", {.destination = 16});
        add("addiu $s1, $zero, 12", {.destination = 17});
        while (lines.size() < body) add_any();
        add("addiu $s1, $s1, -1", {.sources = {17}, .destination = 17});
        add("bne $s1, $zero, L2", {Executed::Branch, {17}});
        add("addiu $v0, $zero, 10", {.destination = 2});
        add("syscall", {});
        choose_settings();
    }

    unsigned below(unsigned count) { return static_cast<unsigned>(random() % count); }
    unsigned any_register() { return below(5) == 0 ? 0 : 8 + below(4); }

    void add(const std::string& text, Executed known) {
        source += fmt::format("L{}: {}\n", lines.size(), text);
        lines.push_back(std::move(known));
    }

    void add_plain() {
        const unsigned d = any_register(), s = any_register(), t = any_register(), offset = 4 * below(96);
        const unsigned kind = below(6);
        if (kind == 0) add(fmt::format("addu ${}, ${}, ${}", d, s, t), {Executed::Alu, {s, t}, d});
        if (kind == 1) add(fmt::format("xori ${}, ${}, {}", d, s, below(2)), {Executed::Alu, {s}, d});
        if (kind == 2) add(fmt::format("mul ${}, ${}, ${}", d, s, t), {Executed::Multiply, {s, t}, d});
        if (kind == 3)
            add(fmt::format("sw ${}, {}($s0)", t, offset), {Executed::Store, {t, 16}, 0, 0, 0x10010000 + offset});
        if (kind >= 4)
            add(fmt::format("lw ${}, {}($s0)", d, offset), {Executed::Load, {16}, d, 0, 0x10010000 + offset});
    }

    // Each jump passes over some plain instructions of its own, so none lands in another's preparation.
    void add_any() {
        const unsigned kind = below(10), s = any_register(), t = any_register();
        if (kind >= 4) return add_plain();
        const unsigned passed = below(3) + (shape.delay_slots ? 1 : 0);
        const std::size_t target = lines.size() + 1 + passed;
        if (kind < 2)
            add(fmt::format("{} ${}, ${}, L{}", kind == 0 ? "beq" : "bne", s, t, target), {Executed::Branch, {s, t}});
        if (kind == 2) add(fmt::format("jal L{}", target), {Executed::Jump, {}, 31});
        if (kind == 3) {
            add("lui $s2, 0x40", {.destination = 18});
            add(fmt::format("ori $s2, $s2, {}", 4 * (target + 2)), {.sources = {18}, .destination = 18});
            add("jr $s2", {Executed::RegisterJump, {18}});
        }
        for (unsigned i = 0; i < passed; ++i) add_plain();
    }

    void choose_cache(std::string_view name, model::CacheShape& cache) {
        cache = {1U << below(4), 1 + below(4), 4U << below(4), below(2) == 0, below(2) == 0, below(3) != 0};
        apply(settings, name,
              fmt::format("size={},block={},ways={},replace={},write={},allocate={}",
                          cache.sets * cache.ways * cache.block, cache.block, cache.ways, cache.fifo ? "fifo" : "lru",
                          cache.write_through ? "through" : "back", cache.allocate ? "yes" : "no"));
    }

    void choose_settings() {
        settings.forwarding = shape.forwarding = below(3) != 0;
        settings.branch_stage = static_cast<Stage>(shape.branch_stage = 1 + below(3));
        settings.multiply = shape.multiply = 1 + below(2) * below(5);
        settings.miss_penalty = shape.miss_penalty = below(3) * 5;
        shape.counter_bits = below(3);
        shape.counters = 1U << below(5);
        shape.first_count = below(shape.counter_bits == 2 ? 4 : 2);
        settings.predictor = {shape.counter_bits, shape.counters, shape.first_count};
        choose_cache("icache", shape.icache);
        choose_cache("dcache", shape.dcache);
    }

    [[nodiscard]] PreparedProgram prepared() const {
        return {program_of(".data\n.space 400\n.text\nmain:\n" + source,
                           {.dialect = Dialect::Mars, .delayed_branches = shape.delay_slots}),
                {.timing = settings}};
    }

    // Steps an unobserved machine, and works out from the registers whether each branch is taken.
    [[nodiscard]] std::vector<Executed> trace() const {
        Guest guest(prepared().program);
        std::vector<Executed> run;
        while (!guest.machine.has_exited()) {
            const Address pc = guest.machine.pc();
            Executed& next = run.emplace_back(lines.at((pc - 0x400000) / 4));
            next.pc = pc;
            if (next.kind == Executed::Branch) {
                const bool equal = guest.machine.get(gpr(next.sources[0])) ==
                                   (next.sources.size() > 1 ? guest.machine.get(gpr(next.sources[1])) : 0);
                next.taken = equal == (*guest.machine.read_word(pc) >> 26 == 4);
            }
            guest.machine.run(1);
        }
        return run;
    }

    static constexpr std::size_t body = 40;
    std::mt19937 random;
    std::string source;
    std::vector<Executed> lines;
    model::Shape shape;
    Settings settings;
};

void check_cache(const Cache& cache, const model::Misses& expected) {
    const Cache::Counts& counts = cache.counts();
    CHECK(std::vector{counts.compulsory, counts.capacity, counts.conflict, counts.memory_writes} ==
          std::vector{expected.compulsory, expected.capacity, expected.conflict, expected.memory_writes});
}

std::string all_views(const Timing& timing) {
    return totals_text(timing) + costliest_lines_text(timing) + chart_text(latest_chart(timing, 20)) +
           cache_text(*timing.pipeline().dcache) + cache_text(*timing.pipeline().icache) + predictor_text(timing);
}

}  // namespace

TEST_CASE("random programs take the cycles that a cycle-by-cycle model takes") {
    for (unsigned seed = 1; seed <= 1000; ++seed) {
        INFO("seed " << seed);
        const Trial trial(seed);
        const model::Result expected = model::simulate(trial.trace(), trial.shape);
        const PreparedProgram prepared = trial.prepared();
        Process process(prepared, {});
        std::vector<std::uint64_t> execute_cycles;
        process.timing()->on_passage([&](const Passage& passage) { execute_cycles.push_back(passage.execute); });
        REQUIRE(process.run().reason == StopReason::Exited);

        const Totals totals = process.timing()->totals();
        REQUIRE(totals.cycles == expected.cycles);
        CHECK(execute_cycles == expected.execute_cycles);
        CHECK(totals.mispredictions == expected.mispredictions);
        CHECK(totals.data_stalls == expected.data_stalls);
        if (!trial.shape.delay_slots) CHECK(totals.control_stalls == expected.discarded);
        check_cache(*process.timing()->pipeline().icache, expected.icache);
        check_cache(*process.timing()->pipeline().dcache, expected.dcache);

        // The chart's last cycle is the run's, unless a long multiplication ends after the exit.
        const Chart chart = latest_chart(*process.timing(), 30);
        const Chart::Row& last = chart.rows.back();
        CHECK(chart.columns[last.first_column + last.cells.size() - 1].cycle == expected.cycles);
    }
}

TEST_CASE("all the figures are the same after going back and forward, and after the model is put on later") {
    for (unsigned seed = 1; seed <= 30; ++seed) {
        INFO("seed " << seed);
        Trial trial(seed);
        apply(trial.settings, "dcache", "size=64,block=8,ways=4,replace=random");
        PreparedProgram prepared = trial.prepared();
        Process straight(prepared, {});
        const std::uint64_t middle = 50 + trial.below(200);
        straight.run(middle);
        const std::string at_middle = all_views(*straight.timing());
        straight.run();
        const std::string at_end = all_views(*straight.timing());

        prepared.settings.timing = seed % 2 == 0 ? std::optional(Settings()) : std::nullopt;
        debug::Debugger debugger(prepared, {}, {.history = {.interval = 17}});
        debugger.go_to(middle + 20);
        debugger.start_retiming(trial.settings);
        debugger.resume();
        for (int round = 0; round < 3; ++round) {
            debugger.go_to(unlimited);
            CHECK(all_views(*debugger.timing()) == at_end);
            debugger.go_to(middle + 1);
            debugger.move(debug::Direction::Backward, debug::Stride::Instruction);
            CHECK(all_views(*debugger.timing()) == at_middle);
            debugger.go_to(trial.below(50));
        }
    }
}

}  // namespace damips::timing
