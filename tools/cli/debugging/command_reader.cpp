#include "tools/cli/debugging/command_reader.hpp"

#include <array>
#include <utility>

#include "emulator/text/encoding.hpp"
#include "tools/cli/files/files.hpp"
#include "tools/cli/print.hpp"
#include "tools/system/console.hpp"

namespace damips::cli {
namespace {

constexpr std::size_t most_held = 1U << 20;

}  // namespace

CommandReader::CommandReader(system::Completer complete, system::Waiter wait)
    : complete_(std::move(complete)),
      wait_(std::move(wait)),
      at_terminal_(system::input_is_terminal()),
      editing_(at_terminal_ && system::is_terminal(Stream::Output) && system::load_line_editor()) {}

std::optional<std::string> CommandReader::next(const char* prompt_text) {
    system::set_single_keys(false);
    for (system::forget_ctrl_c();;) {
        if (at_terminal_ && !editing_) print_message(prompt_text);
        auto line = editing_ ? system::edit_line(prompt_text, complete_, wait_) : next_plain_line();
        if (line || !at_terminal_) return line;
        print_message("\n");
        if (!system::forget_ctrl_c()) return std::nullopt;
    }
}

void CommandReader::recall(const std::string& line) const {
    if (editing_) system::add_to_history(line);
}

// Commands are obeyed as they come, except that UTF-16 is converted whole.
std::optional<std::string> CommandReader::next_plain_line() {
    while (!ended_ && (held_.find_first_of("\r\n") == std::string::npos || (first_line_ && may_be_utf16(held_)))) {
        if (!wait_()) return std::nullopt;
        receive();
    }
    if (std::exchange(first_line_, false)) held_ = decode_text(std::move(held_));
    if (held_.empty()) return std::nullopt;
    std::string line = held_.substr(0, held_.find_first_of("\r\n"));
    held_.erase(0, line.size() + 1);
    return line;
}

void CommandReader::receive() {
    if (held_.size() > most_held) {
        throw Failure(exit_status::usage, "standard input holds a command of over 1 MB",
                      "standard input is for commands; give the program's input with --input");
    }
    std::array<char, 4096> block;
    try {
        const std::size_t size = system::read_input(block);
        held_.append(block.data(), size);
        ended_ = size == 0;
    } catch (const std::system_error& error) {
        throw Failure(exit_status::cannot_read, "cannot read standard input: " + cause_of(error));
    }
}

}  // namespace damips::cli
