#include <fmt/core.h>

#include <memory>
#include <numeric>

#include "tools/launch/display_settings.hpp"
#include "tools/screen/png.hpp"

#define STB_IMAGE_IMPLEMENTATION
#define STB_IMAGE_STATIC
#define STBI_ONLY_PNG
#define STBI_NO_STDIO
#define STBI_NO_LINEAR
#define STBI_NO_FAILURE_STRINGS
#include <stb_image.h>

namespace damips::display {
namespace {

constexpr int channels = 4;

Word colour_at(const stbi_uc* pixels, std::size_t index) {
    const stbi_uc* pixel = pixels + index * channels;
    const auto over_black = [&](int channel) { return Word{pixel[channel]} * pixel[3] / 255; };
    return over_black(0) << 16 | over_black(1) << 8 | over_black(2);
}

// Colours change only between cells, so a cell's side divides every place where they do.
Image in_cells(const stbi_uc* pixels, Word width, Word height) {
    Image image{{width, height, width, height}};
    DisplaySettings& settings = image.settings;
    const auto at = [&](Word x, Word y) { return colour_at(pixels, std::size_t{y} * width + x); };
    for (Word y = 0; y < height; ++y) {
        for (Word x = 0; x < width; ++x) {
            const Word colour = at(x, y);
            if (x % settings.cell_width != 0 && colour != at(x - 1, y))
                settings.cell_width = std::gcd(settings.cell_width, x);
            if (y % settings.cell_height != 0 && colour != at(x, y - 1))
                settings.cell_height = std::gcd(settings.cell_height, y);
        }
    }
    for (Word y = 0; y < height; y += settings.cell_height) {
        for (Word x = 0; x < width; x += settings.cell_width) image.cells.push_back(at(x, y));
    }
    return image;
}

}  // namespace

std::optional<Image> decode_png(std::string_view bytes, std::string& problem) {
    const auto* data = reinterpret_cast<const stbi_uc*>(bytes.data());
    const auto size = static_cast<int>(bytes.size());
    int width = 0;
    int height = 0;
    if (stbi_info_from_memory(data, size, &width, &height, nullptr) == 0) {
        problem = "it is not a PNG file";
        return std::nullopt;
    }
    if (static_cast<Word>(std::max(width, height)) > longest_side) {
        problem = fmt::format("it is {}x{} pixels, and a display's side is at most {}", width, height, longest_side);
        return std::nullopt;
    }
    const std::unique_ptr<stbi_uc, void (*)(void*)> pixels(
        stbi_load_from_memory(data, size, &width, &height, nullptr, channels), stbi_image_free);
    if (!pixels) {
        problem = "it is damaged";
        return std::nullopt;
    }
    return in_cells(pixels.get(), static_cast<Word>(width), static_cast<Word>(height));
}

}  // namespace damips::display
