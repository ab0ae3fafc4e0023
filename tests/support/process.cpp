// Streams go through files rather than pipes, so that no amount of input or output can deadlock.

#include "tests/support/process.hpp"

#include <fmt/core.h>

#include <cstdlib>
#include <filesystem>
#include <sstream>
#include <stdexcept>

#include "tests/support/files.hpp"
#include "tests/support/sanitizers.hpp"
#include "tests/support/spawn.hpp"

namespace damips {
namespace {

std::string environment(const char* name) {
    const char* value = std::getenv(name);
    return value != nullptr ? value : "";
}

}  // namespace

ProcessResult run_process(const std::vector<std::string>& argv, std::string_view input, const ProcessOptions& options) {
    const TempDir folder;
    const StreamFiles streams{folder.write("in", input), folder.write("out", ""), folder.write("err", "")};
    ProcessOptions allowed = options;
    if (is_sanitized()) allowed.timeout *= 10;
    ProcessResult result = spawn_and_wait(argv, streams, allowed);
    result.out = read_file(streams.out);
    result.err = read_file(streams.err);
    return result;
}

ProcessResult run_damips(std::vector<std::string> args, std::string_view input, const ProcessOptions& options) {
    args.insert(args.begin(), damips_path());
    return run_process(args, input, options);
}

bool is_on_path(std::string_view program) {
    std::istringstream folders(environment("PATH"));
    std::error_code unreadable;
    for (std::string folder; std::getline(folders, folder, ':');) {
        if (std::filesystem::is_regular_file(std::filesystem::path(folder) / program, unreadable)) return true;
    }
    return false;
}

void report_skip(std::string_view reason) {
    if (!environment("CI").empty()) throw std::runtime_error(fmt::format("{}, and no test may skip in CI", reason));
    fmt::print(stderr, "SKIPPED: {}\n", reason);
}

bool have_peer(std::string_view program) {
    if (is_on_path(program)) return true;
    report_skip(fmt::format("{} is not installed", program));
    return false;
}

}  // namespace damips
