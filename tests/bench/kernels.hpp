// The workloads. Each repeats its work a given number of times, and prints something that depends on all of it.

#pragma once

#include <cstdint>
#include <string>
#include <vector>

namespace damips::bench {

// What a kernel is made of, which decides the engines that can run it.
enum class Form : std::uint8_t {
    Portable,  // Assembly whose `kernel` function makes no system call.
    Console,   // Assembly that needs SPIM's system calls.
    Compiled,  // C, built into an ELF image.
    Linux,     // C with its library, as a static executable that QEMU runs too.
    Game,      // Race or Checkers, played on the console.
};

struct Kernel {
    std::string name;
    Form form = Form::Portable;
    bool is_core = false;

    std::string source() const;              // The file in kernels/ or programs/, which a game lacks.
    std::vector<std::string> files() const;  // What a simulator loads.
    std::string input(int repeats) const;
};

const std::vector<Kernel>& all_kernels();

// Builds a static MIPS executable from sources, objects and further options for GCC.
void cross_compile(const std::string& program, const std::vector<std::string>& inputs);

}  // namespace damips::bench
