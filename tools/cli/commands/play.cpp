// damips play: the bundled games.

#include <fmt/core.h>

#include <algorithm>
#include <cstdint>
#include <limits>

#include "asm/games.hpp"
#include "emulator/jit/jit.hpp"
#include "tools/cli/commands/commands.hpp"
#include "tools/cli/files/load.hpp"
#include "tools/cli/running/display.hpp"
#include "tools/cli/running/terminal.hpp"
#include "tools/system/console.hpp"

namespace damips::cli {
namespace {

constexpr std::string_view dama_welcome =
    "Type a move as its squares, such as B3A4. Ctrl-D leaves (Ctrl-Z on Windows).\n"
    "For a computer opponent, run `damips play checkers`.\n";

PreparedProgram load_game(const BundledGame& game, const RunSettings& settings) {
    std::vector<std::string> paths;
    for (const BundledFile& file : files_of(game)) {
        if (file.path.ends_with(".s")) paths.emplace_back(file.path);
    }
    return require_ready(prepare(bundled_tree("asm/"), paths, settings));
}

// A game that finds no display goes to text mode by itself.
std::unique_ptr<Display> try_window(const BundledGame& game, const PreparedProgram& prepared, Terminal& terminal) {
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
                        .help = "Checkers and Race have a computer opponent; Dama, the default, is for two players",
                        .required = false,
                        .bind = bind_text(game_)};
        for (const BundledGame& each : bundled_games) game.choices.push_back(each.name);
        return {.details =
                    "Checkers and Race open a window where they can. In the terminal, type a move as its "
                    "squares, such as D3C4.",
                .positionals = {game},
                .groups = {{"Options",
                            {{.name = "--text",
                              .help = "Play in the terminal, as Dama always does",
                              .bind = bind_flag(text_)}}},
                           checkers_options()},
                .examples = {{"play checkers", "Play Checkers with the mouse"},
                             {"play checkers --text --rules italian --level 3", "Play the computer in the terminal"},
                             {"play", "Play Dama"},
                             {"play race", "Play Race with the mouse"}}};
    }

    int run() override {
        const auto chosen = [this](const BundledGame& game) { return game.name == game_; };
        const BundledGame& game = *std::find_if(bundled_games.begin(), bundled_games.end(), chosen);
        const std::vector<std::string>& arguments = settings_.machine.arguments;
        if (!arguments.empty() && game.name != "checkers") {
            throw Failure(exit_status::usage,
                          fmt::format("`{}` is an option of Checkers, not of {}", arguments[0], game.title),
                          fmt::format("try `damips play checkers {} {}`", arguments[0], arguments[1]));
        }
        const PreparedProgram prepared = load_game(game, settings_);
        Terminal terminal("");
        if (game.name == "dama" && system::input_is_terminal()) terminal.output.say(dama_welcome);
        const std::unique_ptr<Display> display =
            game.graphical && !text_ ? try_window(game, prepared, terminal) : nullptr;
        Process process(prepared, terminal.host(display ? display->screen() : nullptr));
        return terminal.report(process, terminal.run(process));
    }

private:
    // The game reads these itself, as its arguments.
    OptionGroup checkers_options() {
        const auto pass_on = [this](std::string_view name, const std::string& value) {
            settings_.machine.arguments.emplace_back(name);
            settings_.machine.arguments.push_back(value);
        };
        const auto choice = [&](Option option) {
            option.bind = [pass_on, name = option.name](const std::string& value) { pass_on(name, value); };
            return option;
        };
        const auto seed = [pass_on](const std::string& value) {
            pass_on("--seed", std::to_string(parse_count(value, std::numeric_limits<std::int32_t>::max())));
        };
        return {"Checkers",
                {choice({.name = "--rules",
                         .value = "RULES",
                         .choices = {"english", "italian", "dama"},
                         .help = "English draughts, the default; Dama italiana; or the rules of Dama",
                         .bind = {}}),
                 choice({.name = "--level",
                         .value = "LEVEL",
                         .choices = {"0", "1", "2", "3", "4", "5"},
                         .help = "Start at once against the computer at this level; 0 is two people",
                         .bind = {}}),
                 choice({.name = "--side",
                         .value = "SIDE",
                         .choices = {"white", "black"},
                         .help = "Your side against the computer; White, the default, moves first",
                         .bind = {}}),
                 choice({.name = "--language",
                         .value = "NAME",
                         .choices = {"english", "italian"},
                         .help = "The language of the game's text",
                         .bind = {}}),
                 {.name = "--seed",
                  .value = "N",
                  .help = "Make the computer answer the same moves in the same way each time",
                  .bind = seed}}};
    }

    std::string game_ = "dama";
    bool text_ = false;
    RunSettings settings_;
};

}  // namespace

constinit const CommandInfo play_command{"play", "Play a game written in MIPS assembly", make_command<Play>};

}  // namespace damips::cli
