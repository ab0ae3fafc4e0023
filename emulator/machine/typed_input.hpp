// Console input that a host keeps in memory, and hands to the machine a line at a time.
#pragma once

#include <algorithm>
#include <string>
#include <string_view>
#include <utility>

#include "emulator/machine/host.hpp"

namespace damips {

class TypedInput {
public:
    explicit TypedInput(std::string text = {}) : text_(std::move(text)) {}

    void type(std::string_view text) { text_ += text; }
    // Until this, a read past the text waits for more.
    void end() { ended_ = true; }

    [[nodiscard]] bool ended() const { return ended_; }
    [[nodiscard]] std::string_view unread() const { return std::string_view(text_).substr(consumed_); }

    // As Host::read_line. A last line that has no newline yet is given as it is.
    Input read_line(std::string& input) {
        const std::string_view rest = unread();
        if (rest.empty()) return ended_ ? Input::End : Input::Waiting;
        const std::size_t size = std::min(rest.find('\n'), rest.size() - 1) + 1;
        input += rest.substr(0, size);
        consumed_ += size;
        return Input::Ready;
    }

private:
    std::string text_;
    std::size_t consumed_ = 0;
    bool ended_ = false;
};

}  // namespace damips
