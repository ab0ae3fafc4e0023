// What games written for MARS rely on: settings that nobody states, MARS's pace, and its keyboard.

#include "tests/tools/cli/workspace.hpp"
#include "tests/tools/screen/picture.hpp"
#include "tools/assembler/assemble.hpp"
#include "tools/launch/display_choice.hpp"
#include "tools/launch/display_view.hpp"
#include "tools/launch/pace.hpp"

namespace damips {
namespace {

const std::string header = "# display: 64x64, cell 8, base 0x10008000\n";

// A blue ground with an upright red line.
std::string painter(Address base, Word columns, Word rows) {
    return fmt::format(
        "main: li $t0, {}\nli $t1, {}\nli $t2, 0xff\nli $t3, 0xff0000\n"
        "row: li $t4, {}\ncell: sw $t2, ($t0)\naddiu $t0, $t0, 4\naddi $t4, $t4, -1\nbnez $t4, cell\n"
        "sw $t3, -12($t0)\naddi $t1, $t1, -1\nbnez $t1, row\n{}",
        base, rows, columns, then_exits);
}

display::Choice choice_for(const std::string& source) {
    const Assembly assembly = assemble({{"p.s", source}}, {});
    return display::choose_settings(assembly.program, {}, {});
}

ProcessResult play(const Workspace& folder, const std::string& script, std::vector<std::string> options = {}) {
    folder.write("script", script);
    options.insert(options.begin(), {"run", "p.s", "--display-script", "script", "--max-steps", "20M"});
    return folder.damips(options);
}

}  // namespace

TEST_CASE("with no header, the base and the shape come from what the program draws") {
    const Address base = GENERATE(from_range(display::usual_bases));
    const auto [columns, rows] = GENERATE(table<Word, Word>({{32, 32}, {16, 32}, {128, 128}}));
    CAPTURE(base, columns);
    const display::Choice choice = choice_for(painter(base, columns, rows));
    CHECK(choice.draws);
    CHECK(choice.found.settings.base == base);
    CHECK(choice.found.settings.columns() == columns);
    CHECK(choice.found.settings.rows() == rows);
    REQUIRE(choice.warnings.size() == 1);
    CHECK(choice.warnings[0].message.id == "display-assumed");
}

TEST_CASE("filling an array is not drawing") {
    CHECK_FALSE(choice_for(".data\n.space 4096\n.text\n" + painter(0x10010000, 32, 32)).draws);
}

TEST_CASE("a header that is half understood is used, and its other half is pointed at") {
    const Workspace folder("# Bitmap display\n# units: 4x4\n# display: 128 by 128\n# base address: the second one\n" +
                           painter(0x10008000, 32, 32));
    const ProcessResult result = folder.damips({"run", "p.s", "--screenshot", "a.png"});
    CHECK_THAT(result.err, has_substring("p.s:4:3: warning: this line seems to set up the display"));
    CHECK_THAT(result.err, has_substring("assuming 128x128, cell 4x4, base 0x10008000"));
    CHECK(Picture(folder.read("a.png")).at(29 * 4, 127) == 0xff0000);
}

TEST_CASE("a script's wait counts instructions at the pace") {
    // Counts in the first cell, once in three instructions.
    const Workspace folder(header + "main: addiu $t0, $t0, 1\nsw $t0, ($gp)\nj main\n");
    using Words = std::vector<std::string>;
    const auto [options, speed] = GENERATE(table<Words, std::uint64_t>(
        {{Words(), mars_speed}, {Words{"--speed", "60K"}, 60'000}, {Words{"--speed", "max"}, 10'000'000}}));
    CHECK(play(folder, "wait 300\nscreenshot a.png\n", options).status == 0);
    const std::uint64_t count = Picture(folder.read("a.png")).at(0, 0);
    CHECK(count >= speed / 10 - 10);  // The start-up code takes a few instructions.
    CHECK(count <= speed / 10 * 105 / 100);
}

TEST_CASE("--speed takes a positive count or max") {
    const std::string value = GENERATE("0", "fast", "-1");
    CHECK_THAT(Workspace().damips({"run", "p.s", "--speed", value}).err, has_substring("instructions a second"));
}

TEST_CASE("the pace asks for the time that the steps should have taken, and a sleep buys no burst") {
    const Assembly assembly = assemble({{"p.s", "main: nop\nj main\n"}}, {});
    Machine machine(assembly.program, {});
    CHECK(Pace(assembly.program, false, {}).speed(machine) == unlimited);
    Pace pace(assembly.program, true, 1000);
    machine.run(500);
    CHECK(pace.delay(machine, 0) == 500);
    machine.run(500);
    CHECK(pace.delay(machine, 510) == 490);
    machine.run(500);
    CHECK(pace.delay(machine, 60'000) > 450);
}

TEST_CASE("a store of zero clears the key") {
    const Workspace folder(header +
                           "main: lw $a0, 0xffff0004\nbeqz $a0, main\nli $v0, 11\nsyscall\n"
                           "sw $zero, 0xffff0004\nj main\n");
    CHECK(play(folder, "type abb\n").out == "abb");
}

TEST_CASE("keys interrupt a sleeping program that never sets Status, on MARS's line") {
    const std::string dialect = GENERATE("auto", "spim", "mars");
    const Workspace folder(header +
                           ".globl main\nmain: li $t0, 2\nsw $t0, 0xffff0000\n"
                           "rest: li $a0, 500\nli $v0, 32\nsyscall\nj rest\n"
                           ".ktext 0x80000180\nmfc0 $k0, $13\nandi $k0, $k0, 0x100\nbeqz $k0, back\n"
                           "lui $k0, 0xffff\nlw $k0, 4($k0)\nsw $k0, ($gp)\naddiu $gp, $gp, 4\nback: eret\n");
    CHECK(play(folder, "type ab\nscreenshot a.png\n", {"--dialect", dialect}).status == 0);
    CHECK(Picture(folder.read("a.png")).at(0, 0) == 'a');
    CHECK(Picture(folder.read("a.png")).at(8, 0) == 'b');
}

}  // namespace damips
