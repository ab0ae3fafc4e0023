// Random sequences of system calls 1 to 17, with awkward input, against `spim`.
#include <fmt/core.h>

#include "tests/peers/dice.hpp"
#include "tests/peers/spim.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/files.hpp"

namespace damips {
namespace {

constexpr std::string_view prologue = R"(
        .data
buffer: .space 16
        .word 0
one:    .asciiz "one.txt"
two:    .asciiz "two.txt"
absent: .asciiz "no/such.txt"
        .text
show:   move $a0, $v0
        li $v0, 1
        syscall
        li $a0, 1
        la $a1, buffer
        li $a2, 16
        li $v0, 15
        syscall
        li $a0, 10
        li $v0, 11
        syscall
        jr $ra
main:
)";

std::string call(int number) { return fmt::format("li $v0, {}\nsyscall\n", number); }

std::string print_real(bool is_double, std::uint64_t bits) {
    return fmt::format("li $t0, {:#x}\nmtc1 $t0, $f12\nli $t0, {:#x}\nmtc1 $t0, $f13\n{}", bits & 0xffffffff,
                       bits >> 32, call(is_double ? 3 : 2));
}

std::string transfer(int number, Word descriptor, Dice& dice) {
    return fmt::format("li $a0, {}\nla $a1, buffer\nli $a2, {}\n{}", descriptor, dice.below(17), call(number));
}

std::string open_file(Dice& dice) {
    const char* name = dice.pick({"one", "one", "two", "absent"});
    const int flags = dice.pick({0, 1, 2, 0x41, 0x42, 0xc1, 0x241, 0x441});
    return fmt::format("la $a0, {}\nli $a1, {}\nli $a2, 420\n{}", name, flags, call(13));
}

std::string any_call(Dice& dice) {
    const Word file = 3 + dice.below(3);
    const int number = dice.pick({1, 2, 3, 4, 5, 5, 6, 6, 7, 7, 8, 9, 11, 12, 13, 14, 15, 16});
    // clang-format off
    switch (number) {
        case 2:  return print_real(false, dice.single());
        case 3:  return print_real(true, dice.real_double());
        case 4:  return "la $a0, buffer\n" + call(4);
        case 6:  return call(6) + "mov.s $f12, $f0\n" + call(2);
        case 7:  return call(7) + "mov.d $f12, $f0\n" + call(3);
        case 8:  return fmt::format("la $a0, buffer\nli $a1, {}\n{}", dice.between(0, 16), call(8));
        case 9:  return fmt::format("li $a0, {}\n{}", dice.between(0, 99), call(9));
        case 13: return open_file(dice);
        case 14: return transfer(14, dice.pick<Word>({0, file, file}), dice);
        case 15: return transfer(15, dice.pick<Word>({1, file, file}), dice);
        case 16: return fmt::format("li $a0, {}\n{}", file, call(16));
        default: return fmt::format("li $a0, {:#x}\n{}", dice.integer(), call(number));
    }
    // clang-format on
}

// Shorter than the program reads, so that the end of input is met too.
std::string awkward_input(Dice& dice) {
    std::string input;
    for (int line = 0; line < 70; ++line) {
        input += dice.pick({"", "", "", " ", "\t ", "-", "+", "--"});
        input += dice.pick({"",        "0",          "7",          "010",        "0x1f",
                            "0x",      "2147483647", "2147483648", "4294967297", "99999999999999999999",
                            "1.5",     ".5",         "5.",         "1e3",        "1e",
                            "1e-45",   "1e39",       "1e999",      "4.9e-324",   "0x1.8p1",
                            "inf",     "Infinity",   "nan",        "abc",        "1,5",
                            "\xc3\xa9"});
        input += dice.pick({"\n", "\n", "\n", "\r\n", " 2\n", "f\n", "  \n", ""});
    }
    return input;
}

}  // namespace

TEST_CASE("system calls agree with SPIM") {
    if (!have_peer("spim")) return;
    const unsigned seed = GENERATE(range(0U, 20U));
    Dice dice(seed);
    std::string source(prologue);
    for (int i = 0; i < 200; ++i) source += any_call(dice) + "jal show\n";
    source += fmt::format("li $a0, {:#x}\n{}", dice.integer(), call(seed % 2 == 0 ? 10 : 17));
    const std::string input = awkward_input(dice);

    const TempDir our_folder;
    const TempDir their_folder;
    for (const TempDir* folder : {&our_folder, &their_folder}) {
        folder->write("calls.s", source);
        folder->write("one.txt", "a first line\nand the second, with no end");
    }
    const ProcessResult ours = run_damips({"run", "--dialect", "spim", "calls.s"}, input, {.cwd = our_folder.path()});
    const ProcessResult theirs = run_spim({"-file", "calls.s"}, input, {.cwd = their_folder.path()});

    std::size_t same = 0;
    while (same < ours.out.size() && same < theirs.out.size() && ours.out[same] == theirs.out[same]) ++same;
    const std::size_t from = same < 40 ? 0 : same - 40;
    INFO("seed " << seed << "\n" << ours.err << theirs.err);
    CHECK(ours.out.substr(from, 80) == theirs.out.substr(from, 80));
    CHECK(ours.status == theirs.status);
    CHECK(read_file(our_folder.path("one.txt")) == read_file(their_folder.path("one.txt")));
}

}  // namespace damips
