// A PNG file as a decoder sees it.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

namespace damips {

struct Picture {
    explicit Picture(const std::string& png);

    // 0xRRGGBB.
    [[nodiscard]] std::uint32_t at(int x, int y) const { return pixels.at(y * width + x); }

    int width = 0;
    int height = 0;
    std::vector<std::uint32_t> pixels;
};

}  // namespace damips
