// Holds a run to so many instructions a second. Programs written for MARS time themselves with delay loops, so with a
// display they need its pace. This only does the sums: the front end has the clock, and does the waiting.
#pragma once

#include <cstdint>
#include <optional>

#include "emulator/machine/machine.hpp"

namespace damips {

// In instructions a second, as docs/performance.md measures MARS 4.5. The guest's made-up clock has the same rate.
constexpr std::uint64_t mars_speed = 10'000'000;

// `unlimited` is as fast as can be. With none, the program and its display decide.
using Speed = std::optional<std::uint64_t>;

class Pace {
public:
    Pace(const Program& program, bool has_screen, Speed chosen);

    void choose(Speed speed) { chosen_ = speed; }

    // Halves or doubles the speed. The step above the fastest is `unlimited`.
    void slow_down(const Machine& machine);
    void speed_up(const Machine& machine);

    [[nodiscard]] std::uint64_t speed(const Machine& machine) const;

    // How many instructions to run before asking for the delay again.
    [[nodiscard]] std::uint64_t slice(const Machine& machine, std::uint64_t most) const;

    // The milliseconds to wait before going on. `now` is in milliseconds too, from any start.
    double delay(const Machine& machine, double now);

    // The steps up to here cost no time, as when a debugger has jumped over them.
    void skip(const Machine& machine) { counted_ = machine.steps(); }

private:
    bool expects_mars_;
    Speed chosen_;
    std::uint64_t counted_ = 0;
    double due_ = 0;
};

}  // namespace damips
