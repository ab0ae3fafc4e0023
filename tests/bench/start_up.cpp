// The wall time of a tiny program, from process start to exit. run_process polls, which is too coarse for this.

#include <fcntl.h>
#include <fmt/core.h>
#include <spawn.h>
#include <sys/wait.h>

#include <algorithm>
#include <array>
#include <chrono>
#include <filesystem>
#include <stdexcept>

#include "tests/bench/measure.hpp"
#include "tests/bench/sections.hpp"
#include "tests/support/files.hpp"

namespace damips::bench {
namespace {

double milliseconds_to_exit(Words command) {
    std::vector<char*> arguments;
    for (std::string& word : command) arguments.push_back(word.data());
    arguments.push_back(nullptr);
    std::array<char*, 1> environment{};
    posix_spawn_file_actions_t streams;
    posix_spawn_file_actions_init(&streams);
    for (const int stream : {0, 1}) posix_spawn_file_actions_addopen(&streams, stream, "/dev/null", O_RDWR, 0);

    const auto start = std::chrono::steady_clock::now();
    pid_t child = 0;
    int status = -1;
    if (posix_spawnp(&child, arguments[0], &streams, nullptr, arguments.data(), environment.data()) == 0) {
        waitpid(child, &status, 0);
    }
    const std::chrono::duration<double, std::milli> time = std::chrono::steady_clock::now() - start;
    posix_spawn_file_actions_destroy(&streams);
    if (status != 0) throw std::runtime_error(command[0] + " failed");
    return time.count();
}

}  // namespace

void report_start_up(const Options& options) {
    struct Simulator {
        std::string name;
        Words command;
        std::vector<double> times{};
    };
    const std::string program = source_path("asm/examples/hello.s");
    // The system can map a copy, such as an installed one, faster than the file that the linker wrote.
    const TempDir folder;
    std::filesystem::copy_file(damips_path(), folder.path("damips"));
    std::vector<Simulator> simulators = {{"damips", {damips_path(), "run", program}},
                                         {"A copy of it", {folder.path("damips"), "run", program}}};
    if (have_peer("spim")) simulators.push_back({"SPIM", {"spim", "-file", program}});
    for (int launch = 0; launch < options.launches; ++launch) {
        for (Simulator& simulator : simulators) simulator.times.push_back(milliseconds_to_exit(simulator.command));
    }

    fmt::print("\nStart to exit of a tiny program, over {} launches\n\n", options.launches);
    print_heading({"Simulator", "Median (ms)", "Least (ms)", "Median / damips"});
    const auto middle = static_cast<std::size_t>(options.launches / 2);
    for (auto& [name, command, times] : simulators) {
        std::sort(times.begin(), times.end());
        print_row({name, figure(times[middle]), figure(times.front()),
                   figure(times[middle] / simulators.front().times[middle])});
    }
}

}  // namespace damips::bench
