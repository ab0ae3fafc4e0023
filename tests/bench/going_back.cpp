// What a step back costs the debugger, deep into each core kernel.

#include <fmt/format.h>

#include <algorithm>
#include <ctime>
#include <stdexcept>

#include "tests/bench/kernels.hpp"
#include "tests/bench/measure.hpp"
#include "tests/bench/sections.hpp"
#include "tests/support/files.hpp"
#include "tests/support/guests.hpp"
#include "tools/assembler/assemble.hpp"
#include "tools/debugger/engine/debugger.hpp"

namespace damips::bench {
namespace {

double milliseconds_of(auto work) {
    const std::clock_t start = std::clock();
    work();
    return 1000 * static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC;
}

void report_kernel(const Kernel& kernel, std::uint64_t depth) {
    const PreparedProgram prepared =
        with_checks(assemble({SourceFile(kernel.name, read_file(kernel.source()))}).program);
    ScriptedHost host("1000000000\n");
    debug::Debugger debugger(prepared, host);
    debugger.go_to(depth);
    const double megabytes = static_cast<double>(debugger.history_memory()) / (1 << 20);

    constexpr std::uint64_t trials = 10;
    double slowest = 0;
    for (std::uint64_t i = 0; i < trials; ++i) {
        slowest = std::max(
            slowest, milliseconds_of([&] { debugger.move(debug::Direction::Backward, debug::Stride::Instruction); }));
    }
    if (debugger.step() != depth - trials) throw std::runtime_error(kernel.name + " did not go back to the right step");
    const double halfway = milliseconds_of([&] { debugger.go_to(depth / 2); });
    print_row({kernel.name, figure(slowest), figure(halfway), figure(megabytes)});
}

}  // namespace

void report_going_back(const Options& options) {
    const auto depth = static_cast<std::uint64_t>(options.depth);
    fmt::print("\nGoing back after {} instructions\n\n", depth);
    print_heading({"Kernel", "Step back (ms)", "To halfway (ms)", "History (MB)"});
    for (const Kernel& kernel : all_kernels()) {
        if (kernel.is_core) report_kernel(kernel, depth);
    }
}

}  // namespace damips::bench
