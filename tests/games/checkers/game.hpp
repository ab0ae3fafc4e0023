// The assembly game in text mode, on a machine in this process, with lines typed one at a time.

#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "tests/games/checkers/model.hpp"
#include "tools/launch/process.hpp"

namespace damips::checkers {

struct GameOptions {
    Rules rules = Rules::English;
    int level = 0;
    Side person = Side::White;
    unsigned seed = 1;
    bool checked = false;  // With the checks of --check; the test fails at any finding.
};

// The game's sources in the repository, in the order in which they are assembled.
std::vector<std::string> source_paths();

// Those sources, assembled once.
const PreparedProgram& prepared_game();

class Game : private InputSource, private OutputSink {
public:
    // Runs to the first prompt.
    explicit Game(const GameOptions& options);

    // Types a line, runs to the next prompt or the end, and gives reply().
    const std::string& type(std::string_view line);

    // What was printed since the last line was typed, or since the start.
    [[nodiscard]] const std::string& reply() const { return reply_; }

    // The rest of the line of reply() that starts with `start`, such as "Computer plays ".
    [[nodiscard]] std::optional<std::string> line_after(std::string_view start) const;

    // The last board that was printed.
    [[nodiscard]] const std::string& picture() const { return picture_; }

    // Types `moves`, and gives the answer sorted.
    std::vector<std::string> legal_moves();

    [[nodiscard]] bool has_ended() const { return ended_; }

    // The instructions that reply() took.
    [[nodiscard]] std::uint64_t steps() const { return steps_; }

    [[nodiscard]] Machine& machine() { return process_.machine(); }
    static Address address_of(std::string_view label);

private:
    Input read_line(std::string& input) override;
    void write(Stream stream, std::string_view bytes) override;
    void run();

    Process process_;
    std::string typed_;
    std::string reply_;
    std::string picture_;
    std::uint64_t steps_ = 0;
    bool ended_ = false;
};

// Their texts, sorted.
std::vector<std::string> texts_of(const std::vector<Move>& moves);

}  // namespace damips::checkers
