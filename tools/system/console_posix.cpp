// console.hpp on POSIX. Signal handlers need the few globals here.

#include <fcntl.h>
#include <sys/select.h>
#include <sys/stat.h>
#include <termios.h>
#include <unistd.h>

#include <array>
#include <csignal>
#include <cstdlib>

#include <atomic>
#include "tools/system/console.hpp"
#include "tools/system/posix.hpp"

namespace damips::system {
namespace {

constexpr std::array interruptions = {SIGINT, SIGTERM, SIGHUP};
constexpr unsigned seconds_to_finish = 3;

std::atomic<int> pending_signal = 0;  // The grader's threads read it.
volatile std::sig_atomic_t single_keys = 0;
termios line_mode;
termios key_mode;

int descriptor_of(Stream stream) { return stream == Stream::Output ? STDOUT_FILENO : STDERR_FILENO; }

// A signal that the parent chose to ignore, as nohup does, stays ignored.
void handle(int number, void (*handler)(int)) {
    struct sigaction action {};
    if (sigaction(number, nullptr, &action) != 0 || action.sa_handler == SIG_IGN) return;
    action.sa_handler = handler;
    action.sa_flags = SA_NODEFER | SA_RESTART;
    sigaction(number, &action, nullptr);
}

void take_default_action(int number) {
    if (single_keys != 0) tcsetattr(STDIN_FILENO, TCSANOW, &line_mode);
    std::signal(number, SIG_DFL);
    std::raise(number);
}

void suspend(int number) {
    const int saved_errno = errno;
    take_default_action(number);
    handle(number, suspend);
    if (single_keys != 0) tcsetattr(STDIN_FILENO, TCSANOW, &key_mode);
    errno = saved_errno;
}

void note_interruption(int number) {
    if (pending_signal != 0) return;
    pending_signal = number;
    handle(SIGALRM, [](int) { take_default_action(pending_signal); });
    alarm(seconds_to_finish);
}

// Interruptions wait while one exists.
struct Blocked {
    Blocked() {
        sigset_t blocked;
        sigemptyset(&blocked);
        for (const int number : interruptions) sigaddset(&blocked, number);
        sigprocmask(SIG_BLOCK, &blocked, &before);
    }
    Blocked(const Blocked&) = delete;
    Blocked& operator=(const Blocked&) = delete;
    ~Blocked() { sigprocmask(SIG_SETMASK, &before, nullptr); }

    sigset_t before{};
};

// Signals are let in only during the wait itself, so that one cannot slip between the test of the flag and the wait.
bool wait(bool for_input, const timespec* most) {
    const Blocked blocked;
    int ready = -1;
    while (ready < 0 && !interrupted()) {
        fd_set input;
        FD_ZERO(&input);
        FD_SET(STDIN_FILENO, &input);
        ready = pselect(for_input ? 1 : 0, &input, nullptr, nullptr, most, &blocked.before);
        if (ready < 0 && errno != EINTR) ready = 1;  // The read will say what is wrong.
    }
    return ready > 0;
}

bool wait_at_most(bool for_input, std::chrono::milliseconds time) {
    timespec most{};
    most.tv_sec = static_cast<time_t>(time.count() / 1000);
    most.tv_nsec = time.count() % 1000 * 1'000'000;
    return wait(for_input, &most);
}

}  // namespace

std::vector<std::string> start_process(int argc, char** argv) {
    // A file opened later must not take the number of a closed standard stream. Read-only, writes to it still fail.
    for (const int stream : {STDIN_FILENO, STDOUT_FILENO, STDERR_FILENO}) {
        if (fcntl(stream, F_GETFD) < 0) open("/dev/null", O_RDONLY);
    }
    std::signal(SIGPIPE, SIG_IGN);
    std::signal(SIGXFSZ, SIG_IGN);
    return {argv, argv + argc};
}

std::string environment(const char* name) {
    const char* value = std::getenv(name);
    return value != nullptr ? value : "";
}

bool input_is_terminal() { return isatty(STDIN_FILENO) != 0; }

bool is_terminal(Stream stream) { return isatty(descriptor_of(stream)) != 0; }

bool streams_are_joined() {
    struct stat output {};
    struct stat error {};
    return fstat(STDOUT_FILENO, &output) == 0 && fstat(STDERR_FILENO, &error) == 0 && output.st_dev == error.st_dev &&
           output.st_ino == error.st_ino;
}

void write_stream(Stream stream, std::string_view bytes) { write_all(descriptor_of(stream), bytes); }

bool wait_for_input() { return wait(true, nullptr); }

bool wait_for_input(std::chrono::milliseconds most) { return wait_at_most(true, most); }

std::size_t read_input(std::span<char> buffer) {
    const ssize_t size = read(STDIN_FILENO, buffer.data(), buffer.size());
    if (size < 0) throw_errno();
    return size;
}

void set_single_keys(bool wanted) {
    if (wanted == (single_keys != 0)) return;
    if (!wanted) {
        tcsetattr(STDIN_FILENO, TCSANOW, &line_mode);
        single_keys = 0;
        return;
    }
    if (tcgetattr(STDIN_FILENO, &line_mode) != 0) return;
    key_mode = line_mode;
    key_mode.c_lflag &= ~static_cast<tcflag_t>(ICANON | ECHO);
    key_mode.c_cc[VMIN] = 1;
    key_mode.c_cc[VTIME] = 0;
    handle(SIGTSTP, suspend);
    for (const int number : {SIGQUIT, SIGABRT, SIGXCPU}) handle(number, take_default_action);
    single_keys = 1;
    tcsetattr(STDIN_FILENO, TCSANOW, &key_mode);
}

void sleep(std::chrono::milliseconds time) { wait_at_most(false, time); }

void catch_interruptions() {
    for (const int number : interruptions) handle(number, note_interruption);
}

bool interrupted() { return pending_signal != 0; }

void without_interruption(const std::function<void()>& work) {
    const Blocked blocked;
    work();
}

void catch_ctrl_c() {
    handle(SIGINT, [](int number) { pending_signal = number; });
    for (const int number : {SIGTERM, SIGHUP}) handle(number, take_default_action);
}

bool forget_ctrl_c() {
    const bool was_pending = interrupted();
    pending_signal = 0;
    return was_pending;
}

void end_if_interrupted() {
    if (interrupted()) take_default_action(pending_signal);
}

}  // namespace damips::system
