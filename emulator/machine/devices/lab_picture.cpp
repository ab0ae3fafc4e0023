#include "emulator/machine/devices/lab_picture.hpp"

#include <algorithm>
#include <string_view>

#include "emulator/machine/hardware.hpp"
#include "emulator/machine/machine.hpp"

namespace damips {
namespace {

struct Box {
    Word x;
    Word y;
    Word width;
    Word height;
};

constexpr Word board_colour = 0x181818;
constexpr Word lit_colour = 0xff3020;
constexpr Word unlit_colour = 0x303030;
constexpr Word key_colour = 0xe8e8e8;
constexpr Word key_down_colour = 0x40d060;

constexpr Word digit_width = 92;
constexpr Word keypad_left = 192;
constexpr Word key_side = 48;
constexpr Word key_margin = 3;

// Segments a to g and the point, in the order of their bits.
constexpr std::array<Box, 8> segment_boxes = {{{24, 32, 46, 10},
                                               {70, 43, 10, 47},
                                               {70, 102, 10, 47},
                                               {24, 150, 46, 10},
                                               {14, 102, 10, 47},
                                               {14, 43, 10, 47},
                                               {24, 91, 46, 10},
                                               {85, 150, 10, 10}}};

// Five columns for each key's label, with the top row in bit 0.
constexpr Word label_dot = 3;
constexpr std::array<std::array<std::uint8_t, 5>, 16> labels = {{
    {0x3e, 0x41, 0x41, 0x41, 0x3e},
    {0x00, 0x42, 0x7f, 0x40, 0x00},
    {0x62, 0x51, 0x49, 0x49, 0x46},
    {0x22, 0x41, 0x49, 0x49, 0x36},
    {0x18, 0x14, 0x12, 0x7f, 0x10},
    {0x27, 0x45, 0x45, 0x45, 0x39},
    {0x3e, 0x49, 0x49, 0x49, 0x30},
    {0x01, 0x01, 0x71, 0x0d, 0x03},
    {0x36, 0x49, 0x49, 0x49, 0x36},
    {0x06, 0x49, 0x49, 0x49, 0x3e},
    {0x7e, 0x09, 0x09, 0x09, 0x7e},
    {0x7f, 0x49, 0x49, 0x49, 0x36},
    {0x3e, 0x41, 0x41, 0x41, 0x22},
    {0x7f, 0x41, 0x41, 0x41, 0x3e},
    {0x7f, 0x49, 0x49, 0x49, 0x41},
    {0x7f, 0x09, 0x09, 0x09, 0x01},
}};

void fill(std::vector<Word>& cells, Box box, Word colour) {
    for (Word y = box.y; y < box.y + box.height; ++y) {
        std::fill_n(&cells[y * lab_display.width + box.x], box.width, colour);
    }
}

void draw_digit(std::vector<Word>& cells, Word left, unsigned segments) {
    for (Box box : segment_boxes) {
        box.x += left;
        fill(cells, box, (segments & 1) != 0 ? lit_colour : unlit_colour);
        segments >>= 1;
    }
}

void draw_key(std::vector<Word>& cells, Word number, bool down) {
    const Word left = keypad_left + number % 4 * key_side;
    const Word top = number / 4 * key_side;
    constexpr Word side = key_side - 2 * key_margin;
    fill(cells, {left + key_margin, top + key_margin, side, side}, down ? key_down_colour : key_colour);
    const Word label_left = left + (key_side - 5 * label_dot) / 2;
    const Word label_top = top + (key_side - 7 * label_dot) / 2;
    for (Word column = 0; column < 5; ++column) {
        for (Word row = 0; row < 7; ++row) {
            if ((labels[number][column] >> row & 1) == 0) continue;
            fill(cells, {label_left + column * label_dot, label_top + row * label_dot, label_dot, label_dot},
                 board_colour);
        }
    }
}

std::string describe_digit(unsigned segments) {
    // 7 and 9 are each drawn in two ways.
    constexpr std::string_view shapes = "\x3f\x06\x5b\x4f\x66\x6d\x7d\x07\x7f\x6f\x77\x7c\x39\x5e\x79\x71\x27\x67\x40";
    constexpr std::string_view characters = "0123456789AbCdEF79-";
    if (segments == 0) return "nothing";
    const std::string point = (segments & 0x80) != 0 ? "." : "";
    if (segments == 0x80) return "`.`";
    if (const std::size_t found = shapes.find(static_cast<char>(segments & 0x7f)); found != std::string_view::npos) {
        return "`" + (characters[found] + point) + "`";
    }
    std::string letters;
    for (unsigned bit = 0; bit < 7; ++bit) {
        if ((segments >> bit & 1) != 0) letters += static_cast<char>('a' + bit);
    }
    return (letters.size() == 1 ? "segment `" : "segments `") + letters + point + "`";
}

}  // namespace

Bitmap draw_lab(const LabFace& face, LabPicture& picture) {
    const bool fresh = picture.cells.empty();
    if (fresh) picture.cells.assign(std::size_t{lab_display.width} * lab_display.height, board_colour);
    for (Word digit = 0; digit < 2; ++digit) {
        if (fresh || face.digits[digit] != picture.face.digits[digit]) {
            draw_digit(picture.cells, digit * digit_width, face.digits[digit]);
        }
    }
    if (fresh || face.key != picture.face.key) {
        for (Word number = 0; number < labels.size(); ++number) draw_key(picture.cells, number, face.key == number);
    }
    picture.face = face;
    return {lab_display, picture.cells};
}

std::optional<std::uint8_t> lab_key_at(Word x, Word y) {
    if (x < keypad_left || x >= lab_display.width || y >= lab_display.height) return std::nullopt;
    return static_cast<std::uint8_t>(y / key_side * 4 + (x - keypad_left) / key_side);
}

std::optional<std::string> describe_lab_digits(const Machine& machine) {
    const auto [left, right] = machine.hardware().state.lab.face.digits;
    if (left == 0 && right == 0) return std::nullopt;
    return describe_digit(left) + " on the left and " + describe_digit(right) + " on the right";
}

}  // namespace damips
