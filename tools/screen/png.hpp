#pragma once

#include <string>

#include "emulator/machine/devices/display.hpp"

namespace damips::display {

// The bytes of a PNG file, at the display's size in pixels.
std::string encode_png(const Bitmap& bitmap);

}  // namespace damips::display
