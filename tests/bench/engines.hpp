// The ways to run a kernel.

#pragma once

#include <cstdint>
#include <functional>
#include <string>
#include <vector>

#include "tests/bench/kernels.hpp"

namespace damips::bench {

struct KernelRun {
    std::string output;  // What the kernel printed, which ends in its checksum.
    double cpu_seconds = 0;
};

struct Engine {
    std::string name;
    std::function<KernelRun(const Kernel& kernel, int repeats)> run;  // Throws when the run fails.
    std::vector<Form> cannot_run{};
    std::vector<std::string> programs{};  // What must be installed.
    int trials = 3;
    int time_factor = 1;  // How many times the usual length a timed run must have.
};

// damips in its modes, then those of its peers that are installed. Says which are not.
std::vector<Engine> available_engines();

// How many instructions damips executes for that many repeats.
std::uint64_t count_instructions(const Kernel& kernel, int repeats);

}  // namespace damips::bench
