#include "tools/cli/running/terminal_output.hpp"

#include <utility>

#include "tools/cli/advice.hpp"
#include "tools/cli/print.hpp"
#include "tools/system/console.hpp"

namespace damips::cli {
namespace {

constexpr std::size_t output_block = 64U << 10;

}  // namespace

bool StopRequest::made() const { return failure || window_closed || system::interrupted(); }

void StopRequest::pause_if_made() const {
    if (running != nullptr && made()) running->pause();
}

TerminalOutput::TerminalOutput(StopRequest& stop) : stop_(stop), joined_(system::streams_are_joined()) {}

void TerminalOutput::write(Stream stream, std::string_view bytes) {
    if (stream == Stream::Output) {
        held_ += bytes;
        if (held_.size() < output_block) return;
    }
    flush();
    if (stream == Stream::Error) send(stream, bytes);
    stop_.pause_if_made();
}

void TerminalOutput::flush() {
    send(Stream::Output, held_);
    held_.clear();
    if (!system::interrupted()) ctrl_c_line_ended_ = false;
}

void TerminalOutput::send(Stream stream, std::string_view bytes) {
    if (bytes.empty() || stop_.failure) return;
    try {
        print_to(stream, bytes);
        is_mid_line(stream) = bytes.back() != '\n';
    } catch (const Failure& failure) {
        stop_.failure = failure;
    }
}

// A terminal echoes Ctrl-C as ^C, which opens a line too.
bool TerminalOutput::ends_open_line(Stream stream) {
    flush();
    const bool echoed =
        system::interrupted() && system::is_terminal(stream) && !std::exchange(ctrl_c_line_ended_, true);
    return std::exchange(is_mid_line(stream), false) || echoed;
}

void TerminalOutput::say(std::string_view text) {
    if (ends_open_line(Stream::Error)) print_message("\n");
    print_message(text);
}

void TerminalOutput::say(const Diagnostic& diagnostic, const Sources& sources) {
    say(render(diagnostic, sources, rendering_for(Stream::Error)));
}

void TerminalOutput::show(Stream stream, std::string_view lines) {
    if (ends_open_line(stream)) print_to(stream, "\n");
    print_to(stream, lines);
}

void TerminalOutput::line_was_typed() {
    for (const Stream stream : {Stream::Output, Stream::Error}) {
        if (system::is_terminal(stream)) is_mid_line(stream) = false;
    }
}

}  // namespace damips::cli
