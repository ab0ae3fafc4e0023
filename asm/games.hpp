// The bundled games, for `damips play` and the page.

#pragma once

#include <array>
#include <string_view>
#include <vector>

#include "asm/bundled.hpp"

namespace damips {

struct BundledGame {
    std::string_view name;
    std::string_view title;
    std::string_view summary;
    std::string_view sources;  // What the paths of its own files start with.
    bool graphical;            // Such a game also has the files of asm/common/, and a text mode.
};

inline constexpr std::array bundled_games = {
    BundledGame{"checkers", "Checkers", "Checkers, against a friend or the computer.", "asm/checkers/", true},
    BundledGame{"dama", "Dama", "Checkers for two players, in the console.", "asm/ARCHxx.s", false},
    BundledGame{"race", "Race", "A crossing game, by mouse, against a friend or the computer.", "asm/race/", true}};

// Its own files, and then the shared ones. Those that end in ".s" are assembled together.
inline std::vector<BundledFile> files_of(const BundledGame& game) {
    std::vector<BundledFile> files = bundled_files(game.sources);
    if (game.graphical) {
        for (const BundledFile& file : bundled_files("asm/common/")) files.push_back(file);
    }
    return files;
}

}  // namespace damips
