// Digital Lab Sim as a bitmap, which every screen can show, and in words.
#pragma once

#include <optional>
#include <string>

#include "emulator/machine/devices/display.hpp"
#include "emulator/machine/devices/lab.hpp"

namespace damips {

class Machine;

// The cells are not in guest memory, so the base is an address that no program uses.
constexpr DisplaySettings lab_display{.width = 384, .height = 192, .base = 0xfff00000};

// Draws the face into the picture, unless it is there already.
Bitmap draw_lab(const LabFace& face, LabPicture& picture);

std::optional<std::uint8_t> lab_key_at(Word x, Word y);

// Such as "`4` on the left and `2.` on the right". Nullopt while both are dark.
std::optional<std::string> describe_lab_digits(const Machine& machine);

}  // namespace damips
