#include "emulator/machine/devices/tone.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace damips {
namespace {

struct Timbre {
    double fade_seconds;
    std::array<double, 4> harmonics;
};

constexpr double held = 30;

// General MIDI has eight instruments in each family.
constexpr std::array<Timbre, 16> families = {{
    {0.8, {1, 0.4, 0.2, 0.1}},    // Piano
    {0.4, {1, 0, 0, 0.3}},        // Chromatic percussion
    {held, {1, 0.6, 0.2, 0.4}},   // Organ
    {0.6, {1, 0.6, 0.3, 0.2}},    // Guitar
    {0.9, {1, 0.5, 0.1, 0}},      // Bass
    {held, {1, 0.5, 0.3, 0.25}},  // Strings
    {held, {1, 0.4, 0.3, 0.1}},   // Ensemble
    {held, {1, 0.8, 0.6, 0.4}},   // Brass
    {held, {1, 0.1, 0.6, 0.1}},   // Reed
    {held, {1, 0.1, 0.05, 0}},    // Pipe
    {held, {1, 0, 0.33, 0}},      // Synth lead
    {held, {1, 0.3, 0.1, 0}},     // Synth pad
    {1.5, {1, 0.2, 0.4, 0.2}},    // Synth effects
    {0.5, {1, 0.7, 0.5, 0.3}},    // Ethnic
    {0.12, {1, 0.3, 0.5, 0.2}},   // Percussive
    {0.25, {1, 0.8, 0.8, 0.8}},   // Sound effects
}};

// Leaves room for a chord.
constexpr double loudest = 0.15;

}  // namespace

double Tone::sample(double time, double highest_hertz) const {
    const double edge = std::clamp(std::min(time, seconds - time) / edge_seconds, 0.0, 1.0);
    double sum = 0;
    double frequency = 0;
    for (const double amplitude : harmonics) {
        frequency += hertz;
        if (frequency < highest_hertz) sum += amplitude * std::sin(2 * std::numbers::pi * frequency * time);
    }
    return sum * edge * std::exp(-time / fade_seconds);
}

Tone tone_of(const MidiNote& note) {
    const Timbre& timbre = families[note.instrument / 8U % families.size()];
    Tone tone{.hertz = 440 * std::exp2((note.pitch - 69) / 12.0),
              .seconds = note.milliseconds / 1000.0,
              .fade_seconds = timbre.fade_seconds,
              .harmonics = timbre.harmonics};
    for (double& amplitude : tone.harmonics) amplitude *= loudest * note.volume / 127;
    return tone;
}

}  // namespace damips
