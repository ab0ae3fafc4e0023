#include "tests/tools/screen/picture.hpp"

#include <stdexcept>

#define STB_IMAGE_IMPLEMENTATION
#define STBI_ONLY_PNG
#include <stb_image.h>

namespace damips {

Picture::Picture(const std::string& png) {
    stbi_uc* bytes = stbi_load_from_memory(reinterpret_cast<const stbi_uc*>(png.data()), static_cast<int>(png.size()),
                                           &width, &height, nullptr, 3);
    if (bytes == nullptr) throw std::runtime_error("not a PNG file");
    for (int i = 0; i < 3 * width * height; i += 3) pixels.push_back(bytes[i] << 16 | bytes[i + 1] << 8 | bytes[i + 2]);
    stbi_image_free(bytes);
}

}  // namespace damips
