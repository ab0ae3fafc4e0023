// The POSIX side of spawn.hpp.

#include "tests/support/spawn.hpp"

#include <fcntl.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <cerrno>
#include <chrono>
#include <csignal>
#include <cstdio>
#include <cstdlib>
#include <system_error>

namespace damips {
namespace {

constexpr int could_not_start = 127;

#ifdef __APPLE__
constexpr double bytes_in_memory_unit = 1;
#else
constexpr double bytes_in_memory_unit = 1024;
#endif

void redirect(int stream, const std::string& path, int flags) {
    const int file = open(path.c_str(), flags | O_CLOEXEC);
    if (file < 0 || dup2(file, stream) < 0) _exit(could_not_start);
}

[[noreturn]] void become(std::vector<std::string>& argv, const StreamFiles& streams, const ProcessOptions& options) {
    redirect(STDIN_FILENO, streams.in, O_RDONLY);
    redirect(STDOUT_FILENO, streams.out, O_WRONLY);
    redirect(STDERR_FILENO, streams.err, O_WRONLY);
    for (const auto& [name, value] : options.env) setenv(name.c_str(), value.c_str(), 1);

    std::vector<char*> pointers(argv.size() + 1, nullptr);
    std::transform(argv.begin(), argv.end(), pointers.begin(), [](std::string& word) { return word.data(); });
    // SPIM hands its own descriptors to the guest, so one inherited from CTest would change its results.
    for (int descriptor = STDERR_FILENO + 1; descriptor < 256; ++descriptor) close(descriptor);
    if (options.cwd.empty() || chdir(options.cwd.c_str()) == 0) execvp(pointers[0], pointers.data());
    std::perror(pointers[0]);
    _exit(could_not_start);
}

double seconds(const timeval& time) {
    return static_cast<double>(time.tv_sec) + static_cast<double>(time.tv_usec) / 1e6;
}

}  // namespace

ProcessResult spawn_and_wait(std::vector<std::string> argv, const StreamFiles& streams, const ProcessOptions& options) {
    const auto deadline = std::chrono::steady_clock::now() + std::chrono::duration<double>(options.timeout);
    const pid_t child = fork();
    if (child < 0) throw std::system_error(errno, std::generic_category(), "fork");
    if (child == 0) become(argv, streams, options);

    // POSIX has no wait with a deadline, so poll: often at first, since most runs take a millisecond or two.
    ProcessResult result;
    int status = 0;
    rusage usage{};
    useconds_t pause = 200;
    while (true) {
        const pid_t ended = wait4(child, &status, WNOHANG, &usage);
        if (ended == child) break;
        if (ended < 0 && errno != EINTR) throw std::system_error(errno, std::generic_category(), "wait4");
        if (std::chrono::steady_clock::now() > deadline) result.timed_out = kill(child, SIGKILL) == 0;
        usleep(pause);
        pause = std::min<useconds_t>(pause + pause / 4, 10'000);
    }
    result.status = WIFSIGNALED(status) ? 128 + WTERMSIG(status) : WEXITSTATUS(status);
    result.cpu_seconds = seconds(usage.ru_utime) + seconds(usage.ru_stime);
    result.peak_megabytes = static_cast<double>(usage.ru_maxrss) * bytes_in_memory_unit / 1e6;
    return result;
}

}  // namespace damips
