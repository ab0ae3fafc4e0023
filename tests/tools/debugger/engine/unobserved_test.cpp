// A run at full speed, which the analyses join only where it comes to rest.
#include "tests/emulator/machine/guest.hpp"
#include "tests/support/catch.hpp"
#include "tools/debugger/engine/debugger.hpp"

namespace damips::debug {
namespace {

// It keeps every convention, with a frame and a saved register in use throughout, until its last line.
const std::string source = R"(main: li $s0, 0
again: jal work
addiu $s0, $s0, 1
bne $s0, 2000, again
lw $t0, 0($zero)
work: addiu $sp, $sp, -8
sw $s0, 0($sp)
li $s0, 5
inner: addiu $s0, $s0, -1
bnez $s0, inner
lw $s0, 0($sp)
addiu $sp, $sp, 8
jr $ra
)";

constexpr std::uint64_t lead = 100;

struct Hurried {
    Hurried() {
        debugger.start_unobserved();
        REQUIRE(debugger.resume().kind == Event::Kind::Ended);
    }

    PreparedProgram prepared = with_checks(program_of(source));
    Debugger debugger{prepared, {}, {.history = {.interval = 10, .lead = lead}}};
};

}  // namespace

TEST_CASE_METHOD(Hurried,
                 "any step of an unobserved run is as in a plain run, after a short replay that blames nothing") {
    const std::uint64_t end = debugger.step();
    for (std::uint64_t round = 1; round < 200; ++round) {
        const std::uint64_t step = round * 7919 % end;
        Guest plain(program_of(source));
        plain.machine.run(step);
        debugger.go_to(step);
        REQUIRE(debugger.machine().pc() == plain.machine.pc());
        CHECK(debugger.machine().get(Reg::S0) == plain.machine.get(Reg::S0));
        CHECK(step - debugger.observed_since().value_or(step) >= std::min(step, lead / 2));
        CHECK(debugger.checker().findings().empty());
    }
}

TEST_CASE_METHOD(Hurried, "a fault is caught up with from near by, and all can be observed on request") {
    const std::uint64_t end = debugger.step();
    CHECK(end - debugger.observed_since().value_or(0) <= 2 * lead);
    debugger.start_observing_all();
    CHECK(debugger.resume().kind == Event::Kind::Ended);
    CHECK(debugger.step() == end);
    CHECK(debugger.observed_since() == 0);
}

TEST_CASE_METHOD(Hurried, "a replay that is asked for during another ends where that one would have") {
    const std::uint64_t end = debugger.step();
    const auto replay_twice = [&] {
        debugger.start_retiming(timing::Settings());
        REQUIRE_FALSE(debugger.work());
        debugger.start_observing_all();
        REQUIRE_FALSE(debugger.work());
        debugger.start_retiming(std::nullopt);
        return debugger.resume().kind;
    };
    CHECK(replay_twice() == Event::Kind::Ended);
    CHECK(debugger.step() == end);

    debugger.start_going_to(5000);
    replay_twice();
    CHECK(debugger.step() == 5000);

    // A search has no end yet, so it is given up.
    debugger.start(Direction::Backward, Stride::Line);
    replay_twice();
    CHECK(debugger.step() == 5000);
}

TEST_CASE("a step out leaves a call that was made before the checks joined") {
    const PreparedProgram prepared =
        with_checks(program_of("main: jal f\nback: b back\nf: addiu $t0, $t0, 1\nbne $t0, 5000, f\njr $ra\n"));
    Debugger debugger(prepared, {}, {.history = {.interval = 10, .lead = lead}});
    debugger.start_unobserved();
    debugger.resume([&] { return debugger.step() > 1000; });
    REQUIRE(debugger.checker().depth() == 0);
    debugger.move(Direction::Forward, Stride::Out);
    CHECK(debugger.machine().pc() == prepared.program.find_symbol("back")->address);
}

}  // namespace damips::debug
