#pragma once

#include <string>
#include <utility>

#include "emulator/machine/host.hpp"

namespace damips {

// A console whose whole input is known in advance, and whose output is kept.
class ScriptedHost : public Host {
public:
    explicit ScriptedHost(std::string input = {}) : input_(std::move(input)) {}

    void write(Stream stream, std::string_view bytes) override {
        (stream == Stream::Output ? output_ : errors_) += bytes;
    }

    Input read_line(std::string& input) override {
        if (consumed_ == input_.size()) return Input::End;
        const std::size_t newline = input_.find('\n', consumed_);
        const std::size_t end = newline == std::string::npos ? input_.size() : newline + 1;
        input.append(input_, consumed_, end - consumed_);
        consumed_ = end;
        return Input::Ready;
    }

    bool has_input_ready() override { return true; }

    [[nodiscard]] const std::string& output() const { return output_; }
    [[nodiscard]] const std::string& errors() const { return errors_; }

private:
    std::string input_;
    std::size_t consumed_ = 0;
    std::string output_;
    std::string errors_;
};

}  // namespace damips
