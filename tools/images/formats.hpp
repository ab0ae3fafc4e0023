// The forms in which an assembled program can be written. A writer is a pure function, and a row of one table.
#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "emulator/isa/program.hpp"

namespace damips {

// A format with both writers is one file, unless a single segment is asked for.
struct ImageFormat {
    std::string_view name;
    std::string (*write_segment)(const Program&, SegmentKind) = nullptr;
    std::string (*write_program)(const Program&) = nullptr;
    bool loadable = true;   // For a machine, and not for a person.
    bool runnable = false;  // By damips run, so it needs the start-up code.

    [[nodiscard]] bool per_segment() const { return write_program == nullptr; }
};

std::span<const ImageFormat> image_formats();
const ImageFormat* find_image_format(std::string_view name);

struct Image {
    std::string suffix;  // For the file's name: ".text" and the like, or nothing for a whole program.
    std::string bytes;
};

// Text and data are there even when empty, so that they replace an older program's; kernel segments only when used.
// Throws ImageError for a program that the format cannot hold.
std::vector<Image> make_images(const Program& program, const ImageFormat& format);

}  // namespace damips
