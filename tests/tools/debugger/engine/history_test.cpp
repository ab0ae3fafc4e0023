#include <random>

#include "tests/emulator/machine/guest.hpp"
#include "tests/emulator/machine/random_code.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/files.hpp"
#include "tools/analysis/profile/profiler.hpp"
#include "tools/debugger/engine/debugger.hpp"

namespace damips::debug {
namespace {

const HistoryOptions dense{.interval = 37};

// The reference is a plain machine, run from the start to the same step.
void check_against_fresh_run(const Debugger& debugger, const std::string& input, const auto& prepare) {
    Guest fresh(debugger.program(), input, debugger.machine().options());
    prepare(fresh.machine);
    Checker checker(fresh.machine, default_checks());
    while (fresh.machine.steps() < debugger.step() &&
           checker.run(fresh.machine, debugger.step() - fresh.machine.steps()).resumable()) {
    }
    if (debugger.ending()) checker.run(fresh.machine, 1);
    REQUIRE(fresh.machine.steps() == debugger.step());
    REQUIRE(fresh.host.output() + fresh.host.errors() == debugger.output());
    REQUIRE(checker.depth() == debugger.checker().depth());
    // The debugger has already looked at the events due at this step.
    if (!debugger.ending()) settle(fresh.machine, checker.observer());
    REQUIRE(difference(fresh.machine, debugger.machine()).empty());
}

class Unrepeatable : public Clock {
public:
    std::optional<std::uint64_t> real_time() override { return ++calls; }
    std::uint64_t random_seed() override { return ++calls; }

    std::uint64_t calls = 0;
};

}  // namespace

TEST_CASE("any step of a game of Dama, reached from anywhere, is as a fresh run has it") {
    const Program program = assemble({SourceFile("dama.s", read_file(source_path("asm/ARCHxx.s")))}).program;
    const std::string input = "D3C4\nA6B5\nnonsense\nC4A6\nC6D5\n";
    ScriptedHost host(input);
    const PreparedProgram prepared = with_checks(program);
    Debugger debugger(prepared, host, {.history = dense});
    REQUIRE(debugger.move(Direction::Forward, Stride::Continue).stop.reason == StopReason::Exited);
    const std::string printed = host.output();
    const std::uint64_t last = debugger.step();

    std::mt19937 random(1);
    for (int i = 0; i < 150; ++i) {
        const std::uint64_t target = debugger.first_step() + random() % (last - debugger.first_step());
        debugger.go_to(target);
        REQUIRE(debugger.step() == target);
        check_against_fresh_run(debugger, input, [](Machine&) {});
    }
    CHECK(host.output() == printed);
}

TEST_CASE("random code that faults, takes interrupts and overwrites itself replays the same") {
    for (std::uint32_t seed = 0; seed < 300; ++seed) {
        INFO("seed " << seed);
        Guest model(random_program(seed));
        randomise_registers(model.machine, seed);
        ScriptedHost host("12\nabc\n");
        const PreparedProgram prepared = with_checks(model.program, {.max_steps = 1500});
        Debugger debugger(prepared, host, {.history = dense, .stop_at_findings = false});
        for (unsigned i = 1; i < 64; ++i)
            REQUIRE(debugger.edit(Place::of(gpr(i)), bytes_of(model.machine.get(gpr(i)), 4)));
        debugger.move(Direction::Forward, Stride::Continue);

        std::mt19937 random(seed);
        for (int i = 0; i < 6; ++i) {
            debugger.go_to(random() % (debugger.furthest_step() + 1));
            if (i % 2 == 0) debugger.move(Direction::Backward, Stride::Instruction);
            check_against_fresh_run(debugger, "12\nabc\n",
                                    [&](Machine& machine) { randomise_registers(machine, seed); });
        }
    }
}

TEST_CASE("any analysis goes back with the debugger") {
    const PreparedProgram prepared{assemble({SourceFile("dama.s", read_file(source_path("asm/ARCHxx.s")))}).program};
    const std::string input = "D3C4\nA6B5\nC4A6\n";
    const Profiler* replayed = nullptr;
    const auto equip = [&](Process& process) {
        replayed = &process.add<Profiler>(prepared.program, process.checker());
    };
    ScriptedHost host(input);
    Debugger debugger(prepared, host, {.history = dense, .add_analyses = equip});
    for (const std::uint64_t step : {2000, 300, 1500, 1499}) {
        debugger.go_to(step);
        ScriptedHost fresh_host(input);
        Process fresh(prepared, fresh_host);
        const Profiler& straight = fresh.add<Profiler>(prepared.program, fresh.checker());
        fresh.run(step);
        REQUIRE(fresh.machine().steps() == step);
        CHECK(replayed->report() == straight.report());
    }
}

TEST_CASE("a replay sees the clock and the seed that the first run saw") {
    const Program program =
        program_of("main: li $v0, 30\nsyscall\nli $v0, 41\nsyscall\nli $v0, 1\nsyscall\nli $v0, 10\nsyscall");
    Unrepeatable clock;
    ScriptedHost host;
    host.clock = &clock;
    const PreparedProgram prepared = with_checks(program);
    Debugger debugger(prepared, host);
    debugger.move(Direction::Forward, Stride::Continue);
    const std::string once = host.output();
    CHECK(debugger.move(Direction::Backward, Stride::Continue).kind == Event::Kind::HistoryStart);
    debugger.move(Direction::Forward, Stride::Continue);
    CHECK(host.output() == once + once);
    CHECK(clock.calls == 2);
}

TEST_CASE("an edit discards later history, is itself replayed, and loses no input") {
    const Program program = program_of("main: li $t0, 1\nli $v0, 5\nsyscall\naddu $a0, $t0, $v0\nli $v0, 17\nsyscall");
    ScriptedHost host("10\n");
    const PreparedProgram prepared = with_checks(program);
    Debugger debugger(prepared, host);
    CHECK(debugger.move(Direction::Forward, Stride::Continue).stop.exit_status == 11);
    debugger.go_to(1);
    REQUIRE(debugger.edit(Place::of(Reg::T0), bytes_of(5, 4)));
    CHECK(debugger.furthest_step() == 1);
    CHECK(debugger.move(Direction::Forward, Stride::Continue).stop.exit_status == 15);
    debugger.go_to(0);
    CHECK(debugger.move(Direction::Forward, Stride::Continue).stop.exit_status == 15);
}

TEST_CASE("history keeps to its memory, however much the guest changes") {
    const Program program = program_of(R"(
        .data
area:   .space 262144
        .text
main:   li $t0, 0
loop:   addiu $t0, $t0, 1
        andi $t1, $t0, 63
        sll $t1, $t1, 12
        sw $t0, area($t1)
        j loop)");
    ScriptedHost host;
    const PreparedProgram prepared = with_checks(program);
    Debugger debugger(prepared, host, {.history = {.interval = 500, .max_memory = 3U << 20}});
    debugger.go_to(200000);
    CHECK(debugger.history_memory() <= 3U << 20);
    debugger.go_to(1 + 7 * 100);
    CHECK(debugger.machine().get(Reg::T0) == 100);
}

}  // namespace damips::debug
