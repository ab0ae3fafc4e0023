// The machine as one system call sees it. A call returns whether it completed; anything here that fails has already
// raised its fault or stopped the run, so the call only has to return false.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "emulator/machine/hardware.hpp"

namespace damips::calls {

// A repeatable run starts on 1 January 2020, and goes at about the speed of MARS.
constexpr std::uint64_t repeatable_epoch = 1577836800000;  // In milliseconds.
constexpr std::uint64_t steps_per_millisecond = 10000;

// What a read found. No text means the end of input.
struct Line {
    bool completed = false;
    std::optional<std::string_view> text{};
};

class Call {
public:
    Call(Hardware& hardware, Observer& observer) : hardware_(hardware), observer_(observer) {}

    [[nodiscard]] Hardware& hardware() const { return hardware_; }
    [[nodiscard]] Observer& observer() const { return observer_; }
    [[nodiscard]] Services& services() const { return hardware_.state.services; }
    [[nodiscard]] Dialect dialect() const { return hardware_.dialect; }
    [[nodiscard]] bool is_mars() const { return dialect() == Dialect::Mars; }

    Word get(Reg reg);
    std::int32_t get_signed(Reg reg) { return static_cast<std::int32_t>(get(reg)); }
    float get_float(Reg reg);
    double get_double(Reg reg);

    // These return true, so that a call can end with one.
    bool set(Reg reg, Word value);
    bool set_real(Reg reg, float value);
    bool set_real(Reg reg, double value);
    bool print(std::string_view text);

    // The string lasts until guest memory is next written.
    std::optional<std::string_view> string_at(Address address);
    std::optional<std::string> bytes_at(Address address, std::uint32_t size);
    bool check_writable(Address address, std::uint32_t size);
    bool store(Address address, std::string_view bytes);

    // Consumes at most `most` bytes of the current line. The text lasts until the next read.
    Line read(std::size_t most);

    // Consumes the rest of the current line, and gives it without its line end.
    Line read_whole_line();

    bool fail(FaultKind kind, Address address = 0, std::uint32_t size = 0);

    [[nodiscard]] std::uint64_t bytes_handled() const { return bytes_handled_; }

private:
    Hardware& hardware_;
    Observer& observer_;
    std::uint64_t bytes_handled_ = 0;
};

#define SYSTEM_CALL(number, name, summary) bool name(Call& call);
#include "emulator/machine/calls/calls.def"
#undef SYSTEM_CALL

// A line as MARS stores it in a buffer of `size` bytes: cut to fit, with a newline if there is room, and a NUL.
std::string mars_buffer_contents(std::string_view line, std::int32_t size);

}  // namespace damips::calls
