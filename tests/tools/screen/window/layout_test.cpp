// The arithmetic of fitting a picture to a window.

#include "tools/screen/window/layout.hpp"

#include "tests/support/catch.hpp"

namespace damips::window {

TEST_CASE("a picture keeps its shape, in the middle of the window") {
    CHECK(letterbox({640, 480}, {1280, 960}) == Area{{0, 0}, {1280, 960}});
    CHECK(letterbox({640, 480}, {1000, 600}) == Area{{100, 0}, {800, 600}});
    CHECK(letterbox({640, 480}, {320, 1000}) == Area{{0, 380}, {320, 240}});
    CHECK(letterbox({4096, 1}, {10, 11}) == Area{{0, 5}, {10, 1}});
}

TEST_CASE("each cell takes an equal share of the mouse's way") {
    const Area area{{100, 0}, {800, 600}};
    CHECK(cell_at({100, 0}, area, {8, 6}) == Point{0, 0});
    CHECK(cell_at({199, 99}, area, {8, 6}) == Point{0, 0});
    CHECK(cell_at({200, 100}, area, {8, 6}) == Point{1, 1});
    CHECK(cell_at({899, 599}, area, {8, 6}) == Point{7, 5});
    CHECK(cell_at({-50, 9000}, area, {8, 6}) == Point{0, 5});
    CHECK(area.contains({100, 599}));
    CHECK_FALSE(area.contains({99, 0}));
    CHECK_FALSE(area.contains({900, 0}));
}

TEST_CASE("a window opens at a whole multiple that fits the desktop") {
    CHECK(opening_size({640, 480}, {1920, 1080}) == Size{1280, 960});
    CHECK(opening_size({640, 480}, {1366, 768}) == Size{640, 480});
    CHECK(opening_size({256, 256}, {3840, 2160}) == Size{768, 768});
    CHECK(opening_size({1024, 1024}, {3840, 2160}) == Size{1024, 1024});
    CHECK(opening_size({1024, 1024}, {1280, 800}) == Size{760, 760});
}

}  // namespace damips::window
