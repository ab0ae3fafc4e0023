#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "emulator/machine/devices/display.hpp"

namespace damips::display {

// A bitmap that owns its cells.
struct Image {
    DisplaySettings settings{};
    std::vector<Word> cells{};

    [[nodiscard]] Bitmap bitmap() const { return {settings, cells}; }
};

// The bytes of a PNG file, at the display's size in pixels.
std::string encode_png(const Bitmap& bitmap);

// Any PNG of a size that a display can have, in the largest cells that keep every pixel. What is transparent is black.
std::optional<Image> decode_png(std::string_view bytes, std::string& problem);

}  // namespace damips::display
