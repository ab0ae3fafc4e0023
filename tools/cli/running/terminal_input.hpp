// Our standard input as a guest's keyboard.
#pragma once

#include <chrono>
#include <functional>
#include <string>

#include "tools/cli/running/terminal_output.hpp"

namespace damips::cli {

class TerminalInput final : public InputSource {
public:
    TerminalInput(TerminalOutput& output, StopRequest& stop);

    Input read_line(std::string& input) override;  // Answers Waiting only when the run must stop.
    Input poll_keys(std::string& input) override;
    bool has_input_ready() override;

    // `keep_alive` is called all through a wait, and ends the run by answering false.
    void serve_window(std::function<bool()> keep_alive) { keep_alive_ = std::move(keep_alive); }

    // From now on read_line also answers Waiting when nothing has been typed.
    void never_wait() { waits_ = false; }

    void reopen() { ended_ = false; }

    // Waits for standard input between runs, serving any window meanwhile. False on an interruption.
    [[nodiscard]] bool await_command();

    // For whoever waits for keys in another way.
    void visit_window() const {
        if (keep_alive_) keep_alive_();
    }

private:
    [[nodiscard]] bool await_input();
    void receive();
    Input hand_over(std::size_t size, std::string& input);
    [[nodiscard]] bool key_is_ready();

    TerminalOutput& output_;
    StopRequest& stop_;
    bool at_terminal_;
    bool waits_ = true;
    std::function<bool()> keep_alive_;
    std::string held_;
    std::size_t consumed_ = 0;
    bool began_ = false;
    bool ended_ = false;
    std::chrono::steady_clock::time_point last_look_;
    unsigned polls_since_look_ = 0;
};

}  // namespace damips::cli
