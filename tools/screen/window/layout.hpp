// Where a picture goes in a window of any size, and which of its cells is under the mouse.
#pragma once

namespace damips::window {

struct Size {
    int width = 0;
    int height = 0;

    bool operator==(const Size&) const = default;
};

struct Point {
    int x = 0;
    int y = 0;

    bool operator==(const Point&) const = default;
};

struct Area {
    Point corner;
    Size size;

    [[nodiscard]] bool contains(Point point) const;
    bool operator==(const Area&) const = default;
};

// The largest area of the picture's shape that fits, in the middle. It is never empty.
Area letterbox(Size picture, Size window);

// The nearest cell, for a point outside the area.
Point cell_at(Point point, Area area, Size cells);

// A whole multiple of the picture that is comfortable to look at, or less than the picture if the desktop is smaller.
Size opening_size(Size picture, Size desktop);

}  // namespace damips::window
