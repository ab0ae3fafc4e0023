// Running GNU's tools and damips in a folder, where each step is expected to work.
#pragma once

#include "tests/tools/cli/workspace.hpp"

namespace damips {

// The output of a shell command that must succeed and say nothing on standard error. "$0" is damips.
inline std::string output_of(const Workspace& folder, const std::string& command) {
    const ProcessResult result = folder.shell(command);
    CAPTURE(command, result.err);
    CHECK(result.err.empty());
    REQUIRE(result.status == 0);
    return result.out;
}

inline const std::string to_elf = "\"$0\" asm p.s --format elf -o p ";

// Builds `p` as the C example says to. The options name the sources.
inline void compile_c(const Workspace& folder, const std::string& options) {
    output_of(folder, "mipsel-linux-gnu-gcc -static -nostdlib -ffreestanding -o p -I'" + source_path("") + "' '" +
                          source_path("asm/examples/c/start.S") + "' " + options + " -lgcc");
}

}  // namespace damips
