// The model says which lines are refused. These tests say why, and cover the limits of the game's input buffer.

#include <algorithm>

#include "tests/games/dama/game.hpp"
#include "tests/support/catch.hpp"

namespace damips::dama {
namespace {

struct Refusal {
    std::string moves;  // Legal, and separated by spaces.
    std::string line;
    std::string reason;  // A telling part of it.
};

}  // namespace

TEST_CASE("each kind of invalid move gets its own reason") {
    const std::vector<Refusal> refusals{
        {"", "", "nessuna casella"},
        {"", std::string(77, ' ') + "B3A4", "80 caratteri"},
        {"", "B3", "manca la casella di arrivo"},
        {"", "H3I4", "da A a H"},
        {"", "B3A9", "da 1 a 8"},
        {"", "A4B5", "nessun pezzo sulla casella"},
        {"", "A6B5", "avversario"},
        {"", "B3B4", "diagonale"},
        {"", "B3E6", "una casella, o di due"},
        {"", "A2B3", "occupata"},
        {"", "B3D5", "nessun pezzo da catturare"},
        {"", "A2C4", "un tuo pezzo"},
        {"", "B3A4B5", "presa multipla"},
        {"B3A4 A6B5 ", "A4B3", "solo in avanti"},
        {"B3C4 E6D5 C4E6 A6B5 D3E4 D7F5D3 H3G4 C8D7 ", "E2C4A6C8E6", "diventa dama"},
    };
    for (Refusal refusal : refusals) {
        std::replace(refusal.moves.begin(), refusal.moves.end(), ' ', '\n');
        const std::string output = play(refusal.moves + refusal.line + '\n');
        const std::size_t message = output.find("Mossa non valida: ");
        INFO(refusal.line);
        REQUIRE(message != std::string::npos);
        CHECK_THAT(output.substr(message), has_substring(refusal.reason));
    }
}

TEST_CASE("a line of any length is one move, however it ends") {
    for (const std::size_t length : {79, 80, 81, 82, 83, 84, 162, 163, 164, 165, 100'000}) {
        for (const char* ending : {"", "\r", "\n", "\r\n", "\nH3G4\n", "\r\nH3G4\n"}) {
            const std::string input = std::string(length - 4, ' ') + "B3A4" + ending;
            Referee referee;
            referee.type_lines(input);
            CAPTURE(length, ending);
            require_same_replies(referee, play(input));
        }
    }
}

TEST_CASE("the game reads nothing after the winning move") {
    std::string input =
        "F3G4 G6H5 D3C4 C6B5 C2D3 F7G6 E2F3 E6F5 B3A4 B7C6 A2B3 C6D5 B1C2 D7E6 D3E4 G8F7 C2D3 C8D7 D1E2 D7C6 ";
    std::replace(input.begin(), input.end(), ' ', '\n');
    CHECK(play(input + "H1G2\nA8B7\n").ends_with("   A B C D E F G H\nVince il nero!\n"));
}

}  // namespace damips::dama
