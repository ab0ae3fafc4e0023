#pragma once

#include <string>
#include <vector>

#include "tests/support/process.hpp"

namespace damips {

// Runs `spim ARGS`, and takes its banner off the output.
inline ProcessResult run_spim(std::vector<std::string> args, std::string_view input = {},
                              const ProcessOptions& options = {}) {
    args.insert(args.begin(), "spim");
    ProcessResult result = run_process(args, input, options);
    result.out.erase(0, result.out.find('\n', result.out.find("Loaded:")) + 1);
    return result;
}

}  // namespace damips
