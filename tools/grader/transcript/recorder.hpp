#pragma once

#include "emulator/machine/host.hpp"
#include "tools/grader/transcript/console.hpp"

namespace damips {

// Stands between a machine and another host, and keeps the console. The guest sees what it will see in a test: whole
// lines, an end of input that lasts, and a repeatable clock and seed.
class RecordingHost final : public Host {
public:
    // With `shown_on`, all output is passed on to that one stream.
    explicit RecordingHost(Host& inner, std::optional<Stream> shown_on = {}) : inner_(inner), shown_on_(shown_on) {}

    void write(Stream stream, std::string_view bytes) override;
    Input read_line(std::string& input) override;
    Files* files() override { return inner_.files(); }
    void sleep(std::uint32_t milliseconds) override { inner_.sleep(milliseconds); }
    void exception_taken(const Fault& fault) override { inner_.exception_taken(fault); }

    [[nodiscard]] const Console& console() const { return console_; }

private:
    Host& inner_;
    std::optional<Stream> shown_on_;
    Console console_{Exchange{}};
    std::string partial_line_;
    bool ended_ = false;
};

}  // namespace damips
