#include "tests/games/checkers/game.hpp"

#include <algorithm>
#include <iterator>
#include <sstream>

#include "tests/support/catch.hpp"
#include "tests/support/files.hpp"

namespace damips::checkers {
namespace {

PreparedProgram assemble_game() {
    std::map<std::string, std::string> files;
    MemoryTree tree("no such file");
    for (const char* folder : {"asm/checkers", "asm/common"}) {
        for (const std::string& path : files_in(source_path(folder), "")) tree.add(path, files[path] = read_file(path));
    }
    PreparedProgram prepared = prepare(tree, source_paths(), {});
    for (const Diagnostic& diagnostic : prepared.diagnostics) FAIL(diagnostic.message.text);
    return prepared;
}

}  // namespace

const PreparedProgram& prepared_game() {
    static const PreparedProgram prepared = assemble_game();
    return prepared;
}

std::vector<std::string> source_paths() { return files_in(source_path("asm/checkers"), ".s"); }

Game::Game(const GameOptions& options)
    : process_(prepared_game(), {}, options.checked ? default_checks() : CheckSet{}) {
    MachineOptions machine = prepared_game().settings.machine;
    machine.arguments = {"--rules", name_of(options.rules),
                         "--level", std::to_string(options.level),
                         "--side",  options.person == Side::White ? "white" : "black",
                         "--seed",  std::to_string(options.seed)};
    process_.reset({.input = this, .output = this}, machine);
    run();
}

const std::string& Game::type(std::string_view line) {
    REQUIRE_FALSE(ended_);
    typed_ = std::string(line) + '\n';
    run();
    return reply_;
}

void Game::run() {
    constexpr std::uint64_t budget = 4'000'000'000;
    reply_.clear();
    const std::uint64_t before = machine().steps();
    const Stop stop = process_.run(budget);
    steps_ = machine().steps() - before;
    ended_ = stop.reason == StopReason::Exited;
    if (!ended_ && stop.reason != StopReason::NeedsInput)
        FAIL(reply_ << "\nThe game neither ended nor asked for a line");
    REQUIRE(process_.findings().empty());

    static const std::size_t picture_size = Position::opening().picture().size();
    const std::size_t start = reply_.rfind("  -----------------\n8 ");
    if (start != std::string::npos) picture_ = reply_.substr(start, picture_size);
}

std::optional<std::string> Game::line_after(std::string_view start) const {
    std::istringstream lines(reply_);
    for (std::string line; std::getline(lines, line);) {
        if (line.starts_with(start)) return line.substr(start.size());
    }
    return std::nullopt;
}

std::vector<std::string> Game::legal_moves() {
    type("moves");
    std::istringstream words(line_after("Moves: ").value_or(""));
    std::vector<std::string> moves(std::istream_iterator<std::string>(words), {});
    std::sort(moves.begin(), moves.end());
    return moves;
}

Address Game::address_of(std::string_view label) {
    const Symbol* symbol = prepared_game().program.find_symbol(label);
    REQUIRE(symbol != nullptr);
    return symbol->address;
}

Input Game::read_line(std::string& input) {
    if (typed_.empty()) return Input::Waiting;
    input += typed_;
    typed_.clear();
    return Input::Ready;
}

void Game::write(Stream /*stream*/, std::string_view bytes) { reply_ += bytes; }

std::vector<std::string> texts_of(const std::vector<Move>& moves) {
    std::vector<std::string> texts;
    std::transform(moves.begin(), moves.end(), std::back_inserter(texts), [](const Move& move) { return move.text(); });
    std::sort(texts.begin(), texts.end());
    return texts;
}

}  // namespace damips::checkers
