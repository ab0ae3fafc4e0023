// Running other programs from tests: damips itself, and the peers that it is compared with.

#pragma once

#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace damips {

struct ProcessOptions {
    std::string cwd{};                                       // Empty for the current folder.
    std::vector<std::pair<std::string, std::string>> env{};  // Added to the current environment.
    double timeout = 60;                                     // Seconds, after which the process is killed.
};

struct ProcessResult {
    int status = 0;  // As a shell gives it: 128 + N after signal N, and 127 when the program could not start.
    std::string out;
    std::string err;
    bool timed_out = false;
    double cpu_seconds = 0;
    double peak_megabytes = 0;
};

// Runs argv[0], looked up on PATH, without a shell. Its standard streams are files.
ProcessResult run_process(const std::vector<std::string>& argv, std::string_view input = {},
                          const ProcessOptions& options = {});

// The damips of this build. A test that runs it names `damips` among its dependencies.
std::string damips_path();
ProcessResult run_damips(std::vector<std::string> args, std::string_view input = {},
                         const ProcessOptions& options = {});

bool is_on_path(std::string_view program);

// Says that a test cannot run, so that CTest reports its suite as skipped. With CI set, it fails the test instead.
void report_skip(std::string_view reason);

// For `if (!have_peer("spim")) return;`. A missing peer is reported as a skip.
bool have_peer(std::string_view program);

}  // namespace damips
