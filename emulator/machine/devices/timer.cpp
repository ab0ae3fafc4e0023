#include "emulator/machine/devices/timer.hpp"

namespace damips {

void Timer::set_count(Word value, std::uint64_t steps) {
    offset_ += value - count(steps);
    schedule(steps);
}

void Timer::set_compare(Word value, std::uint64_t steps) {
    compare_ = value;
    schedule(steps);
}

bool Timer::expire(std::uint64_t steps) {
    if (steps < due_) return false;
    schedule(steps);
    return true;
}

void Timer::schedule(std::uint64_t steps) {
    const Word ticks = compare_ - count(steps);
    due_ = (steps / steps_per_tick + (ticks == 0 ? full_turn : ticks)) * steps_per_tick;
}

}  // namespace damips
