// One function an engine. Building for an engine is a separate process, and so is never part of the time.

#include "tests/bench/engines.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <stdexcept>

#include "tests/support/files.hpp"
#include "tests/support/process.hpp"

namespace damips::bench {
namespace {

std::string kernel_folder() { return source_path("tests/bench/kernels/"); }

ProcessResult must_run(const std::vector<std::string>& argv, std::string_view input = {}) {
    ProcessResult result = run_process(argv, input);
    if (result.status != 0) {
        throw std::runtime_error(fmt::format("{} ended with status {}\n{}", argv[0], result.status, result.err));
    }
    return result;
}

// The kernel reads its count from the console. Its checksum is the last line, after any banner.
KernelRun run_simulator(const std::vector<std::string>& argv, int repeats) {
    const ProcessResult result = must_run(argv, fmt::format("{}\n", repeats));
    return {result.out.substr(result.out.rfind('\n') + 1), result.cpu_seconds};
}

KernelRun on_damips(const std::string& kernel, int repeats) {
    return run_simulator({damips_path(), "run", kernel_path(kernel)}, repeats);
}

KernelRun with_checks(const std::string& kernel, int repeats) {
    return run_simulator({damips_path(), "run", "--check", kernel_path(kernel)}, repeats);
}

KernelRun on_spim(const std::string& kernel, int repeats) {
    return run_simulator({"spim", "-file", kernel_path(kernel)}, repeats);
}

KernelRun on_qemu(const std::string& kernel, int repeats) {
    const TempDir folder;
    const std::string object = folder.path("kernel.o");
    const std::string program = folder.path("kernel");
    must_run({"mipsel-linux-gnu-as", "-mips32", "--defsym", fmt::format("COUNT={}", repeats), "-o", object,
              source_path("tests/bench/linux-start.s"), kernel_path(kernel)});
    must_run({"mipsel-linux-gnu-ld", "-o", program, object});

    const ProcessResult result = must_run({"qemu-mipsel", program});
    std::uint32_t checksum = 0;
    for (std::size_t i = 0; i < 4; ++i) checksum |= std::uint32_t{static_cast<std::uint8_t>(result.out.at(i))} << 8 * i;
    return {std::to_string(static_cast<std::int32_t>(checksum)), result.cpu_seconds};
}

KernelRun natively(const std::string& kernel, int repeats) {
    static const TempDir folder;
    static const std::string program = [] {
        // Without these two flags the compiler would remove the calls that fib is there to measure.
        must_run({"cc", "-O2", "-fno-inline", "-fno-optimize-sibling-calls", "-o", folder.path("native"),
                  source_path("tests/bench/native.c")});
        return folder.path("native");
    }();
    const ProcessResult result = must_run({program, kernel, std::to_string(repeats)});
    return {result.out, result.cpu_seconds};
}

}  // namespace

std::string kernel_path(const std::string& kernel) { return kernel_folder() + kernel + ".s"; }

std::vector<Engine> available_engines() {
    std::vector<Engine> engines = {
        {"damips", {}, on_damips},
        {"checked", {}, with_checks},
        {"spim", {"spim"}, on_spim},
        {"qemu", {"qemu-mipsel", "mipsel-linux-gnu-as", "mipsel-linux-gnu-ld"}, on_qemu},
        {"native C", {"cc"}, natively},
    };
    std::erase_if(engines, [](const Engine& engine) {
        return !std::all_of(engine.programs.begin(), engine.programs.end(), have_peer);
    });
    return engines;
}

std::vector<std::string> kernel_names() {
    const std::size_t start = kernel_folder().size();
    std::vector<std::string> names = files_in(kernel_folder(), ".s");
    for (std::string& name : names) name = name.substr(start, name.rfind('.') - start);
    return names;
}

std::uint64_t count_instructions(const std::string& kernel, int repeats) {
    constexpr std::string_view label = "instructions: ";
    const std::string stats =
        must_run({damips_path(), "run", "--stats", kernel_path(kernel)}, fmt::format("{}\n", repeats)).err;
    const std::size_t found = stats.find(label);
    if (found == std::string::npos) throw std::runtime_error("damips run --stats printed no instruction count");
    return std::stoull(stats.substr(found + label.size()));
}

}  // namespace damips::bench
