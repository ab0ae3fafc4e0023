#include "tools/launch/pace.hpp"

#include <algorithm>

#include "tools/launch/display_words.hpp"

namespace damips {
namespace {

constexpr std::uint64_t slices_a_second = 200;
constexpr std::uint64_t fastest_step = 16 * mars_speed;

// A wait that overran is made up for, but time spent asleep or at a prompt must not buy a burst of speed.
constexpr double most_milliseconds_owed = 15;

}  // namespace

// A program that names the PRESENT register is not held back while it works on its first frame.
Pace::Pace(const Program& program, bool has_screen, Speed chosen)
    : expects_mars_(has_screen && !display::mentions(program, "0xffff0038")), chosen_(chosen) {}

std::uint64_t Pace::speed(const Machine& machine) const {
    return chosen_.value_or(expects_mars_ && !machine.presents_frames() ? mars_speed : unlimited);
}

void Pace::slow_down(const Machine& machine) {
    chosen_ = std::clamp<std::uint64_t>(speed(machine) / 2, 1, fastest_step);
}

void Pace::speed_up(const Machine& machine) {
    chosen_ = speed(machine) >= fastest_step ? unlimited : speed(machine) * 2;
}

std::uint64_t Pace::slice(const Machine& machine, std::uint64_t most) const {
    return std::clamp<std::uint64_t>(speed(machine) / slices_a_second, 1, most);
}

double Pace::delay(const Machine& machine, double now) {
    const std::uint64_t steps = machine.steps() - std::min(counted_, machine.steps());
    counted_ = machine.steps();
    if (speed(machine) == unlimited) return 0;
    due_ = std::max(due_, now - most_milliseconds_owed);
    due_ += static_cast<double>(steps) * 1000 / static_cast<double>(speed(machine));
    return std::max(due_ - now, 0.0);
}

}  // namespace damips
