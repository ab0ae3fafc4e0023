#include "tools/cli/running/console_host.hpp"

#include <fmt/core.h>

#include <array>

#include "emulator/machine/explain.hpp"
#include "tools/cli/files/confined_files.hpp"
#include "tools/cli/files/files.hpp"
#include "tools/cli/print.hpp"
#include "tools/system/console.hpp"

namespace damips::cli {
namespace {

using namespace std::chrono_literals;

constexpr std::size_t output_block = 64U << 10;
constexpr std::size_t input_block = 16U << 10;

// About ten milliseconds' work: output shows, and Ctrl-C acts, between slices.
constexpr std::uint64_t steps_per_slice = 4'000'000;

// A guest that asks for a key this often within a millisecond has nothing else to do.
constexpr unsigned idle_polls = 500;

constexpr auto between_window_visits = 20ms;

void report_interruption(const Machine& machine, ConsoleHost& console) {
    const Diagnostic place{.severity = Severity::Warning,
                           .span = machine.program().span_at(machine.pc()),
                           .message = fmt::format("interrupted here, after {} instructions", machine.steps())};
    console.say(place, machine.program().sources);
}

// Notepad and PowerShell write one unasked. It is the guest's to read, but makes the first number read as 0.
void warn_of_byte_order_mark(std::string_view input, ConsoleHost& console) {
    const bool wide = input.starts_with("\xff\xfe") || input.starts_with("\xfe\xff");
    if (!wide && !input.starts_with("\xef\xbb\xbf")) return;
    console.say({.severity = Severity::Warning,
                 .message = wide ? "the input seems to be UTF-16, and the program gets its bytes as they are"
                                 : "the input starts with a byte-order mark, which the program gets as three bytes",
                 .help = "save the input as UTF-8 without a byte-order mark (BOM)"});
}

}  // namespace

ConsoleHost::ConsoleHost(const ConsoleOptions& options)
    : at_terminal_(system::input_is_terminal()),
      interactive_(at_terminal_ && !options.repeatable),
      streams_joined_(system::streams_are_joined()) {
    if (options.files_folder.empty()) return;
    if (system::kind_of(options.files_folder) != system::FileKind::Folder) {
        throw Failure(exit_status::cannot_read, fmt::format("there is no folder `{}`", options.files_folder));
    }
    files_ = std::make_unique<ConfinedFiles>(options.files_folder, [this](const Diagnostic& warning) { say(warning); });
}

ConsoleHost::~ConsoleHost() {
    flush();
    system::set_single_keys(false);
}

void ConsoleHost::share_user_with(std::function<bool()> keep_alive) {
    keep_alive_ = std::move(keep_alive);
    interactive_ = true;
}

Stop ConsoleHost::run(Machine& machine) {
    return run(machine, [&](std::uint64_t budget) { return machine.run(budget); });
}

Stop ConsoleHost::run(Machine& machine, const std::function<Stop(std::uint64_t budget)>& engine) {
    system::catch_interruptions();
    running_ = &machine;
    Stop stop;
    while (stop.resumable() && !must_stop()) {
        stop = engine(steps_per_slice);
        flush();
    }
    running_ = nullptr;
    if (system::interrupted() && system::is_terminal(Stream::Error)) line_open_ = true;  // With an echoed ^C.
    system::set_single_keys(false);
    // Ctrl-C also ends the reader of our pipe, which is no news.
    if (failure_ && !system::interrupted()) {
        end_line();
        throw Failure(*failure_);
    }
    return window_closed_ && stop.resumable() ? Stop{.reason = StopReason::Exited} : stop;
}

bool ConsoleHost::must_stop() const { return failure_ || window_closed_ || system::interrupted(); }

// A slice that prints or sleeps can last far longer than one that computes.
void ConsoleHost::pause_if_stopping() {
    if (running_ != nullptr && must_stop()) running_->pause();
}

void ConsoleHost::write(Stream stream, std::string_view bytes) {
    if (stream == Stream::Output) {
        output_ += bytes;
        if (output_.size() < output_block) return;
    }
    flush();
    if (stream == Stream::Error) send(stream, bytes);
    pause_if_stopping();
}

void ConsoleHost::flush() {
    send(Stream::Output, output_);
    output_.clear();
}

// A failure waits for the end of the run, since it must not be thrown through the machine.
void ConsoleHost::send(Stream stream, std::string_view bytes) {
    if (bytes.empty() || failure_) return;
    try {
        print_to(stream, bytes);
        if (stream == Stream::Error || streams_joined_) line_open_ = bytes.back() != '\n';
    } catch (const Failure& failure) {
        failure_ = failure;
    }
}

void ConsoleHost::end_line() {
    flush();
    if (std::exchange(line_open_, false)) print_message("\n");
}

void ConsoleHost::say(std::string_view text) {
    end_line();
    print_message(text);
}

void ConsoleHost::say(const Diagnostic& diagnostic, const Sources& sources) {
    end_line();
    print_diagnostics({&diagnostic, 1}, sources);
}

Input ConsoleHost::read_line(std::string& input) {
    for (;;) {
        const std::string_view held = std::string_view(input_).substr(consumed_);
        const std::size_t newline = held.find('\n');
        if (newline != std::string_view::npos) return hand_over(newline + 1, input);
        if (input_ended_ || held.size() >= input_block) return hand_over(held.size(), input);

        system::set_single_keys(false);
        flush();
        if (must_stop() || !await_input()) {
            pause_if_stopping();
            return Input::Waiting;
        }
        receive();
        const bool echoed_newline = at_terminal_ && input_.ends_with('\n');
        if (echoed_newline && system::is_terminal(Stream::Error)) line_open_ = false;
    }
}

bool ConsoleHost::await_input() {
    if (!keep_alive_) return system::wait_for_input();
    while (!system::wait_for_input(between_window_visits)) {
        window_closed_ = !keep_alive_();
        if (must_stop()) return false;
    }
    return true;
}

// A request to close waits for the guest, since ending the session here would lose its history.
bool ConsoleHost::await_command() {
    if (!keep_alive_) return system::wait_for_input();
    while (!system::wait_for_input(between_window_visits)) {
        if (system::interrupted()) return false;
        keep_alive_();
    }
    return true;
}

bool ConsoleHost::has_input_ready() {
    return !at_terminal_ && (consumed_ < input_.size() || system::wait_for_input(0ms));
}

Input ConsoleHost::poll_keys(std::string& input) {
    if (!at_terminal_) return read_line(input);
    if (consumed_ == input_.size() && !input_ended_) {
        system::set_single_keys(true);
        if (!key_is_ready()) return Input::Waiting;
        receive();
    }
    return hand_over(consumed_ < input_.size() ? 1 : 0, input);
}

// Looks at the terminal once a millisecond, and lets the processor rest while the guest only polls.
bool ConsoleHost::key_is_ready() {
    const bool idle = ++polls_since_look_ >= idle_polls;
    if (!idle && std::chrono::steady_clock::now() - last_look_ < 1ms) return false;
    flush();
    const bool ready = system::wait_for_input(idle ? 5ms : 0ms);
    last_look_ = std::chrono::steady_clock::now();
    polls_since_look_ = 0;
    pause_if_stopping();
    return ready;
}

void ConsoleHost::receive() {
    input_.erase(0, std::exchange(consumed_, 0));
    std::array<char, input_block> block;
    try {
        const std::size_t size = system::read_input(block);
        input_.append(block.data(), size);
        input_ended_ = size == 0;
        if (!std::exchange(input_began_, true)) warn_of_byte_order_mark(input_, *this);
    } catch (const std::system_error& error) {
        failure_ = Failure(exit_status::cannot_read, "cannot read standard input: " + cause_of(error));
    }
}

Input ConsoleHost::hand_over(std::size_t size, std::string& input) {
    input.append(input_, consumed_, size);
    consumed_ += size;
    if (size > 0) return Input::Ready;
    return input_ended_ ? Input::End : Input::Waiting;
}

std::optional<std::uint64_t> ConsoleHost::real_time() {
    if (!interactive_) return std::nullopt;
    return std::chrono::system_clock::now().time_since_epoch() / 1ms;
}

void ConsoleHost::sleep(std::uint32_t milliseconds) {
    if (!interactive_) return;
    flush();
    system::sleep(std::chrono::milliseconds(milliseconds));
    pause_if_stopping();
}

std::uint64_t ConsoleHost::random_seed() {
    return interactive_ ? std::chrono::system_clock::now().time_since_epoch().count() : 0;
}

int report_stop(const Machine& machine, const Stop& stop, ConsoleHost& console) {
    if (stop.reason == StopReason::Exited) return stop.exit_status;
    if (stop.resumable()) {
        // Where a busy program was is the clue to an endless loop; leaving one at its prompt needs no comment.
        if (stop.reason == StopReason::Paused) report_interruption(machine, console);
        return exit_status::interrupted;
    }
    console.say(explain(machine, stop), machine.program().sources);
    const bool fault = stop.reason == StopReason::Fault && stop.fault.kind != FaultKind::HeapLimit;
    return fault ? exit_status::fault : exit_status::limit;
}

}  // namespace damips::cli
