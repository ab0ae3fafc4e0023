// The commands that a person gives to `damips debug`.
#pragma once

#include <optional>
#include <string>

#include "tools/system/line_editor.hpp"

namespace damips::cli {

class CommandReader {
public:
    CommandReader(system::Completer complete, system::Waiter wait);

    // Nullopt at the end of input. At a terminal, Ctrl-C only drops the line being typed.
    std::optional<std::string> next(const char* prompt_text);

    // For the arrow keys.
    void recall(const std::string& line) const;

private:
    std::optional<std::string> next_plain_line();
    void receive();

    system::Completer complete_;
    system::Waiter wait_;
    bool at_terminal_;
    bool editing_;
    std::string held_;
    bool first_line_ = true;
    bool ended_ = false;
};

}  // namespace damips::cli
