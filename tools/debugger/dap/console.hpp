// The guest's host under an editor: output waits to become events, and input is what the user has typed so far.
#pragma once

#include <memory>
#include <string>
#include <utility>
#include <vector>

#include "emulator/machine/host.hpp"

namespace damips::dap {

class Console : public Host {
public:
    struct Printed {
        Stream stream;
        std::string text;
    };

    explicit Console(std::unique_ptr<Files> files) : files_(std::move(files)) {}

    void write(Stream stream, std::string_view bytes) override;
    Input read_line(std::string& input) override;
    bool has_input_ready() override { return consumed_ < input_.size() || input_ended_; }
    Files* files() override { return files_.get(); }

    void type(std::string_view text) { input_ += text; }
    void end_input() { input_ended_ = true; }
    [[nodiscard]] bool input_ended() const { return input_ended_; }

    // A character that is being printed a byte at a time is held back until it is whole, unless this is the `last`.
    std::vector<Printed> take_output(bool last);

private:
    std::unique_ptr<Files> files_;
    std::vector<Printed> printed_;
    std::string input_;
    std::size_t consumed_ = 0;
    bool input_ended_ = false;
};

}  // namespace damips::dap
