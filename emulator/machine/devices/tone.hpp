// How a MIDI note sounds, for any speaker: a few harmonics that fade at a rate which suits the instrument's family.
#pragma once

#include <array>

#include "emulator/machine/host.hpp"

namespace damips {

struct Tone {
    // A tone swells and ends over this long, so that it does not click.
    static constexpr double edge_seconds = 0.005;

    double hertz = 0;
    double seconds = 0;
    double fade_seconds = 0;            // In which it falls to 1/e.
    std::array<double, 4> harmonics{};  // Amplitudes, from the fundamental up. Full scale is 1.

    // Harmonics above `highest_hertz` are left out.
    [[nodiscard]] double sample(double time, double highest_hertz) const;
};

Tone tone_of(const MidiNote& note);

}  // namespace damips
