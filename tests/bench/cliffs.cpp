// Looks for a loop on which the default engine is slower than the interpreter: one for every row of the instruction
// table, with and without delay slots, and some that are hard on a translator in other ways.

#include <fmt/core.h>

#include <algorithm>
#include <ctime>

#include "emulator/isa/instruction.hpp"
#include "emulator/jit/jit.hpp"
#include "emulator/machine/memory_console.hpp"
#include "tests/bench/measure.hpp"
#include "tests/bench/sections.hpp"
#include "tools/assembler/assemble.hpp"

namespace damips::bench {
namespace {

constexpr std::size_t rows_shown = 8;

// An instruction that traps, or that the machine lacks, comes back through this.
constexpr std::string_view skipping_handler =
    ".ktext 0x80000180\nmfc0 $k0, $14\naddiu $k0, $k0, 4\nmtc0 $k0, $14\neret\n.text\n";

struct Loop {
    std::string name;
    std::string body;  // $s0 points at data, and $t1, $t2 and the floating-point registers hold plain numbers.
    bool delay_slots = false;
    std::uint64_t steps = 0;  // Of a run, if time alone is not to decide.
    MachineOptions options{};
};

struct Timed {
    std::string name;
    double interpreter;  // Seconds for each step.
    double usual;

    [[nodiscard]] double ratio() const { return usual / interpreter; }
};

std::string operand_text(Operand operand, const std::string& label) {
    const OperandInfo info = info_of(operand);
    const bool is_result = operand == Operand::Rd || operand == Operand::RdAndRt || operand == Operand::RtOut;
    switch (info.syntax) {
        case Syntax::Gpr:
            return is_result ? "$t0" : operand == Operand::Rs ? "$t1" : "$t2";
        case Syntax::Fpr:
        case Syntax::FprPair:
            return info.placeholder == "fd" || operand == Operand::FtOut || operand == Operand::FtOutDouble ? "$f0"
                                                                                                            : "$f2";
        case Syntax::CoprocessorRegister:
            return "$0";
        case Syntax::Memory:
            return "8($s0)";
        case Syntax::Indexed:
            return "$zero($s0)";
        case Syntax::Target:
            return label;
        case Syntax::Number:
            break;
    }
    return std::to_string(std::max<std::int64_t>(info.min, 0));
}

std::string body_for(const Instruction& row) {
    std::string body;
    for (int copy = 0; copy < 4; ++copy) {
        const std::string label = fmt::format("after{}", copy);
        const bool through_register = row.kind == Kind::Jump && !has_target(row.op);
        if (through_register) body += fmt::format("la $t1, {}\n", label);
        if (row.op == Op::eret) body += fmt::format("la $t1, {}\nmtc0 $t1, $14\n", label);
        body += row.mnemonic;
        for (const Operand& operand : row.operands)
            body += (&operand == row.operands.data() ? " " : ", ") + operand_text(operand, label);
        body += fmt::format("\naddiu $t3, $t3, 1\n{}:\n", label);
    }
    return body;
}

std::vector<Loop> hard_loops() {
    std::string long_body;
    for (int i = 0; i < 200'000; ++i) long_body += fmt::format("addu $t{}, $t{}, $t1\n", 3 + i % 5, 3 + i % 3);
    const std::string patch = "patched: addiu $t3, $t3, 1\nlw $t0, patched\nxori $t0, $t0, 2\nsw $t0, patched\n";
    const std::string wait = "li $t4, 2000\nwait: addiu $t4, $t4, -1\nbnez $t4, wait\n";
    const DisplaySettings bitmap{.width = 64, .height = 64, .cell_width = 1, .cell_height = 1, .base = 0xffff0000};
    return {{"`ulw` and `usw`", "ulw $t0, 1($s0)\nusw $t0, 18($s0)\nulw $t0, 7($s0)\nusw $t0, 35($s0)\n"},
            {"`ll` and `sc`", "ll $t0, 0($s0)\naddiu $t0, $t0, 1\nsc $t0, 0($s0)\n"},
            {"`round.w.s` and `floor.w.s`", "round.w.s $f0, $f2\nfloor.w.s $f4, $f2\n"},
            {"Division by zero and by -1", "li $t4, -1\ndiv $t1, $t4\ndiv $t1, $zero\n"},
            {"Arithmetic on NaN", "li $t4, -1\nmtc1 $t4, $f4\nadd.s $f0, $f4, $f2\n"},
            {"Another rounding mode", "li $t4, 1\nctc1 $t4, $31\nadd.s $f0, $f2, $f2\n"},
            {"A loop that patches itself", patch},
            {"The same, every 4,000 steps", patch + wait},
            {"200,000 instructions, run 1,000 times", long_body, false, 200'000'000},
            {"Polling the keyboard", "lui $t4, 0xffff\nlw $t0, 0($t4)\nandi $t0, $t0, 1\n"},
            {"A bitmap at `0xffff0000`", "lui $t4, 0xffff\nsw $t1, 256($t4)\n", false, 0, {.display = bitmap}},
            {"A system call", "li $v0, 9\nli $a0, 0\nsyscall\n"},
            {"A `jal` that never returns", "jal onward\nonward:\n"},
            {"A stack in the data", "addiu $sp, $s0, 32\nsw $t1, 0($sp)\nlw $t0, 4($sp)\n"}};
}

double seconds_a_step(const Program& program, const Loop& loop, EngineChoice engine, std::uint64_t steps) {
    TypedInput no_input;
    Machine machine(program, {.input = &no_input}, loop.options);
    use_engine(machine, engine);
    const std::clock_t start = std::clock();
    if (machine.run(steps).reason != StopReason::Paused) throw std::runtime_error(loop.name + " came to an end");
    return static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC / static_cast<double>(steps);
}

Timed measure(const Loop& loop, double seconds) {
    const std::string source = fmt::format(
        "{}.data\nroom: .space 64\n.text\nmain: la $s0, room\nli $t1, 3\nli $t2, 5\nli $v0, 30\n"
        "li $t0, 0x40490fdb\nmtc1 $t0, $f2\nmtc1 $t0, $f3\nagain:\n{}j again\nnop\n",
        skipping_handler, loop.body);
    const Assembly assembly =
        assemble({SourceFile("loop.s", source)},
                 {.dialect = Dialect::Spim, .delayed_branches = loop.delay_slots, .start_up_code = false});
    if (!assembly.ok()) throw std::runtime_error(render(assembly.diagnostics, assembly.program.sources));
    const auto time = [&](EngineChoice engine, std::uint64_t steps) {
        return seconds_a_step(assembly.program, loop, engine, steps);
    };
    constexpr std::uint64_t trial_steps = 200'000;
    const std::uint64_t steps =
        loop.steps != 0 ? loop.steps
                        : static_cast<std::uint64_t>(seconds / time(EngineChoice::Interpreter, trial_steps));
    Timed timed{loop.name, time(EngineChoice::Interpreter, steps), time(EngineChoice::Auto, steps)};
    // Other load only ever adds time, so a loop that looks slow is given more chances.
    for (int trial = 0; trial < 3 && timed.ratio() > 1.05; ++trial) {
        timed.interpreter = std::min(timed.interpreter, time(EngineChoice::Interpreter, steps));
        timed.usual = std::min(timed.usual, time(EngineChoice::Auto, steps));
    }
    return timed;
}

void print_timed(const Timed& timed) {
    print_row({timed.name, figure(1e-6 / timed.usual), figure(1e-6 / timed.interpreter), figure(timed.ratio())});
}

}  // namespace

void report_cliffs(const Options& options) {
    const double seconds = options.milliseconds / 1000.0;
    fmt::print("\nMillions of instructions a second, and the default engine's time over the interpreter's\n\n");
    print_heading({"Loop", "damips", "interpreter", "Time"});
    for (const Loop& loop : hard_loops()) print_timed(measure(loop, seconds));

    std::vector<Timed> rows;
    for (const Instruction& row : instructions()) {
        for (const bool delay_slots : {false, true}) {
            const std::string name = fmt::format("`{}`{}", row.mnemonic, delay_slots ? ", with delay slots" : "");
            rows.push_back(measure({name, body_for(row), delay_slots}, seconds / 2));
        }
    }
    std::sort(rows.begin(), rows.end(), [](const Timed& a, const Timed& b) { return a.ratio() > b.ratio(); });
    std::for_each(rows.begin(), rows.begin() + rows_shown, print_timed);
    fmt::print("\nThe last {} are the slowest of {} loops of one instruction. Their median is {}.\n", rows_shown,
               rows.size(), figure(rows[rows.size() / 2].ratio()));
}

}  // namespace damips::bench
