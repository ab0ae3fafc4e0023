// The display's settings, from options, our own comment, the header comments of MARS courses, or MARS's defaults,
// in that order for each value.
#pragma once

#include <string>
#include <vector>

#include "emulator/isa/program.hpp"
#include "emulator/machine/devices/display.hpp"
#include "emulator/text/diagnostic.hpp"

namespace damips::display {

constexpr Word longest_side = 4096;

// As the user typed them, or empty.
struct Overrides {
    std::string size{};  // Such as "640x480".
    std::string cell{};  // Such as "8x8" or "8".
    std::string base{};  // An address or a label.
};

struct FoundSettings {
    DisplaySettings settings{};
    bool stated = false;  // By an option or a comment.
    std::vector<Diagnostic> errors{};
};

FoundSettings find_settings(const Program& program, const Overrides& overrides = {}, const MemoryLimits& limits = {});

}  // namespace damips::display
