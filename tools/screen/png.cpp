#include "tools/screen/png.hpp"

#include <new>
#include <vector>

#define STB_IMAGE_WRITE_IMPLEMENTATION
#define STB_IMAGE_WRITE_STATIC
#define STBI_WRITE_NO_STDIO
#include <stb_image_write.h>

namespace damips::display {

std::string encode_png(const Bitmap& bitmap) {
    constexpr int channels = 3;
    const DisplaySettings& settings = bitmap.settings;
    std::vector<std::uint8_t> pixels;
    pixels.reserve(std::size_t{settings.width} * settings.height * channels);
    for (Word y = 0; y < settings.height; ++y) {
        for (Word x = 0; x < settings.width; ++x) {
            const Word index = y / settings.cell_height * settings.columns() + x / settings.cell_width;
            const Word colour = index < bitmap.cells.size() ? bitmap.cells[index] : 0;
            for (const int shift : {16, 8, 0}) pixels.push_back(static_cast<std::uint8_t>(colour >> shift));
        }
    }
    std::string file;
    const auto append = [](void* target, void* bytes, int size) {
        static_cast<std::string*>(target)->append(static_cast<const char*>(bytes), size);
    };
    const auto width = static_cast<int>(settings.width);
    const auto height = static_cast<int>(settings.height);
    if (stbi_write_png_to_func(append, &file, width, height, channels, pixels.data(), 0) == 0) throw std::bad_alloc();
    return file;
}

}  // namespace damips::display
