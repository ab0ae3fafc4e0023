// The host of a guest that runs at the command line: our standard streams, and the files under one folder.
#pragma once

#include <chrono>
#include <cstddef>
#include <functional>
#include <memory>
#include <optional>
#include <string>

#include "emulator/machine/machine.hpp"
#include "emulator/text/diagnostic.hpp"
#include "tools/cli/failure.hpp"

namespace damips::cli {

struct ConsoleOptions {
    std::string files_folder = ".";  // Empty for no files.
    bool repeatable = false;         // Hides the real clock and randomness even at a terminal.
};

class ConsoleHost : public Host {
public:
    explicit ConsoleHost(const ConsoleOptions& options = {});
    ConsoleHost(const ConsoleHost&) = delete;
    ConsoleHost& operator=(const ConsoleHost&) = delete;
    ~ConsoleHost() override;

    void write(Stream stream, std::string_view bytes) override;
    Input read_line(std::string& input) override;  // Answers Waiting only when the run must stop.
    bool has_input_ready() override;
    Input poll_keys(std::string& input) override;
    Files* files() override { return files_.get(); }
    Screen* screen() override { return screen_; }
    std::optional<std::uint64_t> real_time() override;
    void sleep(std::uint32_t milliseconds) override;
    std::uint64_t random_seed() override;

    // Before the run starts.
    void attach(Screen* screen) { screen_ = screen; }

    // The user is also at a window, so the clock and randomness are real. `keep_alive` is called all through a wait for
    // input, and ends the run by answering false.
    void share_user_with(std::function<bool()> keep_alive);

    // Runs the machine to its end, or until Ctrl-C, which gives a resumable stop. The machine's host is this one or
    // passes its calls on to this one. All output is written on return; where it cannot be, this throws Failure.
    Stop run(Machine& machine);

    // The same, with something other than Machine::run to run each slice.
    Stop run(Machine& machine, const std::function<Stop(std::uint64_t budget)>& engine);

    // Our own words on standard error, after the guest's output so far and on a line of their own.
    void say(std::string_view text);
    void say(const Diagnostic& diagnostic, const Sources& sources = {});

    // For a caller that runs the machine itself.
    void flush();
    [[nodiscard]] bool must_stop() const;
    void pause_if_stopping();
    void reopen_input() { input_ended_ = false; }

    // Waits for standard input between runs, serving any window meanwhile. False on an interruption.
    [[nodiscard]] bool await_command();

private:
    void send(Stream stream, std::string_view bytes);
    void end_line();
    [[nodiscard]] bool await_input();
    void receive();
    Input hand_over(std::size_t size, std::string& input);
    [[nodiscard]] bool key_is_ready();

    bool at_terminal_;
    bool interactive_;
    bool streams_joined_;
    std::unique_ptr<Files> files_;
    Screen* screen_ = nullptr;
    std::function<bool()> keep_alive_;
    bool window_closed_ = false;
    Machine* running_ = nullptr;

    std::string output_;
    bool line_open_ = false;  // Where standard error goes.
    std::optional<Failure> failure_;

    std::string input_;
    std::size_t consumed_ = 0;
    bool input_began_ = false;
    bool input_ended_ = false;

    std::chrono::steady_clock::time_point last_look_;
    unsigned polls_since_look_ = 0;
};

// Explains a fault or a limit on standard error, and gives the exit status for any stop.
int report_stop(const Machine& machine, const Stop& stop, ConsoleHost& console);

}  // namespace damips::cli
