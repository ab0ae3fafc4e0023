#pragma once

#include <string>
#include <utility>

#include "emulator/machine/typed_input.hpp"

namespace damips {

// A console whose whole input is known in advance, and whose output is kept.
class ScriptedHost : public Host {
public:
    explicit ScriptedHost(std::string input = {}) : input_(std::move(input)) { input_.end(); }

    void write(Stream stream, std::string_view bytes) override {
        (stream == Stream::Output ? output_ : errors_) += bytes;
    }

    Input read_line(std::string& input) override { return input_.read_line(input); }

    bool has_input_ready() override { return true; }

    [[nodiscard]] const std::string& output() const { return output_; }
    [[nodiscard]] const std::string& errors() const { return errors_; }

private:
    TypedInput input_;
    std::string output_;
    std::string errors_;
};

}  // namespace damips
