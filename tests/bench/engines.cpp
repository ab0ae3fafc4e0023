// One function an engine. Building for an engine is a separate process, and so is never part of the time.

#include "tests/bench/engines.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cstdlib>
#include <set>
#include <stdexcept>

#include "tests/bench/measure.hpp"
#include "tests/support/files.hpp"

namespace damips::bench {
namespace {

ProcessResult simulate(Words command, const Kernel& kernel, int repeats) {
    for (const std::string& file : kernel.files()) command.push_back(file);
    return must_run(command, kernel.input(repeats));
}

Engine damips_with(const std::string& name, Words command) {
    command.insert(command.begin(), {damips_path(), "run"});
    return {name, [command](const Kernel& kernel, int repeats) {
                const ProcessResult result = simulate(command, kernel, repeats);
                return KernelRun{result.out, result.cpu_seconds};
            }};
}

KernelRun on_spim(const Kernel& kernel, int repeats) {
    const ProcessResult result = simulate({"spim", "-file"}, kernel, repeats);
    const std::size_t banner_end = result.out.find('\n', result.out.find("Loaded: "));
    return {result.out.substr(banner_end + 1), result.cpu_seconds};
}

KernelRun on_mars(const std::string& jar, const Kernel& kernel, int repeats) {
    ProcessResult result = simulate({"java", "-jar", jar, "nc", "ae1", "se1"}, kernel, repeats);
    if (result.out.ends_with('\n')) result.out.pop_back();  // MARS adds one.
    return {result.out, result.cpu_seconds};
}

KernelRun on_qemu(const Kernel& kernel, int repeats) {
    if (kernel.form == Form::Linux) {
        const ProcessResult result = simulate({"qemu-mipsel"}, kernel, repeats);
        return {result.out, result.cpu_seconds};
    }
    const TempDir folder;
    const std::string object = folder.path("kernel.o");
    const std::string program = folder.path("kernel");
    const std::string start = source_path("tests/bench/linux-start.s");
    if (kernel.form == Form::Compiled) {
        cross_compile(program, {fmt::format("-Wa,--defsym,COUNT={}", repeats), start, kernel.source()});
    } else {
        must_run({"mipsel-linux-gnu-as", "-mips32", "--defsym", fmt::format("COUNT={}", repeats), "-o", object, start,
                  kernel.source()});
        must_run({"mipsel-linux-gnu-ld", "-o", program, object});
    }

    const ProcessResult result = must_run({"qemu-mipsel", program});
    std::uint32_t checksum = 0;
    for (std::size_t i = 0; i < 4; ++i) checksum |= std::uint32_t{static_cast<std::uint8_t>(result.out.at(i))} << 8 * i;
    return {std::to_string(static_cast<std::int32_t>(checksum)), result.cpu_seconds};
}

KernelRun natively(const Kernel& kernel, int repeats) {
    static const TempDir folder;
    if (kernel.form == Form::Linux) {
        static std::set<std::string> built;
        if (built.insert(kernel.name).second) must_run({"cc", "-O2", "-o", folder.path(kernel.name), kernel.source()});
        const ProcessResult result = must_run({folder.path(kernel.name)}, kernel.input(repeats));
        return {result.out, result.cpu_seconds};
    }
    static const std::string program = [] {
        must_run({"cc", "-O2", "-c", "-o", folder.path("gcc.o"), source_path("tests/bench/kernels/gcc.c")});
        // The flags keep the calls that fib is there to measure, and the rounding of each step in mandel.
        must_run({"cc", "-O2", "-fno-inline", "-fno-optimize-sibling-calls", "-ffp-contract=off", "-o",
                  folder.path("native"), source_path("tests/bench/native.c"), folder.path("gcc.o")});
        return folder.path("native");
    }();
    const ProcessResult result = must_run({program, kernel.name, std::to_string(repeats)});
    return {result.out, result.cpu_seconds};
}

}  // namespace

std::vector<Engine> available_engines() {
    std::vector<Engine> engines = {
        damips_with("damips", {}),
        damips_with("interpreter", {"--engine", "interpreter"}),
        damips_with("limited", {"--max-steps", "1000000000000"}),
        damips_with("checked", {"--check"}),
        damips_with("timed", {"--pipeline", "--icache=size=512,block=16,ways=2", "--dcache=size=512,block=16,ways=2"}),
        {"SPIM", on_spim, {Form::Compiled, Form::Linux, Form::Game}, {"spim"}, 1},
        {"QEMU", on_qemu, {Form::Console, Form::Game}, {"qemu-mipsel", "mipsel-linux-gnu-as", "mipsel-linux-gnu-ld"}},
        {"native", natively, {Form::Game}, {"cc"}},
    };
    if (const char* jar = std::getenv("MARS_JAR"); jar != nullptr && *jar != '\0') {
        // The time that Java takes to start varies by tenths of a second, so its runs are longer.
        const auto run = [jar](const Kernel& kernel, int repeats) { return on_mars(jar, kernel, repeats); };
        engines.push_back({"MARS", run, {Form::Compiled, Form::Linux, Form::Game}, {"java"}, 1, 5});
    }
    std::erase_if(engines, [](const Engine& engine) {
        return !std::all_of(engine.programs.begin(), engine.programs.end(), have_peer);
    });
    return engines;
}

std::uint64_t count_instructions(const Kernel& kernel, int repeats) {
    constexpr std::string_view label = "instructions: ";
    const std::string stats = simulate({damips_path(), "run", "--stats"}, kernel, repeats).err;
    const std::size_t found = stats.find(label);
    if (found == std::string::npos) throw std::runtime_error("damips run --stats printed no instruction count");
    return std::stoull(stats.substr(found + label.size()));
}

}  // namespace damips::bench
