// A function that calls another without saving $ra returns into itself, and the explanation says so.
#include "emulator/machine/explain.hpp"
#include "tests/emulator/machine/guest.hpp"
#include "tests/support/catch.hpp"

namespace damips {
namespace {

std::string help_for(const std::string& after_call) {
    Guest guest(program_of("main: jal f\nnop\ng: jr $ra\nf: jal g\n" + after_call), "", {.max_steps = 1'000'000});
    const Stop stop = guest.machine.run();
    return explain(guest.machine, stop).help;
}

}  // namespace

TEST_CASE("an overwritten $ra is named as the cause of the loop that it makes") {
    CHECK_THAT(help_for("jr $ra"), has_substring("overwrote $ra"));
    CHECK_THAT(help_for("lw $s0, 0($sp)\naddi $sp, $sp, 4\njr $ra"), has_substring("overwrote $ra"));
    CHECK_THAT(help_for("spin: j spin\njr $ra"), has_substring("a loop that never ends"));
}

}  // namespace damips
