// Settings and scripts, as people write them.

#include "tests/support/catch.hpp"
#include "tools/assembler/assemble.hpp"
#include "tools/launch/display_settings.hpp"
#include "tools/screen/script.hpp"

namespace damips::display {
namespace {

FoundSettings settings_in(const std::string& comments, const Overrides& overrides = {}) {
    const Assembly assembly =
        assemble({{"p.s", comments + "\n.data\n.byte 1\nodd: .byte 1\nscreen: .word 0\n.text\nmain: nop\n"}}, {});
    return find_settings(assembly.program, overrides);
}

}  // namespace

TEST_CASE("an option wins over our comment, which wins over a course's header") {
    const std::string header =
        "#  - Unit Width in Pixels:\t8\r\n## unit height = 4px\r\n# 3. Display width in pixels: 256 (or more)\r\n"
        "# Base Address for Display: 0x10008000($gp)\r\n";
    const std::string own = "# Display: 64 x 32, base screen\n";
    CHECK(settings_in(header).settings == DisplaySettings{256, 256, 8, 4, 0x10008000});
    CHECK(settings_in(header + own).settings == DisplaySettings{64, 32, 8, 4, 0x10010004});
    CHECK(settings_in(header + own, {.cell = "2", .base = "heap"}).settings ==
          DisplaySettings{64, 32, 2, 2, 0x10040000});
    CHECK(settings_in("# display: 0x0", {.size = "8x8"}).errors.empty());
}

TEST_CASE("a header may be in ordinary words") {
    const std::string header = GENERATE(
        "# unit width: 8,\n# unit height: 8,\n# display width: 256,\n# display height: 512,\n# base address: $gp",
        "# Open the bitmap tool\n#\n#  make the pixel size 8\n#  set width to 256, height to 512\n#  pick $gp as the "
        "base",
        "# Bitmap: 8x8 units on a 256 x 512 display, base address 0x10008000 ($gp)",
        "# Display: 256x512 pixels\n# Unit width and height = 8\n# Display address: 268468224",
        "# The screen is 256 wide and 512 high, with cells of 8 by 8.\n# Its base is gp.");
    CAPTURE(header);
    CHECK(settings_in(header).settings == DisplaySettings{256, 512, 8, 8, 0x10008000});
}

TEST_CASE("prose is not a setting") {
    const FoundSettings found = settings_in("# display: shows the board\n# Display: 1 if won\n# base address: 0x10\n");
    CHECK_FALSE(found.stated);
    CHECK(found.errors.empty());
    CHECK_FALSE(settings_in("# The screen has 8x8 tiles on a 256x256 pixel grid\n").stated);
    CHECK_FALSE(settings_in("# Sums a 64x64 matrix whose base address is 0x10010000\n").stated);
}

TEST_CASE("a bad setting is named") {
    const auto [comment, message] = GENERATE(table<std::string, std::string>({
        {"# display: 5000x10", "width is `5000`"},
        {"# display: 100x100, cell 8x8", "does not divide"},
        {"# display: 64x64, cell 0", "width is `0`"},
        {"# display: 64x64, colour 8", "`colour` is not a setting"},
        {"# display: 64x64, base scren", "did you mean `screen`?"},
        {"# display: 64x64, base odd", "not a multiple of 4"},
        {"# display: 64x64, base main", "does not fit"},
        {"# display: 512x256, base 0xffff0000", "has 65536 bytes"},
        {"# Unit width in pixels: TODO", "`TODO`"},
    }));
    const FoundSettings found = settings_in(comment);
    REQUIRE_FALSE(found.errors.empty());
    CHECK_THAT(found.errors[0].message.text + found.errors[0].help, has_substring(message));
}

TEST_CASE("a script may be saved and spaced in any usual way") {
    const Script script = parse_script({"s",
                                        "\xef\xbb\xbfversion 1\r\n\r\n# Note\r\n Click\t3\xc2\xa0"
                                        "4 # here\r\nkey #"},
                                       {});
    CHECK(script.errors.empty());
    REQUIRE(script.actions.size() == 2);
    CHECK(script.actions[0].events.at(2).y == 4);
    CHECK(script.actions[1].events.at(0).detail == '#');
}

TEST_CASE("a bad line of a script is named") {
    const auto [line, message] = GENERATE(table<std::string, std::string>({
        {"jump 1", "`jump` is not an action"},
        {"click 512 0", "a column, from 0 to 511"},
        {"move 1", "a row, from 0 to 255"},
        {"click 1 1 top", "`top` is not a button"},
        {"key f1", "`f1` is not a key"},
        {"type caf\xc3\xa9", "ASCII"},
        {"wait -1", "milliseconds"},
        {"wait 1 s", "more on this line"},
        {"screenshot game.s", ".png"},
        {"version 2", "version 1"},
    }));
    const Script script = parse_script({"s", line}, {});
    REQUIRE(script.errors.size() == 1);
    CHECK_THAT(script.errors[0].message.text, has_substring(message));
}

}  // namespace damips::display
