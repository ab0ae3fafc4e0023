// Frames, breakpoints that print or run commands, and many watchpoints.

#include <random>

#include "tests/tools/debugger/prompt/talk.hpp"
#include "tools/debugger/engine/watch_index.hpp"
#include "tools/debugger/prompt/commands.hpp"

namespace damips::debug {
namespace {

// Each call keeps its argument in $s0, and in the word at its $sp.
const std::string counts_down = R"(main: li $a0, 100
jal down
li $v0, 10
syscall
down: addiu $sp, $sp, -12
sw $ra, 8($sp)
sw $s0, 4($sp)
move $s0, $a0
sw $s0, 0($sp)
beqz $a0, bottom
addiu $a0, $a0, -1
jal down
bottom: lw $s0, 4($sp)
lw $ra, 8($sp)
addiu $sp, $sp, 12
jr $ra
)";

TEST_CASE("an outer frame has its own place, stack pointer and saved registers") {
    Talk talk(counts_down);
    CHECK_THAT(talk({"b bottom", "c", "up 3"}), has_substring("#3  0x") && has_substring("=>   12 jal down"));
    CHECK(talk({"p/d $s0"}) == "$s0 = 3\n");
    CHECK(talk({"down", "p/d 0($sp)"}) == "0($sp) = 2\n");
    CHECK_THAT(talk({"set $s0 = 1"}), has_substring("only in frame 0"));
    CHECK_THAT(talk({"frame 101"}), has_substring("main at p.s:2"));
    CHECK_THAT(talk({"up"}), has_substring("outermost"));
    CHECK_THAT(talk({"frame 102"}), has_substring("the outermost is 101"));
    CHECK(talk({"delete", "frame 4", "finish", "p/d $s0"}) == "$s0 = 5\n");
    CHECK_THAT(talk({"down"}), has_substring("innermost"));
}

TEST_CASE("a backtrace folds recursion, and still shows where it began") {
    const std::string shown = Talk(counts_down)({"b bottom", "c", "bt"});
    CHECK(std::count(shown.begin(), shown.end(), '\n') == 4);
    CHECK_THAT(shown, has_substring("#2 to #100 repeat") && has_substring("#101 0x00400028 in main at p.s:2"));
}

TEST_CASE("dprintf prints at each pass, and stops in neither direction") {
    Talk talk;
    const std::string shown = talk(
        {R"(dprintf square, "%d%% %#x %-3c|%.2s %.1f\n", $a0, $s1, 'A', title, 3 / 2.0)", "condition 1 $s1 > 1", "c"});
    CHECK(shown.starts_with("3% 0x3 A  |Su 1.5\n4% 0x2 A  |Su 1.5\nThe program exited"));
    CHECK(talk({"rc"}).starts_with("Start of the run"));
    for (const char* bad : {R"(printf "%n", 1)", R"(printf "%d")", R"(printf "x", 1)", R"(printf "%999d", 1)",
                            R"(printf "%s", 0)", "printf \"%"}) {
        CHECK(talk({bad}).starts_with("error: "));
    }
}

TEST_CASE("a breakpoint's commands run at each hit, up to the first that moves") {
    Talk talk;
    CHECK(talk({"b square", "commands", "silent", "p/d $a0", "continue", "echo never", "end", "c"})
              .starts_with("$a0 = 3\n$a0 = 4\n$a0 = 5\n$a0 = 50\nThe program exited"));
    CHECK_THAT(talk({"commands 1", "end", "run"}), has_substring("Breakpoint 1, in square"));
}

TEST_CASE("every prefix that named a command in the first release still names it") {
    const std::vector<std::string> released = {"run",
                                               "start",
                                               "continue",
                                               "step",
                                               "next",
                                               "stepi",
                                               "nexti",
                                               "finish",
                                               "until",
                                               "reverse-continue",
                                               "reverse-step",
                                               "reverse-next",
                                               "reverse-stepi",
                                               "reverse-nexti",
                                               "reverse-finish",
                                               "goto",
                                               "break",
                                               "tbreak",
                                               "watch",
                                               "rwatch",
                                               "awatch",
                                               "condition",
                                               "ignore",
                                               "delete",
                                               "enable",
                                               "disable",
                                               "check",
                                               "print",
                                               "x",
                                               "set",
                                               "display",
                                               "undisplay",
                                               "screenshot",
                                               "list",
                                               "disassemble",
                                               "backtrace",
                                               "frame",
                                               "info",
                                               "who",
                                               "help",
                                               "quit"};
    for (const std::string& name : released) {
        for (std::size_t size = 1; size <= name.size(); ++size) {
            const std::string prefix = name.substr(0, size);
            const auto fits = [&](const std::string& each) { return each.starts_with(prefix); };
            if (std::count_if(released.begin(), released.end(), fits) > 1) continue;
            CHECK(prompt::find_command(prefix).name == name);
        }
    }
    CHECK(prompt::find_command("u").name == "until");
    CHECK(prompt::find_command("d").name == "delete");
}

TEST_CASE("the index of watchpoints finds what a search of them all would") {
    std::mt19937 random(17);
    std::vector<Place> places;
    WatchIndex index;
    for (std::size_t i = 0; i < 100; ++i) {
        const auto size = static_cast<std::uint32_t>(1 + random() % (i % 10 == 0 ? 300 : 8));
        index.add(places.emplace_back(Place::at(static_cast<Address>(random() % 4000), size)), i);
    }
    index.sort();
    for (Address address = 0; address < 4400; ++address) {
        const auto size = static_cast<std::uint32_t>(1 + random() % 9);
        std::vector<std::size_t> expected;
        for (std::size_t i = 0; i < places.size(); ++i) {
            if (places[i].address < address + size && address < places[i].address + places[i].size)
                expected.push_back(i);
        }
        std::vector<std::size_t> found;
        index.find(address, size, found);
        std::sort(found.begin(), found.end());
        REQUIRE(found == expected);
    }
}

}  // namespace
}  // namespace damips::debug
