// The one part of running a process that depends on the operating system.

#pragma once

#include "tests/support/process.hpp"

namespace damips {

struct StreamFiles {
    std::string in;
    std::string out;
    std::string err;
};

// Runs the process to its end with its streams on those files. The result's `out` and `err` are left empty.
ProcessResult spawn_and_wait(std::vector<std::string> argv, const StreamFiles& streams, const ProcessOptions& options);

}  // namespace damips
