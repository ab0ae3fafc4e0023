// Correct solutions get full marks, however they differ.

#include "tests/support/catch.hpp"
#include "tests/support/files.hpp"
#include "tests/support/process.hpp"
#include "tests/tools/grader/dama_assignment/grading.hpp"
#include "tools/grader/transcript/transcript.hpp"

namespace damips::dama {
namespace {

std::string solution_path(const std::string& name) {
    return source_path("tests/tools/grader/dama_assignment/solutions/" + name);
}

void check_score(const std::string& path, double bonus) {
    const Result result = grade(path.substr(path.rfind('/') + 1), read_file(path));
    CAPTURE(path, result.feedback);
    for (const grading::Item& item : assignment().scheme.items) {
        if (!item.bonus) CHECK_FALSE(result.losses.contains(item.name));
    }
    CHECK(result.score == 100 + bonus);
}

}  // namespace

TEST_CASE("three correct solutions get full marks, and the bonuses that they implement") {
    CHECK(assignment().scheme.max_score == 100);
    check_score(source_path("asm/ARCHxx.s"), 12);
    check_score(solution_path("ARCHit.s"), 6);
    check_score(solution_path("ARCHen.s"), 0);
}

TEST_CASE("the other solutions play the whole games on SPIM as they do here") {
    if (!have_peer("spim")) return;
    for (const std::string& game : files_in(assignment_path() + "/victory", ".transcript")) {
        const std::string input = "B3B4\n" + parse_transcript(SourceFile(game, read_file(game))).transcript.input();
        for (const std::string& path : files_in(solution_path(""), ".s")) {
            CAPTURE(game, path);
            const ProcessResult ours = run_damips({"run", path}, input);
            const ProcessResult spim = run_process({"spim", "-file", path}, input);
            CHECK(spim.err.empty());
            CHECK_THAT(ours.out, has_substring("Winner") || has_substring("HA VINTO"));
            CHECK(spim.out.ends_with(ours.out));
        }
    }
}

}  // namespace damips::dama
