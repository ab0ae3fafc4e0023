// One change to each of the correct solutions: a harmless choice costs once, and a fault costs something.

#include <fmt/core.h>

#include <regex>

#include "tests/support/catch.hpp"
#include "tests/support/files.hpp"
#include "tests/tools/grader/dama_assignment/grading.hpp"

namespace damips::dama {
namespace {

using Names = std::vector<std::string>;

// A solution, and the places where it is edited. Each of those texts occurs once.
struct Solution {
    std::string path;
    std::string at_start;
    std::string at_end;
    std::string white_wins;
    std::string black_wins;

    [[nodiscard]] std::string source() const { return read_file(source_path(path)); }
};

const std::string others = "tests/tools/grader/dama_assignment/solutions/";
const Solution model{"asm/ARCHxx.s", "sb      $t0, rest_is_kept", "jal     play_game", "Vince il bianco!",
                     "Vince il nero!"};
const Solution english{others + "ARCHen.s", "jal     set_up", "over:   jal     say", "Winner: o", "Winner: x"};
const Solution italian{others + "ARCHit.s", "# 0 for White, 4 for Black", "srl     $a0, $s0, 2",
                       "HA VINTO IL GIOCATORE 1", "HA VINTO IL GIOCATORE 2"};
const std::vector<Solution> solutions{model, english, italian};

std::string edited(std::string source, const std::string& before, const std::string& after) {
    const std::size_t at = source.find(before);
    CAPTURE(before);
    REQUIRE(at != std::string::npos);
    REQUIRE(at == source.rfind(before));
    return source.replace(at, before.size(), after);
}

std::string inserted(const std::string& source, const std::string& place, const std::string& code) {
    return edited(source, place, place + '\n' + code + '\n') + "\n.data\nanswer: .space 40\n";
}

const std::string ask = "li $a0, '?'\n li $v0, 11\n syscall\n";
const std::string read_line = ask + "la $a0, answer\n li $a1, 40\n li $v0, 8\n syscall\n";
const std::string read_key = ask + "li $v0, 12\n syscall\n";
const std::string read_name = "name: " + read_line + "lb $t0, answer\n blt $t0, 'A', name\n";
const std::string menu = "menu: li $v0, 5\n syscall\n bne $v0, 1, menu\n";
const std::string play_again = "again: " + read_line + "lb $t0, answer\n bne $t0, 'n', again\n";

// Bonuses aside, it loses these and no others.
Result check_losses(const std::string& source, const Names& expected) {
    Result result = grade("ARCHxx.s", source);
    Names lost;
    for (const grading::Item& item : assignment().scheme.items) {
        if (!item.bonus && result.losses.contains(item.name)) lost.push_back(item.name);
    }
    INFO(result.feedback.substr(0, 1500));
    CHECK(lost == expected);
    return result;
}

std::string with_empty_squares(const std::string& source, const std::string& mark) {
    return edited(source, "lbu     $a0, board($t0)\n",
                  "lbu $a0, board($t0)\n bne $a0, ' ', taken\n li $a0, '" + mark + "'\ntaken:\n");
}

std::string with_numbers_on_the_right(const std::string& source) {
    return inserted(source, "bne     $t0, $t1, print_row_square",
                    "srl $a0, $t1, 3\n li $t2, '9'\n subu $a0, $t2, $a0\n syscall");
}

const std::string english_without_enter = "ble     $v0, 32, read_square";

std::string with_winners(const Solution& solution, const std::string& white, const std::string& black) {
    const std::string source = edited(solution.source(), solution.white_wins, "@white@");
    return edited(edited(source, solution.black_wins, black), "@white@", white);
}

}  // namespace

TEST_CASE("all that looks and manners can cost is 10 at most") {
    double points = 0;
    for (const grading::Item& item : assignment().scheme.items) {
        if (item.name == "frame" || item.name == "prompt" || item.name == "plain-input") points += item.points;
    }
    CHECK(points <= 10);
}

TEST_CASE("a start screen costs once") {
    const Names screens{read_line, read_line + read_line, read_line + read_line + read_line,
                        read_key,  read_name + read_line, menu + read_name + read_line};
    for (std::size_t i = 0; i < screens.size(); ++i) {
        for (const Solution& solution : {solutions[i % 3], solutions[(i + 1) % 3]}) {
            CAPTURE(solution.path, screens[i]);
            check_losses(inserted(solution.source(), solution.at_start, screens[i]), {"plain-input"});
        }
    }
}

TEST_CASE("the look of the board costs once") {
    const std::string unnumbered = edited(model.source(), "subu    $a0, $t2, $a0", "li $a0, ' '");
    const Names sources{
        with_empty_squares(model.source(), "."),
        with_empty_squares(model.source(), "-"),
        with_numbers_on_the_right(model.source()),
        with_numbers_on_the_right(with_empty_squares(unnumbered, "0")),
        inserted(model.source(), "jal     print_row", "la $a0, bar\n li $v0, 4\n syscall") +
            "bar: .asciiz \"  |-+-+-+-+-+-+-+-|\\n\"\n",
        edited(english.source(), "\"x o\"", "\"x_o\""),
        edited(edited(edited(english.source(), "\"x o\"", "\"x.o\""), "\"| \\n\"", "\"\\n\""), "$a0, 124", "$a0, 32"),
        edited(english.source(), "\"-----------------\\n\"", "\"  a b c d e f g h\\n#################\\n\""),
        edited(english.source(), "\"| \\n\"", "\"| 8\\n\""),
    };
    for (std::size_t i = 0; i < sources.size(); ++i) {
        CAPTURE(i);
        const Result result = check_losses(sources[i], {"frame"});
        CHECK(result.feedback.find("{{") == std::string::npos);
    }
}

TEST_CASE("a move that is read without its Enter costs once, and the leftover newline is named") {
    const std::string four_keys =
        "li $t0, 0\nkey: li $v0, 12\n syscall\n sb $v0, mossa($t0)\n addi $t0, $t0, 1\n"
        "blt $t0, 4, key\n li $t1, 10\n sb $t1, mossa+4\n";
    const std::string read_string = "li      $v0, 8\n        syscall\n";
    for (const std::string& source :
         {edited(english.source(), english_without_enter, ""), edited(italian.source(), read_string, four_keys)}) {
        CHECK_THAT(check_losses(source, {"plain-input"}).feedback, has_substring("leftover newline"));
    }
    check_losses(edited(italian.source(), read_string, four_keys + "li $v0, 12\n syscall\n"), {});
    // Only MARS takes .eqv, and there read_char takes a whole line and faults on an empty one.
    check_losses(edited(italian.source(), read_string, ".eqv KEYS 4\n" + four_keys), {"short-lines", "plain-input"});
}

TEST_CASE("a wait after the winner is named costs once") {
    for (const Solution& solution : solutions) {
        CAPTURE(solution.path);
        check_losses(inserted(solution.source(), solution.at_end, read_key + read_key), {"plain-input"});
        check_losses(inserted(solution.source(), solution.at_end, play_again), {"plain-input"});
    }
}

TEST_CASE("a command to quit is no victory") {
    const std::string endless = edited(model.source(), "beqz    $v0, play_game_lost", "");
    check_losses(edited(endless, "bltz    $v0, take_turn_return",
                        "addi $t0, $v0, -2\n movn $v0, $t0, $t0\n"
                        "bltz $v0, take_turn_return\n addi $v0, $v0, 2"),
                 {"short-lines", "black-wins", "white-wins", "winner-named"});
}

TEST_CASE("many harmless choices together cost once each") {
    std::string source = edited(edited(english.source(), english_without_enter, ""), "\"x o\"", "\"x.o\"");
    source = edited(inserted(source, english.at_start, read_line + read_line), "Mossa bianco: ", "White: ");
    source = edited(source, english.at_end, english.at_end + '\n' + read_key);
    CHECK(check_losses(source, {"frame", "prompt", "plain-input"}).score == 92);
}

TEST_CASE("a fault on a short line costs its test") {
    for (const std::string index : {"0", "1"}) {
        const auto fault_at_newline = [&](const std::string& buffer) {
            return fmt::format("lb $t0, {}+{}\n bne $t0, 10, long\n lw $t0, 0($zero)\nlong:", buffer, index);
        };
        check_losses(inserted(model.source(), "jal     read_line", fault_at_newline("line")), {"short-lines"});
        check_losses(edited(italian.source(), "jal     muovi", fault_at_newline("mossa") + " jal muovi"),
                     {"short-lines"});
    }
}

TEST_CASE("a program of jumps alone loses the points for functions") {
    for (const Solution& solution : solutions) {
        std::string source = solution.source();
        const std::regex call("jal +(\\w+)");
        for (int i = 0; std::regex_search(source, call); ++i) {
            const std::string back = "back" + std::to_string(i);
            source = std::regex_replace(source, call, fmt::format("la $$ra, {0}\n j $1\n{0}:", back),
                                        std::regex_constants::format_first_only);
        }
        const Losses losses = grade("ARCHxx.s", source).losses;
        CHECK(losses.contains("functions"));
        CHECK_FALSE(losses.contains("white-wins"));
    }
}

TEST_CASE("the wrong winner costs the victories, in any usual words") {
    const Names victories{"black-wins", "white-wins", "winner-named"};
    for (const Solution& solution : solutions) {
        check_losses(with_winners(solution, solution.black_wins, solution.white_wins), victories);
        check_losses(with_winners(solution, solution.white_wins, solution.white_wins), {"black-wins", "winner-named"});
    }
    const std::vector<std::pair<std::string, std::string>> wordings{
        {"White wins!", "Black wins!"},
        {"The winner is WHITE", "The winner is BLACK"},
        {"Player 1 (o) has won", "Player 2 (x) has won"},
        {"Complimenti, ha vinto il giocatore bianco.", "Complimenti, ha vinto il giocatore nero."},
        {"Vittoria dei bianchi", "Vittoria dei neri"},
        {"Il nero ha perso", "Il bianco ha perso"},
        {"Bianco vince! Nero perde.", "Nero vince! Bianco perde."},
        {"Vince il bianco\\nIl nero perde", "Vince il nero\\nIl bianco perde"},
        {"White wins\\nBlack's pieces are gone", "Black wins\\nWhite's pieces are gone"},
        {"Black has no pieces: White wins over Black", "White has no pieces: Black wins over White"},
        {"Il bianco ha vinto: il nero non ha pedine", "Il nero ha vinto: il bianco non ha pedine"},
    };
    for (const auto& wording : wordings) {
        INFO(wording.first);
        check_losses(with_winners(italian, wording.first, wording.second), {});
        check_losses(with_winners(italian, wording.second, wording.first), victories);
    }
}

}  // namespace damips::dama
