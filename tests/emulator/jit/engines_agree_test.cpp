#include <fmt/core.h>

#include <random>

#include "emulator/jit/jit.hpp"
#include "tests/emulator/machine/guest.hpp"
#include "tests/emulator/machine/random_code.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/files.hpp"
#include "tests/support/process.hpp"
#include "tests/support/sanitizers.hpp"

namespace damips {
namespace {

bool can_test() {
    if (!has_jit()) report_skip("this build has no translator");
    return has_jit();
}

// Runs a program on both engines, the translator in budgets of random sizes. Returns the steps that it translated.
std::uint64_t compare(const Program& program, const MachineOptions& options, EngineChoice choice, std::uint32_t seed,
                      const std::string& input = "", std::size_t cache_size = JitOptions{}.cache_size) {
    Guest translated(program, input, options);
    Guest interpreted(program, input, options);
    if (program.sources.empty()) {
        randomise_registers(translated.machine, seed);
        randomise_registers(interpreted.machine, seed);
    }
    std::uint64_t steps = 0;
    use_engine(translated.machine, choice, {cache_size, &steps});
    std::mt19937 budgets(seed);
    for (Stop stop; stop.reason == StopReason::Paused;) {
        const std::uint64_t budget = 1 + budgets() % (options.max_steps / 4);
        stop = translated.machine.run(budget);
        REQUIRE(stop == interpreted.machine.run(budget));
        REQUIRE(difference(translated.machine, interpreted.machine).empty());
    }
    REQUIRE(translated.host.output() == interpreted.host.output());
    return steps;
}

// Loops that push, pop and copy $sp and $fp, across the ends of the stack and out of it.
std::string random_frames_source(std::uint32_t seed) {
    std::mt19937 random(seed);
    const auto pick = [&](const std::vector<std::string>& choices) { return choices[random() % choices.size()]; };
    const auto base = [&] { return pick({"$sp", "$fp"}); };
    const auto offset = [&] {
        return random() % 40 == 0 ? pick({"2", "-4092", "4100", "-32768"}) : pick({"0", "4", "8", "-4", "-8", "24"});
    };
    const auto access = [&] {
        return fmt::format("{} {}, {}({})", pick({"lw", "sw", "sw", "lbu", "sb", "sh"}), pick({"$t0", "$t1", "$zero"}),
                           offset(), base());
    };
    constexpr int lines = 24;
    std::string source = fmt::format(
        ".set noreorder\n.data\n.space 64\nroom: .space 64\n.text\nmain: li $sp, {}\n"
        "move $fp, $sp\n",
        pick({"0x7fffffe0", "0x7ffff010", "0x7fffeffc"}));
    for (int line = 0; line < lines; ++line) {
        const std::string label = fmt::format("l{}", random() % lines);
        const std::string moved = base();
        source += fmt::format("l{}: {}\n", line,
                              pick({access(), access(), access(), access(), "addiu $t0, $t0, 1", "andi $t1, $t0, 1",
                                    fmt::format("addiu {0}, {0}, {1}", moved, offset()),
                                    fmt::format("addiu {0}, {0}, -4\n{1}\naddiu {0}, {0}, 4", moved, access()),
                                    "beqz $t1, " + label, "bne $t0, $t1, " + label,
                                    pick({"move $fp, $sp", "move $sp, $fp", "la $fp, room", "jal " + label, "jal leaf",
                                          "divu $t0, $sp"})}));
    }
    return source + "nop\nj l0\nnop\nleaf: addiu $fp, $fp, 16\njr $ra\naddiu $sp, $sp, -8\n";
}

}  // namespace

TEST_CASE("checks that accesses share stop at the same faults") {
    if (!can_test()) return;
    std::uint64_t translated = 0;
    for (std::uint32_t seed = 0; seed < rounds(1500); ++seed) {
        INFO("seed " << seed);
        Program program = program_of(random_frames_source(seed));
        program.delayed_branches = seed % 2 == 0;
        translated += compare(program, {.max_steps = 3000}, EngineChoice::Jit, seed);
    }
    CHECK(translated > rounds(1000000));
}

TEST_CASE("code whose frames move from the stack to the data is still translated") {
    if (!can_test()) return;
    const Program program = program_of(R"(
        .data
room:   .space 8
        .text
main:   move $fp, $sp
        li $t1, 1000
loop:   lw $t0, 0($fp)
        sw $t0, 4($fp)
        addiu $t1, $t1, -1
        bnez $t1, loop
        la $fp, room
        j loop)");
    CHECK(compare(program, {.max_steps = 1000000}, EngineChoice::Jit, 1) > 900000);
}

TEST_CASE("random code ends in the same state on both engines") {
    if (!can_test()) return;
    std::uint64_t translated = 0;
    for (std::uint32_t seed = 0; seed < rounds(6000); ++seed) {
        INFO("seed " << seed);
        translated += compare(random_program(seed), {.max_steps = 1500}, EngineChoice::Jit, seed, "12\nabc\n");
    }
    CHECK(translated > rounds(1000000));
}

TEST_CASE("the kernels agree through warming up, new register maps and a full cache") {
    if (!can_test()) return;
    for (const std::string& path : files_in(source_path("tests/bench/kernels"), ".s")) {
        INFO(path);
        const Program program = assemble({SourceFile(path, read_file(path))}).program;
        const std::uint64_t steps = is_sanitized() ? 4000000 : 20000000;
        const std::uint64_t translated = compare(program, {.max_steps = steps}, EngineChoice::Auto, 1, "1000000\n");
        // A quarter of print.s is system calls, so translating it does not pay.
        CHECK((path.ends_with("print.s") ? translated < steps / 4 : translated > steps - 500000));
        CHECK(compare(program, {.max_steps = 20000}, EngineChoice::Jit, 1, "1000000\n", 0) > 0);
    }
}

TEST_CASE("a hot loop that is overwritten runs as written") {
    if (!can_test()) return;
    const Program program = program_of(R"(
main:   li $t1, 300000
patch:  addiu $s0, $s0, 1
        addiu $t1, $t1, -1
        bnez $t1, patch
        lw $t2, patch
        addiu $t2, $t2, 1
        sw $t2, patch
        j main)");
    CHECK(compare(program, {.max_steps = 5000000}, EngineChoice::Auto, 1) > 3000000);
}

TEST_CASE("recursion deeper than the host's frames returns rightly, and overflows at the same step") {
    if (!can_test()) return;
    for (const std::string depth : {"100000", "-1"}) {
        const Program program = program_of("main: li $a0, " + depth + R"(
        jal down
        li $v0, 10
        syscall
down:   addiu $sp, $sp, -8
        sw $ra, 0($sp)
        sw $a0, 4($sp)
        addiu $a0, $a0, -1
        beqz $a0, up
        jal down
up:     lw $t0, 4($sp)
        lw $ra, 0($sp)
        addu $s0, $s0, $t0
        addiu $sp, $sp, 8
        jr $ra)");
        CHECK(compare(program, {.max_steps = 50000000}, EngineChoice::Jit, 1) > 1000000);
    }
}

TEST_CASE("a timer interrupts translated code at the same instruction") {
    if (!can_test()) return;
    const Program program = program_of(R"(
main:   li $t0, 1
        mtc0 $t0, $11
        ei
loop:   addiu $s0, $s0, 1
        xor $s1, $s1, $s0
        j loop
        .ktext 0x80000180
        mfc0 $k0, $14
        addu $s2, $s2, $k0
        addu $s2, $s2, $s0
        mfc0 $k0, $9
        addiu $k0, $k0, 1
        mtc0 $k0, $11
        eret)");
    CHECK(compare(program, {.max_steps = 1000000}, EngineChoice::Jit, 1) > 900000);
}

#ifdef __linux__
TEST_CASE("no page is writable and executable at once") {
    if (!can_test()) return;
    Guest guest(program_of("main: addiu $t0, $t0, 1\nj main"));
    std::uint64_t steps = 0;
    use_engine(guest.machine, EngineChoice::Jit, {.translated_steps = &steps});
    guest.machine.run(1000);
    REQUIRE(steps > 0);
    const std::string maps = read_file("/proc/self/maps");
    CHECK_THAT(maps, has_substring(" r-xp "));
    CHECK_THAT(maps, !has_substring(" rwx"));
}
#endif

}  // namespace damips
