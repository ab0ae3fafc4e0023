// The guest's host under an editor: output waits to become events, and input is what the user has typed so far.
#pragma once

#include <memory>
#include <string>
#include <utility>
#include <vector>

#include "emulator/machine/typed_input.hpp"

namespace damips::dap {

class Console : public Host {
public:
    struct Printed {
        Stream stream;
        std::string text;
    };

    explicit Console(std::unique_ptr<Files> files) : files_(std::move(files)) {}

    void write(Stream stream, std::string_view bytes) override;
    Input read_line(std::string& line) override { return input_.read_line(line); }
    bool has_input_ready() override { return !input_.unread().empty() || input_.ended(); }
    Files* files() override { return files_.get(); }

    [[nodiscard]] TypedInput& input() { return input_; }

    // A character that is being printed a byte at a time is held back until it is whole, unless this is the `last`.
    std::vector<Printed> take_output(bool last);

private:
    std::unique_ptr<Files> files_;
    std::vector<Printed> printed_;
    TypedInput input_;
};

}  // namespace damips::dap
