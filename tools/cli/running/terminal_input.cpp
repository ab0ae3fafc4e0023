#include "tools/cli/running/terminal_input.hpp"

#include <array>
#include <system_error>
#include <utility>

#include "emulator/text/encoding.hpp"
#include "tools/cli/files/files.hpp"
#include "tools/system/console.hpp"

namespace damips::cli {
namespace {

using namespace std::chrono_literals;

constexpr std::size_t input_block = 16U << 10;

// A guest that asks for a key this often within a millisecond has nothing else to do.
constexpr unsigned idle_polls = 500;

constexpr auto between_window_visits = 20ms;

// Notepad and PowerShell write one unasked. It is the guest's to read, but makes the first number read as 0.
void warn_of_byte_order_mark(std::string_view input, TerminalOutput& output) {
    const bool wide = is_utf16(input);
    if (!wide && size_of_marks(input) == 0) return;
    output.say(
        {.severity = Severity::Warning,
         .message =
             wide ? Message("input-utf-16", "the input seems to be UTF-16, and the program gets its bytes as they are")
                  : Message("input-byte-order-mark",
                            "the input starts with a byte-order mark, which the program gets as three bytes"),
         .help = "save the input as UTF-8 without a byte-order mark (BOM)"});
}

// SPIM too takes such a file for one long line.
void warn_of_carriage_returns(std::string_view input, TerminalOutput& output) {
    if (input.find('\r') >= input.size() - 1 || input.find('\n') != std::string_view::npos) return;
    output.say(
        {.severity = Severity::Warning,
         .message = {"input-carriage-returns",
                     "the input's lines end in a carriage return (CR) alone, so the program reads them as one line"},
         .help = "save the input with LF or CRLF line ends"});
}

}  // namespace

TerminalInput::TerminalInput(TerminalOutput& output, StopRequest& stop)
    : output_(output), stop_(stop), at_terminal_(system::input_is_terminal()) {}

Input TerminalInput::read_line(std::string& input) {
    for (;;) {
        const std::string_view held = std::string_view(held_).substr(consumed_);
        const std::size_t newline = held.find('\n');
        if (newline != std::string_view::npos) return hand_over(newline + 1, input);
        if (ended_ || held.size() >= input_block) return hand_over(held.size(), input);

        system::set_single_keys(false);
        output_.flush();
        if (stop_.made() || !await_input()) {
            stop_.pause_if_made();
            return Input::Waiting;
        }
        receive();
        if (at_terminal_ && held_.ends_with('\n')) output_.line_was_typed();
    }
}

bool TerminalInput::await_input() {
    if (!waits_) return system::wait_for_input(0ms);
    if (!keep_alive_) return system::wait_for_input();
    while (!system::wait_for_input(between_window_visits)) {
        stop_.window_closed = !keep_alive_();
        if (stop_.made()) return false;
    }
    return true;
}

// A request to close waits for the guest, since ending the session here would lose its history.
bool TerminalInput::await_command() {
    if (!keep_alive_) return system::wait_for_input();
    while (!system::wait_for_input(between_window_visits)) {
        if (system::interrupted()) return false;
        keep_alive_();
    }
    return true;
}

bool TerminalInput::has_input_ready() {
    return !at_terminal_ && (consumed_ < held_.size() || system::wait_for_input(0ms));
}

Input TerminalInput::poll_keys(std::string& input) {
    if (!at_terminal_) return read_line(input);
    if (consumed_ == held_.size() && !ended_) {
        system::set_single_keys(true);
        if (!key_is_ready()) return Input::Waiting;
        receive();
    }
    return hand_over(consumed_ < held_.size() ? 1 : 0, input);
}

// Looks at the terminal once a millisecond, and lets the processor rest while the guest only polls.
bool TerminalInput::key_is_ready() {
    const bool idle = ++polls_since_look_ >= idle_polls;
    if (!idle && std::chrono::steady_clock::now() - last_look_ < 1ms) return false;
    output_.flush();
    const bool ready = system::wait_for_input(idle ? 5ms : 0ms);
    last_look_ = std::chrono::steady_clock::now();
    polls_since_look_ = 0;
    stop_.pause_if_made();
    return ready;
}

void TerminalInput::receive() {
    held_.erase(0, std::exchange(consumed_, 0));
    std::array<char, input_block> block;
    try {
        const std::size_t size = system::read_input(block);
        held_.append(block.data(), size);
        ended_ = size == 0;
        if (std::exchange(began_, true) || at_terminal_) return;
        warn_of_byte_order_mark(held_, output_);
        warn_of_carriage_returns(held_, output_);
    } catch (const std::system_error& error) {
        stop_.failure = Failure(exit_status::cannot_read, "cannot read standard input: " + cause_of(error));
    }
}

Input TerminalInput::hand_over(std::size_t size, std::string& input) {
    input.append(held_, consumed_, size);
    consumed_ += size;
    if (size > 0) return Input::Ready;
    return ended_ ? Input::End : Input::Waiting;
}

}  // namespace damips::cli
