#include "tests/bench/going_back.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <ctime>
#include <stdexcept>

#include "emulator/machine/scripted_host.hpp"
#include "tests/bench/engines.hpp"
#include "tests/support/files.hpp"
#include "tools/assembler/assemble.hpp"
#include "tools/debugger/engine/debugger.hpp"

namespace damips::bench {
namespace {

// Just short of a snapshot, where a step back has the most to replay.
constexpr std::uint64_t depth = 100'199'999;

double milliseconds_of(auto work) {
    const std::clock_t start = std::clock();
    work();
    return 1000 * static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC;
}

void report_kernel(const std::string& kernel) {
    const Assembly assembly = assemble({SourceFile(kernel, read_file(kernel_path(kernel)))});
    ScriptedHost host("1000000000\n");
    debug::Debugger debugger(assembly.program, host);
    debugger.go_to(depth);
    const double megabytes = static_cast<double>(debugger.history_memory()) / (1 << 20);

    constexpr std::uint64_t trials = 10;
    double slowest = 0;
    for (std::uint64_t i = 0; i < trials; ++i) {
        slowest = std::max(
            slowest, milliseconds_of([&] { debugger.move(debug::Direction::Backward, debug::Stride::Instruction); }));
    }
    if (debugger.step() != depth - trials) throw std::runtime_error(kernel + " did not go back to the right step");
    const double halfway = milliseconds_of([&] { debugger.go_to(depth / 2); });
    fmt::print("| {:<14} | {:>14.1f} | {:>15.0f} | {:>12.1f} |\n", kernel, slowest, halfway, megabytes);
}

}  // namespace

void report_going_back() {
    fmt::print("\nGoing back after 100 million instructions\n\n");
    fmt::print("| Kernel         | Step back (ms) | To halfway (ms) | History (MB) |\n");
    fmt::print("| -------------- | -------------: | --------------: | -----------: |\n");
    for (const std::string& kernel : kernel_names()) report_kernel(kernel);
}

}  // namespace damips::bench
