// Our standard output and error, which a guest shares with our own words.
#pragma once

#include <array>
#include <optional>
#include <string>

#include "emulator/machine/machine.hpp"
#include "emulator/text/diagnostic.hpp"
#include "tools/cli/failure.hpp"

namespace damips::cli {

// Why a run at the terminal must end early. A failure waits here, since it must not be thrown through the machine.
struct StopRequest {
    std::optional<Failure> failure;
    bool window_closed = false;
    Machine* running = nullptr;

    // Ctrl-C counts too.
    [[nodiscard]] bool made() const;

    // A slice that prints or sleeps can last far longer than one that computes.
    void pause_if_made() const;
};

class TerminalOutput final : public OutputSink {
public:
    explicit TerminalOutput(StopRequest& stop);

    void write(Stream stream, std::string_view bytes) override;
    void flush();

    // Our own words, after the guest's output so far and on a line of their own. The first two go to standard error.
    void say(std::string_view text);
    void say(const Diagnostic& diagnostic, const Sources& sources = {});
    void show(Stream stream, std::string_view lines);

    // The terminal has echoed the end of a line that was typed.
    void line_was_typed();

private:
    void send(Stream stream, std::string_view bytes);
    [[nodiscard]] bool ends_open_line(Stream stream);
    bool& is_mid_line(Stream stream) { return mid_line_[stream == Stream::Error && !joined_ ? 1 : 0]; }

    StopRequest& stop_;
    bool joined_;
    std::string held_;
    std::array<bool, 2> mid_line_{};
    bool ctrl_c_line_ended_ = false;
};

}  // namespace damips::cli
