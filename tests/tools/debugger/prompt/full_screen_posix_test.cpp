// The full-screen view and the lasting history, in a real terminal: tmux.

#include <chrono>
#include <thread>

#include "tests/tools/cli/workspace.hpp"

namespace damips {
namespace {

class Tmux {
public:
    Tmux(const Workspace& folder, const std::string& arguments) : folder_(folder) {
        call(
            {"new-session", "-d", "-x", "100", "-y", "30", "\"$DAMIPS\" debug " + arguments + "; echo gone; sleep 60"});
    }
    Tmux(const Tmux&) = delete;
    Tmux& operator=(const Tmux&) = delete;
    ~Tmux() { call({"kill-server"}); }

    void press(std::vector<std::string> keys) const {
        keys.insert(keys.begin(), "send-keys");
        call(keys);
    }

    // The screen, once it has this text.
    std::string await(const std::string& text) const {
        std::string screen;
        for (int i = 0; i < 400 && (screen = call({"capture-pane", "-p"})).find(text) == std::string::npos; ++i) {
            std::this_thread::sleep_for(std::chrono::milliseconds(50));
        }
        REQUIRE_THAT(screen, has_substring(text));
        return screen;
    }

private:
    std::string call(std::vector<std::string> words) const {
        words.insert(words.begin(), {"tmux", "-f", "/dev/null", "-S", socket_.path("socket")});
        return run_process(
                   words, {},
                   {.cwd = folder_.path(), .env = {{"DAMIPS", damips_path()}, {"XDG_STATE_HOME", folder_.path()}}})
            .out;
    }

    const Workspace& folder_;
    TempDir socket_;
};

TEST_CASE("the full screen shows the source, registers, memory, stack and the guest's console") {
    if (!have_peer("tmux")) return;
    const Workspace folder(says_hi + then_echoes_a_number + "li $a0, 27\nli $v0, 11\nsyscall\n" + then_spins);
    const Tmux terminal(folder, "--tui p.s");
    CHECK_THAT(terminal.await("(damips)"), has_substring("=>    4 main: la $a0, hi") && has_substring("hi: \"Hi\"") &&
                                               has_substring("$sp") && has_substring("Stack"));
    terminal.press({"b 11", "Enter", "F5"});
    terminal.await("\nHi");
    terminal.press({"43", "BSpace", "2", "Enter"});
    CHECK_THAT(terminal.await("Breakpoint 1, in main"),
               has_substring("Hi42\n") && has_substring("=>*  11 syscall") && has_substring("$a0          42"));
    terminal.press({"conti", "Tab", "Enter"});
    terminal.await("42\\x1b");
    terminal.press({"C-c"});
    terminal.await("Interrupted");
    terminal.press({"tui", "Enter", "print 6 * 7", "Enter"});
    CHECK_THAT(terminal.await("6 * 7 = 42"), !has_substring("Stack"));
    terminal.press({"C-d"});
    terminal.await("gone");

    const Tmux later(folder, "--tui p.s");
    later.await("(damips)");
    later.press({"Up", "Enter"});
    later.await("6 * 7 = 42");
}

}  // namespace
}  // namespace damips
