// The ways to run a kernel. A kernel repeats its work a given number of times and yields a checksum.

#pragma once

#include <cstdint>
#include <functional>
#include <string>
#include <vector>

namespace damips::bench {

struct KernelRun {
    std::string checksum;  // In signed decimal.
    double cpu_seconds = 0;
};

struct Engine {
    std::string name;
    std::vector<std::string> programs;                                     // What must be installed.
    std::function<KernelRun(const std::string& kernel, int repeats)> run;  // Throws when the run fails.
};

// damips, then those of its peers that are installed. Says which are not.
std::vector<Engine> available_engines();

std::vector<std::string> kernel_names();
std::string kernel_path(const std::string& kernel);

// How many instructions damips executes for that many repeats.
std::uint64_t count_instructions(const std::string& kernel, int repeats);

}  // namespace damips::bench
