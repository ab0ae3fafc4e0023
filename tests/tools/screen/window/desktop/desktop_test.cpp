// The real window, under a real X server with real mouse and key events.

#include "tests/tools/screen/window/desktop/desktop.hpp"

#include "tests/support/catch.hpp"

namespace damips {
namespace {

constexpr std::uint32_t red = 0xff0000;
constexpr std::uint32_t blue = 0x0000ff;
constexpr std::uint32_t border = 0x181818;

const std::string run_guest = R"(exec "$0" run --display p.s)";

// Draws its one cell red. What follows is the rest of main.
const std::string draws_red =
    "# display: 8x8, cell 8x8, base screen\n.data\nscreen: .word 0\n.text\nmain: li $t0, 0xff0000\nsw $t0, screen\n";

}  // namespace

TEST_CASE("clicks find their cells at any size, and keys arrive") {
    if (!Desktop::available()) return;
    Desktop desktop;
    desktop.write("p.s", read_file(source_path("tests/tools/screen/window/paint.s")));
    desktop.start(run_guest);

    // Cells of 50 pixels, between borders of 100.
    desktop.resize(600, 300);
    REQUIRE(desktop.comes_to_show(99, 10, border));
    desktop.xdotool("mousemove 50 50 click 1 mousemove 249 50 click 1");
    REQUIRE(desktop.comes_to_show(200, 50, red));
    CHECK(desktop.colour_at(249, 99) == red);
    CHECK(desktop.colour_at(199, 50) == blue);
    CHECK(desktop.colour_at(250, 99) == blue);
    CHECK(desktop.colour_at(500, 10) == border);

    // Cells of 37.5 pixels, below a border of 100. A drag ends outside the window.
    desktop.resize(300, 425);
    REQUIRE(desktop.comes_to_show(150, 99, border));
    desktop.xdotool("mousemove 290 320 mousedown 3 mousemove 700 110 mouseup 3 mousemove 5 105");
    REQUIRE(desktop.comes_to_show(264, 289, red));
    CHECK(desktop.colour_at(260, 289) == blue);

    desktop.xdotool("key a shift+b exclam Return BackSpace Tab Escape Up Right");
    desktop.press_close_button();
    const ProcessResult result = desktop.finish();
    CHECK(result.out ==
          "3 1 2 1\n4 1 2 1\n3 3 7 5\n4 3 7 0\n"
          "1 97\n1 66\n1 33\n1 10\n1 8\n1 9\n1 27\n1 256\n1 259\n");
    CHECK(result.err.empty());
    CHECK(result.status == 7);
}

TEST_CASE("the window draws, resizes and closes whatever the guest is doing") {
    if (!Desktop::available()) return;
    const std::string rest = GENERATE("spin: b spin\n", "li $a0, 1000000\nli $v0, 32\nsyscall\nb main\n",
                                      "li $v0, 5\nsyscall\nb main\n", "li $t0, -1\nsw $t0, 0xffff003c\nb main\n");
    CAPTURE(rest);
    Desktop desktop;
    desktop.write("p.s", draws_red + rest);
    desktop.start("mkfifo silent; " + run_guest + " 0<>silent");
    desktop.resize(300, 100);
    CHECK(desktop.comes_to_show(50, 50, border));
    CHECK(desktop.comes_to_show(150, 50, red));
    desktop.press_close_button();
    const ProcessResult result = desktop.finish();
    CHECK(result.status == 0);
    CHECK(result.err.empty());
}

TEST_CASE("the window draws and resizes while the debugger waits for a command") {
    if (!Desktop::available()) return;
    Desktop desktop;
    desktop.write("p.s", draws_red + "stop: jr $ra\n");
    desktop.start(R"((echo until stop; until [ -e seen ]; do sleep 0.05; done) | "$0" debug --display p.s)");
    desktop.resize(300, 100);
    CHECK(desktop.comes_to_show(50, 50, border));
    CHECK(desktop.comes_to_show(150, 50, red));
    desktop.write("seen", "");
    CHECK(desktop.finish().status == 0);
}

TEST_CASE("a guest that takes the close event and carries on is stopped") {
    if (!Desktop::available()) return;
    Desktop desktop;
    desktop.write("p.s", draws_red + "lw $t0, 0xffff0024\nli $t0, -1\nsw $t0, 0xffff003c\nb main\n");
    desktop.start(run_guest);
    CHECK(desktop.comes_to_show(50, 50, red));
    desktop.press_close_button();
    CHECK(desktop.finish().status == 0);
}

TEST_CASE("Race's Exit button lights up under the mouse, and ends the game") {
    if (!Desktop::available()) return;
    Desktop desktop;
    desktop.start(R"(exec "$0" play race)");
    desktop.resize(640, 480);
    const auto credits_button = [&] { return desktop.colour_at(215, 367); };
    const auto exit_button = [&] { return desktop.colour_at(215, 423); };
    desktop.xdotool("mousemove 5 5 click 1");  // Past the intro.
    REQUIRE(
        eventually([&] { return exit_button() == credits_button() && exit_button() != desktop.colour_at(5, 423); }));
    desktop.xdotool("mousemove 320 423");
    CHECK(eventually([&] { return exit_button() != credits_button(); }));
    desktop.xdotool("click 1");
    const ProcessResult result = desktop.finish();
    CHECK(result.status == 0);
    CHECK(result.err.empty());
}

TEST_CASE("the last picture stays until the window is closed") {
    if (!Desktop::available()) return;
    Desktop desktop;
    desktop.write("p.s", draws_red + "li $a0, 3\nli $v0, 17\nsyscall\n");
    desktop.start(run_guest + " --dialect mars");
    CHECK(desktop.title_comes_to_hold("finished"));
    desktop.resize(300, 100);
    CHECK(desktop.comes_to_show(50, 50, border));
    CHECK(desktop.comes_to_show(150, 50, red));
    desktop.press_close_button();
    CHECK(desktop.finish().status == 3);
}

}  // namespace damips
