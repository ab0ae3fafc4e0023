#include <regex>

#include "tests/support/catch.hpp"
#include "tests/support/files.hpp"
#include "tests/support/process.hpp"

namespace damips {
namespace {

// main runs 4 instructions. down(2) runs 8, 8 and 2 of its own, in three calls.
const std::string source = R"(main:   li    $a0, 2
        jal   down
        li    $v0, 10
        syscall
down:   beqz  $a0, back
        addiu $sp, $sp, -4
        sw    $ra, 0($sp)
        addiu $a0, $a0, -1
        jal   down
        lw    $ra, 0($sp)
        addiu $sp, $sp, 4
back:   jr    $ra
)";

// With runs of spaces made single.
std::string report(const std::string& flag) {
    const TempDir folder;
    folder.write("a.s", source);
    const ProcessResult result = run_damips({"run", "--dialect", "mars", flag, "a.s"}, "", {.cwd = folder.path()});
    CHECK(result.status == 0);
    CHECK(result.out.empty());
    return std::regex_replace(result.err, std::regex(" +"), " ");
}

}  // namespace

TEST_CASE("--stats counts by kind") {
    CHECK(report("--stats") ==
          "instructions: 22\n arithmetic 8 36.4%\n loads 2 9.1%\n stores 2 9.1%\n branches 3 13.6%\n jumps 6 27.3%\n"
          " system 1 4.5%\nthe dialect is mars, because it was asked for\n");
}

TEST_CASE("--profile counts a recursive function's instructions once") {
    const std::string text = report("--profile");
    CHECK_THAT(text, has_substring(" 18 81.8% 18 3 down\n 4 18.2% 22 1 main\n"));
    CHECK_THAT(text, has_substring(" 3 13.6% a.s:5 down: beqz $a0, back\n"));
}

TEST_CASE("--trace shows each instruction and what it changed") {
    const std::string text = report("--trace");
    CHECK(std::count(text.begin(), text.end(), '\n') == 22);
    CHECK_THAT(text, has_substring(" 1 0x00400004 a.s:2 jal down $ra = 0x00400008\n"));
    CHECK_THAT(text, has_substring(" 4 0x00400018 a.s:7 sw $ra, 0($sp) [0x7fffeff8] = 0x00400008\n"));
}

}  // namespace damips
