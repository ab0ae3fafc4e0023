// The parts of a console that is held in memory.
#pragma once

#include <algorithm>
#include <string>
#include <string_view>
#include <utility>

#include "emulator/machine/host.hpp"

namespace damips {

class TypedInput final : public InputSource {
public:
    // A read of descriptor 0 takes many lines from a file, and one from a keyboard or a transcript.
    enum class Pace { File, Keyboard };

    explicit TypedInput(Pace pace = Pace::File) : pace_(pace) {}

    // Input that is all there from the start.
    explicit TypedInput(std::string text, Pace pace = Pace::File) : text_(std::move(text)), pace_(pace), ended_(true) {}

    void type(std::string_view text) { text_ += text; }

    // Until this, a read past the last whole line waits for more.
    void end() { ended_ = true; }
    [[nodiscard]] bool ended() const { return ended_; }

    Input read_line(std::string& input) override { return has_line() ? poll_keys(input) : Input::Waiting; }
    bool has_input_ready() override { return pace_ == Pace::File && has_line(); }

    Input poll_keys(std::string& input) override {
        const std::string_view rest = std::string_view(text_).substr(consumed_);
        if (rest.empty()) return ended_ ? Input::End : Input::Waiting;
        const std::size_t size = std::min(rest.find('\n'), rest.size() - 1) + 1;
        input += rest.substr(0, size);
        consumed_ += size;
        return Input::Ready;
    }

private:
    [[nodiscard]] bool has_line() const { return ended_ || text_.find('\n', consumed_) != std::string::npos; }

    std::string text_;
    std::size_t consumed_ = 0;
    Pace pace_;
    bool ended_ = false;
};

struct KeptOutput final : OutputSink {
    std::string output;
    std::string errors;

    void write(Stream stream, std::string_view bytes) override {
        (stream == Stream::Output ? output : errors) += bytes;
    }
};

}  // namespace damips
