#pragma once

#include "emulator/machine/host.hpp"
#include "tools/grader/transcript/console.hpp"

namespace damips {

// Stands between a machine and its host, and keeps the console. The guest sees what it will see in a test: whole
// lines, an end of input that lasts, and a repeatable clock and seed.
class Recorder final : private InputSource, private OutputSink, private Clock {
public:
    // With `shown_on`, all output is passed on to that one stream.
    explicit Recorder(Host inner, std::optional<Stream> shown_on = {})
        : inner_(std::move(inner)), shown_on_(shown_on) {}

    // The host for the machine.
    [[nodiscard]] Host host() {
        return {.input = this, .output = this, .clock = this, .files = inner_.files, .on_note = inner_.on_note};
    }

    [[nodiscard]] const Console& console() const { return console_; }

private:
    void write(Stream stream, std::string_view bytes) override;
    Input read_line(std::string& input) override;
    void sleep(std::uint32_t milliseconds) override { inner_.clock->sleep(milliseconds); }

    Host inner_;
    std::optional<Stream> shown_on_;
    Console console_{Exchange{}};
    std::string partial_line_;
    bool ended_ = false;
};

}  // namespace damips
