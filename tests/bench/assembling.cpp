// Assembles one long generated source with damips and with GNU as.

#include <fmt/core.h>

#include "tests/bench/measure.hpp"
#include "tests/bench/sections.hpp"
#include "tests/support/files.hpp"

namespace damips::bench {
namespace {

constexpr int trials = 3;
constexpr int lines_per_function = 20;

// Each function has its own data and labels, forward and backward references, and pseudo-instructions.
constexpr std::string_view function = R"(        .data
value{0}: .word {0}, function{0}
        .text
# Function number {0}
function{0}:
        addiu   $sp, $sp, -8
        sw      $ra, 4($sp)
        la      $t0, value{0}
        lw      $t1, 0($t0)
        li      $t2, {0}
loop{0}: addu   $t3, $t1, $t2           # a comment
        sll     $t4, $t3, 2
        beq     $t4, $zero, done{0}
        addiu   $t1, $t1, 1
        blt     $t1, $t2, loop{0}
        jal     function{1}
done{0}: move   $v0, $t3
        lw      $ra, 4($sp)
        addiu   $sp, $sp, 8
        jr      $ra
)";

void write_source(const TempDir& folder, int functions) {
    std::string source;
    for (int number = 0; number < functions; ++number) source += fmt::format(function, number, number / 2);
    folder.write("long.s", source + "main:   jr      $ra\n");
}

void report_assembler(const std::string& name, const Words& command, const TempDir& folder) {
    Cost best = cost_of(command, folder.path());
    for (int trial = 1; trial < trials; ++trial) {
        const Cost cost = cost_of(command, folder.path());
        if (cost.seconds < best.seconds) best = cost;
    }
    print_row({name, figure(best.seconds), figure(best.cpu_seconds), figure(best.megabytes)});
}

}  // namespace

void report_assembling(const Options& options) {
    const TempDir folder;
    const int functions = options.lines / lines_per_function;
    write_source(folder, functions);
    fmt::print("\nAssembling {} lines\n\n", functions * lines_per_function);
    print_heading({"Assembler", "Seconds", "CPU seconds", "Peak MB"});
    report_assembler("damips", {damips_path(), "asm", "long.s", "-o", "long", "--format", "bin"}, folder);
    if (!have_peer("mipsel-linux-gnu-as")) return;
    report_assembler("GNU as", {"mipsel-linux-gnu-as", "-mips32", "-o", "long.o", "long.s"}, folder);
}

}  // namespace damips::bench
