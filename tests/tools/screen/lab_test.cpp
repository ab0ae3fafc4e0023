// Digital Lab Sim and the display terminal under the real damips. Codes and addresses are from MARS 4.5's help texts.

#include <array>

#include "tests/tools/cli/workspace.hpp"
#include "tests/tools/screen/picture.hpp"

namespace damips {
namespace {

constexpr std::uint32_t lit = 0xff3020;

// Sweeps the rows, and leaves the code or 0 in $a0.
const std::string sweep = R"(
        li    $t0, 1
row:    or    $t1, $t0, $s1
        sb    $t1, 0xffff0012
        lbu   $a0, 0xffff0014
        bnez  $a0, swept
        sll   $t0, $t0, 1
        blt   $t0, 16, row
swept:
)";
const std::string prints_code = "li $v0, 1\nsyscall\nli $a0, ' '\nli $v0, 11\nsyscall\n";

// Takes a key only after a sweep that found none.
const std::string polls =
    "again:" + sweep + "move $t2, $s0\nmove $s0, $a0\nbnez $t2, again\nbeqz $a0, again\n" + prints_code + "b again\n";

std::string interrupted(const std::string& idle) {
    return "li $s1, 0x80\nsb $s1, 0xffff0012\nidle: " + idle + "\nb idle\n.ktext 0x80000180\n" +
           "move $k1, $at\nmove $s2, $v0\nmove $s3, $a0\nmfc0 $k0, $13\nbne $k0, 0x800, leave\n" + sweep + prints_code +
           "leave: move $v0, $s2\nmove $a0, $s3\nmove $at, $k1\neret\n";
}

std::string codes(std::initializer_list<int> values) {
    std::string text;
    for (const int value : values) text += std::to_string(value) + " ";
    return text;
}

ProcessResult play(const Workspace& folder, const std::string& script) {
    folder.write("script", script);
    return folder.damips({"run", "p.s", "--display-script", "script", "--max-steps", "50M"});
}

}  // namespace

TEST_CASE("each key of the keypad arrives once with its code, by polling or by interrupt") {
    const Workspace folder(
        GENERATE(as<std::string>(), polls, interrupted(""), interrupted("li $v0, 32\nli $a0, 300\nsyscall")));
    const std::string all =
        codes({0x11, 0x21, 0x41, 0x81, 0x12, 0x22, 0x42, 0x82, 0x14, 0x24, 0x44, 0x84, 0x18, 0x28, 0x48, 0x88, 0x88});
    const ProcessResult typed = play(folder, "type 0123456789abcdexfF\n");
    CHECK(typed.status == 0);
    CHECK(typed.out == all);
    CHECK(play(folder, "click 312 72\nclick 10 10\nclick 312 72\nclick 216 168\n").out == codes({0x42, 0x42, 0x18}));
}

TEST_CASE("a handler that skips an instruction does not break an idle loop") {
    const Workspace folder("li $t0, 0x80\nsb $t0, 0xffff0012\nidle: nop\nnop\nj idle\n.ktext 0x80000180\nli $a0, 1\n" +
                           prints_code + "mfc0 $k0, $14\naddiu $k0, $k0, 4\nmtc0 $k0, $14\neret\n");
    CHECK(play(folder, "type 123456\n").out == "1 1 1 1 1 1 ");
}

TEST_CASE("without a screen, the keypad reads standard input") {
    const Workspace folder(polls);
    CHECK(folder.damips({"run", "p.s", "--max-steps", "100K"}, "77 c\n").out == codes({0x82, 0x82, 0x18}));
}

TEST_CASE("a key is down for as long as the mouse holds it") {
    const Workspace folder(polls);
    CHECK(play(folder, "press 264 72\nwait 900\nscreenshot a.png\nrelease 0 0\nscreenshot b.png\n").out ==
          codes({0x22}));
    const Picture down(folder.read("a.png"));
    const Picture up(folder.read("b.png"));
    CHECK(down.at(246, 54) != down.at(198, 54));
    CHECK(up.at(246, 54) == up.at(198, 54));
}

TEST_CASE("keys that the keypad lacks go to the keyboard") {
    const Workspace folder("again:" + sweep + "lw $t0, 0xffff0000\nbeqz $t0, again\nlw $a0, 0xffff0004\n" +
                           prints_code + "b again\n");
    CHECK(play(folder, "type x1y\nkey enter\n").out == codes({'x', 'y', '\n'}));
}

TEST_CASE("each bit lights its own segment of its own digit") {
    const std::array<std::pair<int, int>, 8> middles = {
        {{47, 37}, {75, 66}, {75, 125}, {47, 155}, {19, 125}, {19, 66}, {47, 96}, {90, 155}}};
    const int bit = GENERATE(range(0, 8));
    const Workspace folder("lui $t0, 0xffff\nli $t1, " + std::to_string(1 << bit) +
                           "\nsb $t1, 0x11($t0)\nnot $t1, $t1\nsb $t1, 0x10($t0)\n");
    REQUIRE(folder.damips({"run", "p.s", "--screenshot", "a.png"}).status == 0);
    const Picture picture(folder.read("a.png"));
    for (int segment = 0; segment < 8; ++segment) {
        const auto [x, y] = middles.at(segment);
        CHECK((picture.at(x, y) == lit) == (segment == bit));
        CHECK((picture.at(x + 92, y) == lit) == (segment != bit));
    }
}

TEST_CASE("without a window, the digits are told in words") {
    const std::string header = GENERATE("", "# display: 8x8\n");
    const Workspace folder(header +
                           ".data\nleft: .word 0xffff0011\n.text\nlw $t0, left\nli $t1, 0xe6\nsb $t1, ($t0)\n"
                           "li $t1, 0x09\nsb $t1, -1($t0)\n");
    CHECK_THAT(folder.damips({"run", "p.s"}).err, has_substring("`4.` on the left and segments `ad` on the right"));
}

// The counts are those of MARS 4.5 with the tool connected.
TEST_CASE("the counter interrupts when MARS's does") {
    std::string source = "li $t0, 0xffff0013\nsb $t0, ($t0)\n";
    for (int i = 0; i < 150; ++i) source += "addiu $a0, $a0, 1\n";
    const Workspace folder(source +
                           "sb $zero, ($t0)\n.ktext 0x80000180\nli $v0, 1\nsyscall\nmove $k0, $a0\nmfc0 $a0, $13\n"
                           "li $v0, 34\nsyscall\nli $a0, ' '\nli $v0, 11\nsyscall\nmove $a0, $k0\neret\n");
    CHECK(folder.damips({"run", "p.s"}).out == "290x00000400 590x00000400 890x00000400 1190x00000400 1490x00000400 ");
}

TEST_CASE("form feed clears the terminal and bell moves its cursor, except for SPIM") {
    const Workspace folder("main: li $t0, 12\nsw $t0, 0xffff000c\nli $t0, 0x02800307\nsw $t0, 0xffff000c\n" +
                           then_exits);
    CHECK(folder.damips({"run", "p.s"}).out == "\x1b[2J\x1b[H\x1b[4;41H");
    CHECK(folder.damips({"run", "p.s", "--dialect", "spim"}).out == "\f\a");
}

}  // namespace damips
