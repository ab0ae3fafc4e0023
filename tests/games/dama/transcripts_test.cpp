// The golden transcripts. They were recorded from the game, so the model and SPIM both vouch for them.

#include "tests/games/dama/game.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/files.hpp"
#include "tests/support/process.hpp"
#include "tools/grader/transcript/transcript.hpp"

namespace damips::dama {
namespace {

std::vector<std::string> golden_paths() { return files_in(source_path("tests/games/dama/transcripts"), ".transcript"); }

Transcript load(const std::string& path) {
    ParsedTranscript parsed = parse_transcript(SourceFile(path, read_file(path)));
    REQUIRE(parsed.ok());
    return std::move(parsed.transcript);
}

Referee referee_of(const Transcript& transcript) {
    Referee referee;
    referee.type_lines(transcript.input());
    return referee;
}

// SPIM's banner ends with the line that names its start-up file.
std::string without_banner(const std::string& output) {
    const std::size_t end = output.find('\n', output.find("Loaded: "));
    REQUIRE(end != std::string::npos);
    return output.substr(end + 1);
}

}  // namespace

TEST_CASE("the game passes each golden transcript") {
    const std::string engine = GENERATE("interpreter", "jit");
    CAPTURE(engine);
    for (const std::string& path : golden_paths()) {
        const ProcessResult result = run_damips({"test", "--engine", engine, game_path(), path});
        CAPTURE(path, result.out, result.err);
        CHECK(result.status == 0);
    }
}

TEST_CASE("each golden transcript agrees with the model") {
    for (const std::string& path : golden_paths()) {
        INFO(path);
        const Transcript transcript = load(path);
        require_same_replies(referee_of(transcript), transcript.output());
    }
}

TEST_CASE("SPIM prints what each golden transcript shows") {
    if (!have_peer("spim")) return;
    for (const std::string& path : golden_paths()) {
        INFO(path);
        const Transcript transcript = load(path);
        const ProcessResult spim = run_process({"spim", "-file", game_path()}, transcript.input());
        CHECK(spim.status == 0);
        CHECK(spim.err.empty());
        CHECK(without_banner(spim.out) == transcript.output());
    }
}

TEST_CASE("the golden transcripts show what their names promise") {
    const std::map<std::string, std::vector<std::string>> promises{
        {"black_wins", {"black takes the last piece"}},
        {"blocked_player", {"black wins by blocking"}},
        {"crowned_in_mid_chain", {"white refused after a good leg", "white crowned by a chain"}},
        {"invalid_moves", {"white refused after a good leg", "black refused after a good leg"}},
        {"king_full_circle", {"white king comes full circle"}},
        {"promotion", {"white crowned", "black crowned", "white king moves", "black man takes king"}},
        {"turning_chains", {"white chain turns", "black chain"}},
        {"white_wins", {"white takes the last piece"}},
    };
    for (const auto& promise : promises) {
        const std::string path = source_path("tests/games/dama/transcripts/" + promise.first + ".transcript");
        const Events seen = referee_of(load(path)).events();
        for (const std::string& event : promise.second) {
            CAPTURE(path, event);
            CHECK(seen.contains(event));
        }
    }
}

}  // namespace damips::dama
