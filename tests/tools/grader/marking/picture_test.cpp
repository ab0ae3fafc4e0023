#include "tests/support/files.hpp"
#include "tests/tools/grader/marking/helpers.hpp"
#include "tools/launch/source_tree.hpp"
#include "tools/screen/png.hpp"

namespace damips::grading {
namespace {

// 4x2 cells of 2x2 pixels, with the second one red.
const std::string red_dot =
    "# display: 8x4, cell 2x2, base $gp\nmain: li $t0, 0xff0000\nsw $t0, 0x10008004\nend: j end\n";

Assignment expecting(const std::string& keys, Word zoom = 2) {
    const display::Image image{{4 * zoom, 2 * zoom, zoom, zoom}, {0, 0xff0000, 0, 0, 0, 0, 0, 0}};
    return assignment_of("[[test]]\nexpect.screen = 'dot.png'\n" + keys,
                         {{"dot.png", display::encode_png(image.bitmap())}});
}

display::Image decoded(const std::string& png) {
    std::string problem;
    return display::decode_png(png, problem).value();
}

Word pixel(const display::Image& image, Word x, Word y) {
    const DisplaySettings& settings = image.settings;
    return image.cells.at(y / settings.cell_height * settings.columns() + x / settings.cell_width);
}

// The names of the items that a changed copy of a bundled assignment's solution fails.
std::vector<std::string> lost_by(const std::string& name, const std::string& from = "", const std::string& to = "") {
    const ParsedAssignment parsed = parse_assignment(bundled_assignment_folder(name), name);
    REQUIRE(parsed.ok());
    const std::string solution = read_file(source_path("tools/grader/assignments/" + name + "/solution.s"));
    const Marks marks = mark_source(parsed.assignment, replaced(solution, from, to));
    std::vector<std::string> lost;
    for (std::size_t i = 0; i < marks.items.size(); ++i) {
        if (!marks.items[i].passed) lost.push_back(parsed.assignment.scheme.items[i].name);
    }
    return lost;
}

using Names = std::vector<std::string>;

}  // namespace

TEST_CASE("the last frame must match the picture, at any scale") {
    for (const Word zoom : {1U, 2U, 5U}) CHECK(mark_source(expecting("", zoom), red_dot).score == 1);
    const ItemMark wrong = mark_source(expecting(""), replaced(red_dot, "8004", "8014")).items[0];
    CHECK(wrong.verdict == "wrong picture");
    check_has(wrong.feedback, "differs in 2 of its 4x2 cells");
    check_has(wrong.feedback, "column 1 of row 0 (address 0x10008004) is 0x000000, but should be 0xff0000");
    check_has(wrong.feedback, "    .#..      ....      .X..\n    ....      .#..      .X..\n");
    check_has(mark_source(expecting(""), replaced(red_dot, "0xff0000", "1")).items[0].feedback,
              "a.s:3: note: this line was the last");
    REQUIRE(wrong.pictures.size() == 3);
    CHECK(decoded(wrong.pictures[0].png).cells == std::vector<Word>{0, 0xff0000, 0, 0, 0, 0, 0, 0});
    CHECK(decoded(wrong.pictures[1].png).cells == std::vector<Word>{0, 0, 0, 0, 0, 0xff0000, 0, 0});
    CHECK(decoded(wrong.pictures[2].png).cells == std::vector<Word>{0xc0c0c0, 0xd00000, 0xc0c0c0, 0xc0c0c0});
    CHECK(mark_source(expecting(""), replaced(red_dot, "j end", "lw $t0, 1($zero)")).items[0].verdict == "fault");
}

TEST_CASE("a wrong cell that a helper drew names the helper's caller") {
    const std::string source =
        replaced(red_dot, "sw $t0, 0x10008004\n", "li $t0, 1\njal put\n") + "put: sw $t0, 0x10008004\njr $ra\n";
    check_has(mark_source(expecting(""), source).items[0].feedback, "a.s:4: note: called from here");
}

TEST_CASE("the commonest colour is shown as dots, wherever the drawing begins") {
    const display::Image image{{8, 4, 2, 2}, {0xff0000, 0, 0, 0, 0, 0, 0, 0}};
    const Assignment assignment =
        assignment_of("[[test]]\nexpect.screen = 'dot.png'\n", {{"dot.png", display::encode_png(image.bitmap())}});
    check_has(mark_source(assignment, red_dot).items[0].feedback, "    #...      .#..      XX..\n");
}

TEST_CASE("a tolerance excuses so many cells, or so much of a colour") {
    const std::string moved = replaced(red_dot, "8004", "8014");
    CHECK(mark_source(expecting("expect.screen_tolerance.cells = 2"), moved).score == 1);
    CHECK(mark_source(expecting("expect.screen_tolerance.cells = 1"), moved).score == 0);
    CHECK(mark_source(expecting("expect.screen_tolerance.share = 0.25"), moved).score == 1);
    CHECK(mark_source(expecting("expect.screen_tolerance.share = 0.24"), moved).score == 0);
    const std::string darker = replaced(red_dot, "0xff0000", "0xf00000");
    CHECK(mark_source(expecting("expect.screen_tolerance.colour = 15"), darker).score == 1);
    CHECK(mark_source(expecting("expect.screen_tolerance.colour = 14"), darker).score == 0);
}

TEST_CASE("the assignment's display wins over the header, and a call's blocks stay out of the bitmap") {
    const std::string headless = replaced(red_dot, "display:", "");
    check_has(mark_source(expecting(""), headless).items[0].feedback, "512x256 pixels in cells of 1x1, but");
    CHECK(mark_source(expecting("display = { size = '8x4', cell = 2, base = '$gp' }"), headless).score == 1);
    CHECK(mark_source(expecting("display.base = '$gp'"), replaced(red_dot, "$gp", "heap")).score == 1);
    const Assignment call = expecting(
        "call = 'f'\nregisters.a0 = 'red'\nmemory.red.words = 0xff0000\ndisplay = { size = '8x4', cell = 2 }\n"
        "expect.memory.red.words = 0xff0000");
    CHECK(mark_source(call, "f: lw $t0, 0($a0)\nsw $t0, 0x10010004\njr $ra").score == 1);
}

TEST_CASE("mistakes in a picture test are reported before marking") {
    const auto mistakes = [](const std::string& keys) {
        const ParsedAssignment parsed =
            parse_with("[[test]]\n" + keys, {{"a.png", "GIF89a"}, {"keys", "key a\njump\n"}});
        return render(parsed.diagnostics, parsed.sources);
    };
    check_has(mistakes("expect.screen = 'a.png'"), "it is not a PNG file");
    check_has(mistakes("expect.screen = 'b.png'"), "`damips record SOLUTION ASSIGNMENT` draws it");
    check_has(mistakes("expect.screen = '../b.png'"), "in the assignment's folder");
    check_has(mistakes("expect.screen = 'a.png'\nscript = 'keys'"), "keys:2:1: error: `jump` is not an action");
    check_has(mistakes("expect.screen = 'a.png'\ndisplay = { size = '10x10', cell = 3 }"), "does not divide");
}

TEST_CASE("the paint example expects what it describes, and broken copies lose the right tests") {
    const display::Image stroke = decoded(read_file(source_path("tools/grader/assignments/paint/pictures/stroke.png")));
    for (Word y = 0; y < 32; ++y) {
        for (Word x = 0; x < 32; ++x) {
            const bool trail =
                (y == 16 && x >= 16 && x <= 20) || (x == 20 && y >= 13 && y <= 16) || (x == 19 && y == 13);
            REQUIRE(pixel(stroke, 8 * x, 8 * y) == (x == 18 && y == 13 ? 0xffd000U : trail ? 0xffffffU : 0x203060U));
        }
    }
    CHECK(lost_by("paint").empty());
    CHECK(lost_by("paint", "BRUSH 0xffd000", "BRUSH 0xffd808").empty());
    CHECK(lost_by("paint", "bgeu    $t0, 32, show", "") == Names{"edge"});
    CHECK(lost_by("paint", "0x2020", "0x201f") == Names{"clear", "stroke", "edge"});
    CHECK(lost_by("paint", "$s2, 'w'", "$s2, 'W'") == Names{"stroke"});
}

TEST_CASE("broken copies of the lists example lose the right tests") {
    CHECK(lost_by("lists").empty());
    CHECK(lost_by("lists", "li      $a0, 12", "li      $a0, 64").empty());
    CHECK(lost_by("lists", "turned: sw      $t0, 4($a0)", "turned:") == Names{"reverse", "a list's life"});
    CHECK(lost_by("lists", "sw      $t2, 4($t0)", "sw $t2, 4($t0)\nbeqz $t2, counted\nmove $t0, $t2\ncounted:") ==
          Names{"remove"});
    CHECK(lost_by("lists", "blt ", "bgt ") == Names{"insert"});
}

}  // namespace damips::grading
