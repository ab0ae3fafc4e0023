#include "tools/screen/window/layout.hpp"

#include <algorithm>
#include <cstdint>

namespace damips::window {
namespace {

constexpr Size comfortable{1280, 960};

int scaled(int value, int times, int over) { return static_cast<int>(std::int64_t{value} * times / over); }

// The cell under the middle of a pixel, which is the one that the pixel shows.
int cell_along(int offset, int length, int cells) {
    return scaled(2 * std::clamp(offset, 0, length - 1) + 1, cells, 2 * length);
}

}  // namespace

bool Area::contains(Point point) const {
    return point.x >= corner.x && point.x < corner.x + size.width && point.y >= corner.y &&
           point.y < corner.y + size.height;
}

Area letterbox(Size picture, Size window) {
    const Size size{std::max(1, std::min(window.width, scaled(picture.width, window.height, picture.height))),
                    std::max(1, std::min(window.height, scaled(picture.height, window.width, picture.width)))};
    return {{(window.width - size.width) / 2, (window.height - size.height) / 2}, size};
}

Point cell_at(Point point, Area area, Size cells) {
    return {cell_along(point.x - area.corner.x, area.size.width, cells.width),
            cell_along(point.y - area.corner.y, area.size.height, cells.height)};
}

Size opening_size(Size picture, Size desktop) {
    const Size room{scaled(desktop.width, 19, 20), scaled(desktop.height, 19, 20)};  // The rest is for the frame.
    if (picture.width > room.width || picture.height > room.height) return letterbox(picture, room).size;
    const int times = std::max(1, std::min(std::min(room.width, comfortable.width) / picture.width,
                                           std::min(room.height, comfortable.height) / picture.height));
    return {picture.width * times, picture.height * times};
}

}  // namespace damips::window
