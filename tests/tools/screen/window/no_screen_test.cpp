// What the commands do where no window can open.

#include "tests/tools/cli/workspace.hpp"

namespace damips {
namespace {

ProcessOptions without_screen(const std::string& driver) {
    return {.env = {{"SDL_VIDEODRIVER", driver}}, .timeout = 20};
}

}  // namespace

TEST_CASE("without a screen, Race says so and plays as it does with --text") {
    const auto options = without_screen(GENERATE("dummy", "offscreen", "absent"));
    const ProcessResult text = run_damips({"play", "race", "--text"}, "", options);
    const ProcessResult fallen_back = run_damips({"play", "race"}, "", options);
    CHECK_FALSE(text.out.empty());
    CHECK(text.err.empty());
    CHECK(fallen_back.out == text.out);
    CHECK(fallen_back.status == text.status);
    CHECK_THAT(fallen_back.err, has_substring("Race plays in text mode"));
}

TEST_CASE("without a screen, run --display points to scripts and runs nothing") {
    const Workspace folder;
    const ProcessResult result = run_damips({"run", "--display", folder.path("p.s")}, "", without_screen("dummy"));
    CHECK(result.status == 69);
    CHECK(result.out.empty());
    CHECK_THAT(result.err, has_substring("--display-script"));
}

}  // namespace damips
