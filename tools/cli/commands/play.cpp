// damips play: the bundled games.

#include <algorithm>

#include "tools/cli/commands/commands.hpp"
#include "tools/cli/console_host.hpp"
#include "tools/cli/load.hpp"

namespace damips::cli {
namespace {

struct Game {
    std::string_view name;
    std::string_view sources;  // What the paths of its bundled files start with.
};

constexpr std::array games = {Game{"dama", "asm/ARCHxx.s"}, Game{"race", "asm/race/"}};

class Play : public Command {
public:
    Usage usage() override {
        Positional game{.name = "GAME",
                        .help = "Dama, the default, is checkers for two players; Race also has a computer opponent",
                        .required = false,
                        .bind = bind_text(game_)};
        for (const Game& each : games) game.choices.push_back(each.name);
        return {.details = "In Dama, type a move as two squares, such as D3C4.",
                .positionals = {game},
                .groups = {{"Options",
                            {{.name = "--text",
                              .help = "Play in the terminal, as Dama always does",
                              .bind = [](const std::string&) {}}}}},
                .examples = {{"play", "Play Dama"}, {"play race --text", "Play Race in the terminal"}}};
    }

    int run() override {
        const auto chosen = [this](const Game& game) { return game.name == game_; };
        const Program program = load_bundled_program(std::find_if(games.begin(), games.end(), chosen)->sources, {});
        ConsoleHost console({.files_folder = ""});
        Machine machine(program, console);
        return report_stop(machine, console.run(machine), console);
    }

private:
    std::string game_{games.front().name};
};

}  // namespace

constinit const CommandInfo play_command{"play", "Play a game written in MIPS assembly", make_command<Play>};

}  // namespace damips::cli
