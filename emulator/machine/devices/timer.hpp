// Coprocessor 0's Count and Compare. Count follows the step count, so that every run of a program is the same.
#pragma once

#include <cstdint>

#include "emulator/isa/registers.hpp"

namespace damips {

class Timer {
public:
    // About what SPIM runs in one of its 10 ms ticks, and long enough for a loop to see every value.
    static constexpr std::uint64_t steps_per_tick = 16384;

    [[nodiscard]] Word count(std::uint64_t steps) const { return static_cast<Word>(steps / steps_per_tick) + offset_; }
    [[nodiscard]] Word compare() const { return compare_; }
    void set_count(Word value, std::uint64_t steps);
    void set_compare(Word value, std::uint64_t steps);

    // The step at which Count next becomes Compare.
    [[nodiscard]] std::uint64_t due() const { return due_; }

    // True once for each time that has happened.
    bool expire(std::uint64_t steps);

    bool operator==(const Timer&) const = default;

private:
    static constexpr std::uint64_t full_turn = std::uint64_t{1} << 32;

    void schedule(std::uint64_t steps);

    Word offset_ = 0;
    Word compare_ = 0;
    std::uint64_t due_ = full_turn * steps_per_tick;
};

}  // namespace damips
