// damips play: the bundled games.

#include <fmt/core.h>

#include <algorithm>

#include "asm/bundled.hpp"
#include "emulator/jit/jit.hpp"
#include "tools/cli/commands/commands.hpp"
#include "tools/cli/files/load.hpp"
#include "tools/cli/running/display.hpp"
#include "tools/cli/running/terminal.hpp"

namespace damips::cli {
namespace {

struct Game {
    std::string_view name;
    std::string_view title;
    std::string_view sources;  // What the paths of its bundled files start with.
    bool graphical;
};

constexpr std::array games = {Game{"dama", "Dama", "asm/ARCHxx.s", false}, Game{"race", "Race", "asm/race/", true}};

PreparedProgram load_game(const Game& game) {
    std::vector<std::string> paths;
    for (const BundledFile& file : bundled_files(game.sources)) {
        if (file.path.ends_with(".s")) paths.emplace_back(file.path);
    }
    return require_ready(prepare(bundled_tree(game.sources), paths, {}));
}

// A game that finds no display goes to text mode by itself.
std::unique_ptr<Display> try_window(const Game& game, const PreparedProgram& prepared, Terminal& terminal) {
    try {
        return std::make_unique<Display>(DisplayOptions{.window = true, .title = std::string(game.title)}, prepared,
                                         terminal);
    } catch (const Failure& failure) {
        if (failure.status() != exit_status::no_window) throw;
        terminal.output.say(fmt::format("damips: {}; {} plays in text mode\n", failure.what(), game.title));
        return nullptr;
    }
}

class Play : public Command {
public:
    Usage usage() override {
        Positional game{.name = "GAME",
                        .help = "Dama, the default, is checkers for two players; Race also has a computer opponent",
                        .required = false,
                        .bind = bind_text(game_)};
        for (const Game& each : games) game.choices.push_back(each.name);
        return {.details = "Race opens a window where it can. In Dama, type a move as two squares, such as D3C4.",
                .positionals = {game},
                .groups = {{"Options",
                            {{.name = "--text",
                              .help = "Play in the terminal, as Dama always does",
                              .bind = bind_flag(text_)}}}},
                .examples = {{"play", "Play Dama"},
                             {"play race", "Play Race with the mouse"},
                             {"play race --text", "Play Race in the terminal"}}};
    }

    int run() override {
        const auto chosen = [this](const Game& game) { return game.name == game_; };
        const Game& game = *std::find_if(games.begin(), games.end(), chosen);
        const PreparedProgram prepared = load_game(game);
        Terminal terminal("");
        const std::unique_ptr<Display> display =
            game.graphical && !text_ ? try_window(game, prepared, terminal) : nullptr;
        Process process(prepared, terminal.host(display ? display->screen() : nullptr));
        return terminal.report(process, terminal.run(process));
    }

private:
    std::string game_{games.front().name};
    bool text_ = false;
};

}  // namespace

constinit const CommandInfo play_command{"play", "Play a game written in MIPS assembly", make_command<Play>};

}  // namespace damips::cli
