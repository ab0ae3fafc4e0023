// What a test does with the display, and the picture that it expects.
#pragma once

#include <optional>
#include <string>

#include "tools/launch/display_settings.hpp"
#include "tools/screen/png.hpp"
#include "tools/screen/script.hpp"

namespace damips::grading {

struct PictureTolerance {
    std::uint64_t cells = 0;   // That may be wrong.
    double share = 0;          // Of all cells, that may be wrong.
    std::uint32_t colour = 0;  // By which red, green and blue may each be off.
};

struct ScreenTest {
    display::Overrides display{};
    std::optional<display::Script> script{};
    std::string picture_path{};               // In the folder. Empty if no picture is expected.
    std::optional<display::Image> picture{};  // Absent too while it is yet to be recorded.
    PictureTolerance tolerance{};
};

}  // namespace damips::grading
