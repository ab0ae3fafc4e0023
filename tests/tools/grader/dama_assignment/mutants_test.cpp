// The model solution with one bug at a time. Each must lose the items that concern it, and no others.

#include <algorithm>

#include "tests/support/catch.hpp"
#include "tests/support/files.hpp"
#include "tests/tools/grader/dama_assignment/grading.hpp"

namespace damips::dama {
namespace {

struct Mutant {
    std::string bug;
    std::string before;  // Occurs once in the model solution, once runs of spaces are collapsed.
    std::string after;
    std::string verdict;
    std::vector<std::string> lost;    // Items or groups that must all have that verdict.
    std::vector<std::string> also{};  // Those that may be lost too, since they rely on the same rule.
};

std::string model_source() {
    // Spaces matter only in the data, which comes first.
    std::string source = read_file(source_path("asm/ARCHxx.s"));
    const auto text = source.begin() + static_cast<std::ptrdiff_t>(source.find(".text"));
    source.erase(std::unique(text, source.end(), [](char a, char b) { return a == ' ' && b == ' '; }), source.end());
    return source;
}

std::string edited(const std::string& before, const std::string& after) {
    std::string source = model_source();
    const std::size_t at = source.find(before);
    REQUIRE(at != std::string::npos);
    REQUIRE(at == source.rfind(before));
    return source.replace(at, before.size(), after);
}

std::string describe(const Losses& losses) {
    std::string text;
    for (const auto& [name, verdict] : losses) text.append(name).append(": ").append(verdict).append("\n");
    return text;
}

bool is_among(const grading::Item& item, const std::vector<std::string>& names) {
    return std::any_of(names.begin(), names.end(),
                       [&](const std::string& name) { return name == item.name || name == item.group || name == "*"; });
}

void check_mutants(const std::vector<Mutant>& mutants) {
    for (const Mutant& mutant : mutants) {
        INFO(mutant.bug);
        Losses losses = grade("ARCHxx.s", edited(mutant.before, mutant.after)).losses;
        Losses expected;
        for (const grading::Item& item : assignment().scheme.items) {
            if (is_among(item, mutant.lost)) {
                expected[item.name] = mutant.verdict;
            } else if (is_among(item, mutant.also)) {
                losses.erase(item.name);
            }
        }
        CHECK(expected.size() >= mutant.lost.size());
        CHECK(describe(losses) == describe(expected));
    }
}

const char* const wrong = "wrong output";
const char* const not_met = "not met";

}  // namespace

TEST_CASE("a change to what is free costs nothing") {
    const std::vector<std::pair<std::string, std::string>> edits{
        {"jal print_reason", "jal print_reason\n jal print_board"},
        {"jal print_reason", "jal print_board\n la $a0, why_row\n jal print_reason"},
        {"jal print_reason", "li $a0, '?'\n li $v0, 11\n syscall"},
        {"li $a0, 10 # LF", "li $a0, 13\n syscall\n li $a0, 10\n syscall"},
        {"li $t2, '8'\n subu $a0, $t2, $a0",
         "li $t2, '8'\n subu $t2, $t2, $a0\n li $a0, 9\n li $v0, 11\n syscall\n move $a0, $t2"},
        {"Mossa bianco: ", "Turno del giocatore 1 (o). Mossa bianco:\\n"},
        {"Mossa nero: ", ""},
        {"jal play_game", "li $a0, '!'\n li $v0, 11\n syscall\n jal play_game"},
        {"play_game_lost:", "play_game_lost: jal print_board"},
        {"jal read_line", "li $t0, 50000\nidle: addiu $t0, $t0, -1\n bnez $t0, idle\n jal read_line"},
        {".globl main", ".eqv EXIT 10"},
        {"Mossa non valida: ", "| 1 | ERRORE |"},
        {"Vince il nero!\\n", "Il bianco ha perso"},
        {"ori $t1, $t1, 0x20 # lower case", "addiu $t1, $t1, 0x20"},
    };
    for (const auto& edit : edits) {
        const Result result = grade("ARCHxx.s", edited(edit.first, edit.second));
        CAPTURE(edit.second, result.feedback);
        CHECK(result.losses.empty());
    }
}

TEST_CASE("a mistake in the display costs once") {
    check_mutants({
        {"a long top frame", "top_text:       .asciiz \"  -", "top_text: .asciiz \"  --", wrong, {"frame"}},
        {"a missing letter", "F G H\\n", "F G\\n", wrong, {"frame"}},
        {"no space after a row's number", "li $a0, ' '\n syscall", "", wrong, {"frame"}},
        {"a typo in the prompt", "Mossa bianco", "Mossa Bianco", wrong, {"prompt"}},
        {"White's prompt for both", "la $a2, black_prompt", "la $a2, white_prompt", wrong, {"prompt"}},
        {"a missing man", "board:          .ascii  \"x", "board: .ascii \" ", wrong, {"board", "Moves"}, {"*"}},
    });
}

TEST_CASE("a missing rule costs the test of that rule") {
    const std::string diagonal = "bne $t3, $t2, check_leg_return";
    const std::string forward = "beq $t0, $t3, check_leg_return";
    const std::string vacant = "bne $t3, ' ', check_leg_return";
    const std::string one_leg = "beq $t2, 1, check_leg_valid";
    const std::vector<std::string> backwards{"step-backwards", "jump-backwards"};
    check_mutants({
        {"columns wrap", "bgeu $t1, 8, parse_path_return", "andi $t1, $t1, 7", wrong, {"off-the-board"}},
        {"an empty square moves",
         "beq $t0, ' ', check_start_return",
         "li $v0, 0\n beq $t0, ' ', check_start_return",
         wrong,
         {"empty-square"}},
        {"any piece moves", "bne $t0, $a0, check_start_return", "", wrong, {"opponents-piece"}},
        {"sideways steps", diagonal, "bgt $t3, $t2, check_leg_return", wrong, {"not-diagonal"}},
        {"steps go by index alone",
         "abs $t3, $t1",
         "subu $t3, $a0, $a1\n abs $t3, $t3\n bne $t3, 7, far\n bnez $t1, far\n li $t2, 1\n b check_leg_valid\nfar: "
         "abs $t3, $t1",
         wrong,
         {"round-the-edge"}},
        {"long moves", "bgt $t2, 2, check_leg_return", "bgt $t2, 2, check_leg_valid", wrong, {"too-far"}},
        {"steps onto pieces", vacant, "beq $t2, 1, free\n" + vacant + "\nfree:", wrong, {"step-onto-piece"}},
        {"jumps onto pieces", vacant, "beq $t2, 2, free\n" + vacant + "\nfree:", wrong, {"jump-onto-piece"}},
        {"White goes backwards", "li $t3, 'o'", "li $t3, 0", wrong, backwards},
        {"Black goes backwards", "li $t3, 'x'", "li $t3, 0", wrong, backwards},
        {"steps go backwards", forward, one_leg + '\n' + forward, wrong, {"step-backwards"}},
        {"captures go backwards", forward, "beq $t2, 2, either\n" + forward + "\neither:", wrong, {"jump-backwards"}},
        {"jumps over nothing",
         "beq $t3, ' ', check_leg_return",
         "",
         wrong,
         {"jump-over-nothing", "white-king", "black-king"}},
        {"jumps over friends",
         "beq $t3, $t0, check_leg_return",
         "",
         wrong,
         {"jump-over-own", "white-king", "black-king"}},
    });
}

TEST_CASE("a refusal needs a message, the same board and the same player") {
    const std::vector<std::string> refusals{"Invalid moves", "white-king", "black-king"};
    const std::string ask_again = "jal print_reason\n j take_turn_ask";
    check_mutants({
        {"no message", "jal print_reason", "", wrong, refusals},
        {"the board for a message", "jal print_reason", "jal print_board", wrong, refusals},
        {"the turn is lost", ask_again, "jal print_reason\n li $v0, 0", wrong, refusals},
        {"the game ends", ask_again, "jal print_reason\n li $v0, -1", "ended early", refusals, {"short-lines"}},
        {"endless messages",
         ask_again,
         "again: la $a0, why_row\n jal print_reason\n j again",
         "output limit",
         refusals,
         {"calling-conventions", "short-lines"}},
        {"the board is spoilt",
         "jal print_reason",
         "jal print_reason\n li $t0, ' '\n sb $t0, board+63",
         wrong,
         {"Invalid moves"},
         refusals},
    });
}

TEST_CASE("a wrong move costs the tests that make it") {
    const std::vector<std::string> with_captures{"jump-backwards", "Victory", "Multiple captures", "Promotion"};
    check_mutants({
        {"prey stays", "sb $t0, board($a2)", "", wrong, {"captures"}, with_captures},
        {"a capture hangs", "sb $t0, board($a2)", "hang: j hang", "step limit", {"captures"}, with_captures},
        {"a capture faults", "sb $t0, board($a2)", "sb $t0, 0($a2)", "fault", {"captures"}, with_captures},
        {"a piece leaves a copy", "sb $t0, board($a0)\n bltz", "bltz", wrong, {"Moves"}, {"*"}},
        {"White always moves", "xori $s0, $s0, 0x17", "", wrong, {"Moves", "prompt"}, {"*"}},
    });
}

TEST_CASE("a victory needs an end and a name") {
    const std::vector<std::string> games{"white-wins", "black-wins"};
    check_mutants({
        {"nobody wins", "beqz $v0, play_game_lost", "", "wanted more input", games, {"winner-named"}},
        {"one text for both", "la $a1, black_wins", "la $a1, white_wins", wrong, {"black-wins"}, {"winner-named"}},
        {"no name", "la $a2, white_wins", "la $a1, why_row\n move $a2, $a1", not_met, {"winner-named"}},
        {"Black wins in silence", "Vince il nero!", "", wrong, {"black-wins"}, {"winner-named"}},
        {"the loser is named",
         "move $a0, $s0\n la $a1, black_wins",
         "xori $a0, $s0, 0x17\n la $a1, black_wins",
         wrong,
         games,
         {"winner-named"}},
        {"the last two rows are not searched",
         "blt $s1, 64, can_move_square",
         "blt $s1, 48, can_move_square",
         "ended early",
         {"black-wins"},
         {"winner-named", "black-king"}},
    });
}

TEST_CASE("a mistake in an optional part costs only bonuses") {
    check_mutants({
        {"no chains", "beqz $s1, play_legs_done", "j play_legs_done", wrong, {"Multiple captures"}},
        {"two captures at most", "addiu $s1, $a0, -1", "sgt $s1, $a0, 2\n addiu $s1, $s1, 1", wrong, {"long-chain"}},
        {"no white kings", "blt $a0, 8, crown_far_row", "", wrong, {"white-crowned", "white-king"}},
        {"no black kings", "blt $a0, 56, crown_return", "j crown_return", wrong, {"black-crowned", "black-king"}},
        {"kings jump friends",
         "ori $t0, $t0, 0x20\n la $v0, why_own",
         "la $v0, why_own",
         wrong,
         {"white-king", "black-king"}},
    });
}

TEST_CASE("a broken convention costs the conventions alone") {
    const std::vector<std::string> conventions{"calling-conventions"};
    check_mutants({
        {"$s5 is not saved", "addiu $t1, $a1, 64", "addiu $t1, $a1, 64\n move $s5, $a1", not_met, conventions},
        {"$t9 is kept across a call", "jal read_line", "move $t9, $s0\n jal read_line\n addu $s0, $t9, $zero", not_met,
         conventions},
        {"$k0 is used", "bne $a1, $t1, copy_board_next", "move $k0, $t1\n bne $a1, $k0, copy_board_next", not_met,
         conventions},
    });
}

TEST_CASE("the name and the opening comment carry points, and a syntax error costs every test") {
    const std::string source = model_source();
    CHECK(describe(grade("dama.s", source).losses) == "file-name: not met\n");
    CHECK(describe(grade("ARCHxx.s", source.substr(source.find(".data"))).losses) == "opening-comment: not met\n");
    check_mutants({{"a typo", "jal play_game", "jall play_game", "did not assemble", {"Display", "Moves"}, {"*"}}});
}

}  // namespace damips::dama
