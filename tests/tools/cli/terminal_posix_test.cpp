// damips run at a terminal, which the test holds the other end of.

#include <fcntl.h>
#include <poll.h>
#include <sys/ioctl.h>
#include <sys/wait.h>
#include <termios.h>
#include <unistd.h>

#include <array>
#include <csignal>
#include <cstdlib>
#include <utility>

#include "tests/tools/cli/workspace.hpp"

namespace damips {
namespace {

class Terminal {
public:
    explicit Terminal(const std::string& source, const char* no_colour = "1")
        : Terminal({"run", "p.s"}, source, no_colour) {}

    Terminal(std::vector<const char*> arguments, const std::string& source, const char* no_colour)
        : folder_(source), keyboard_(posix_openpt(O_RDWR | O_NOCTTY)) {
        REQUIRE((keyboard_ >= 0 && grantpt(keyboard_) == 0 && unlockpt(keyboard_) == 0));
        screen_ = open(ptsname(keyboard_), O_RDWR | O_NOCTTY);
        arguments.insert(arguments.begin(), "damips");
        arguments.push_back(nullptr);
        child_ = fork();
        REQUIRE(child_ >= 0);
        if (child_ == 0) become_damips(arguments, no_colour);
    }

    ~Terminal() {
        if (child_ > 0 && kill(child_, SIGKILL) == 0) waitpid(child_, nullptr, 0);
        close(screen_);
        close(keyboard_);
    }

    void type(std::string_view keys) const { REQUIRE(write(keyboard_, keys.data(), keys.size()) > 0); }

    // Waits for the text to appear.
    void expect(const std::string& text) {
        pollfd request{keyboard_, POLLIN, 0};
        while (shown_.find(text) == std::string::npos && poll(&request, 1, 20'000) > 0) {
            std::array<char, 4096> block{};
            const ssize_t size = read(keyboard_, block.data(), block.size());
            if (size <= 0) break;
            shown_.append(block.data(), size);
        }
        REQUIRE_THAT(shown_, has_substring(text));
    }

    // The exit status, or minus the signal that ended it.
    int finish() {
        int status = 0;
        waitpid(std::exchange(child_, 0), &status, 0);
        return WIFSIGNALED(status) ? -WTERMSIG(status) : WEXITSTATUS(status);
    }

    bool edits_lines() const {
        termios mode{};
        return tcgetattr(keyboard_, &mode) == 0 && (mode.c_lflag & ICANON) != 0 && (mode.c_lflag & ECHO) != 0;
    }

    void await_single_keys() const {
        for (int tries = 0; tries < 2000 && edits_lines(); ++tries) poll(nullptr, 0, 10);
        REQUIRE_FALSE(edits_lines());
    }

private:
    [[noreturn]] void become_damips(const std::vector<const char*>& arguments, const char* no_colour) const {
        setsid();
        ioctl(screen_, TIOCSCTTY, 0);
        for (const int stream : {STDIN_FILENO, STDOUT_FILENO, STDERR_FILENO}) dup2(screen_, stream);
        close(keyboard_);
        std::signal(SIGINT, SIG_DFL);
        setenv("TERM", "xterm", 1);
        setenv("NO_COLOR", no_colour, 1);
        if (chdir(folder_.path().c_str()) == 0) execv(damips_path().c_str(), const_cast<char**>(arguments.data()));
        _exit(127);
    }

    Workspace folder_;
    int keyboard_;
    int screen_ = -1;
    pid_t child_ = 0;
    std::string shown_;
};

}  // namespace

TEST_CASE("a prompt shows before its read") {
    Terminal terminal(says_hi + then_echoes_a_number + then_exits);
    terminal.expect("Hi");
    terminal.type("007\n");
    terminal.expect("Hi007\r\n7");
    CHECK(terminal.finish() == 0);
}

TEST_CASE("Dama first says how to move, how to leave and where an opponent is") {
    Terminal terminal({"play"}, "", "1");
    terminal.expect(
        "Type a move as its squares, such as B3A4. Ctrl-D leaves (Ctrl-Z on Windows).\r\n"
        "For a computer opponent, run `damips play checkers`.\r\n  ---");
    terminal.expect("Mossa bianco: ");
    terminal.type("\x04");
    CHECK(terminal.finish() == 0);
}

TEST_CASE("a busy guest's output shows, and Ctrl-C says where it was") {
    Terminal terminal(says_hi + then_spins);
    terminal.expect("Hi");
    terminal.type("\x03");
    terminal.expect("\r\np.s:7:7: warning: interrupted");
    CHECK(terminal.finish() == -SIGINT);
}

TEST_CASE("Ctrl-C ends a guest that waits for input") {
    Terminal terminal(says_hi + then_echoes_a_number + then_exits);
    terminal.expect("Hi");
    terminal.type("\x03");
    CHECK(terminal.finish() == -SIGINT);
}

TEST_CASE("polled keys come singly, and the terminal's mode comes back however the run ends") {
    Terminal terminal(R"(main: li $s0, 0xffff0000
        poll: lw $t0, 0($s0)
              andi $t0, $t0, 1
              bnez $t0, key
              bnez $s1, poll
              li $s1, 1
              li $a0, 63
              li $v0, 11
              syscall
              b poll
        key:  lw $a0, 4($s0)
              li $v0, 1
              syscall
              bne $a0, 113, poll
        )" + then_exits);
    terminal.expect("?");
    terminal.await_single_keys();
    terminal.type("a");
    terminal.expect("?97");
    const bool quits = GENERATE(true, false);
    terminal.type(quits ? "q" : "\x03");
    CHECK(terminal.finish() == (quits ? 0 : -SIGINT));
    CHECK(terminal.edits_lines());
}

TEST_CASE("a message starts on its own line, coloured unless NO_COLOR is set") {
    Terminal(says_hi + then_faults).expect("Hi\r\np.s:7:1: error: ");
    Terminal(says_hi + then_faults, "").expect("Hi\r\n\x1b[1mp.s:7:");
    Terminal answered(says_hi + "li $v0, 5\nsyscall\n" + then_faults);
    answered.expect("Hi");
    answered.type("1\n");
    answered.expect("Hi1\r\np.s:9:");
}

}  // namespace damips
