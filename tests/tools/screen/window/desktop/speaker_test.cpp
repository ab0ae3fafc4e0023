// What SDL2 would send to a sound card, which its `disk` driver writes to a file.

#include "tools/screen/window/speaker.hpp"

#include <cstdlib>
#include <cstring>

#include "tests/tools/cli/workspace.hpp"

namespace damips {

TEST_CASE("a script is silent") {
    const Workspace folder("li $a0, 69\nli $a1, 500\nli $a2, 0\nli $a3, 100\nli $v0, 33\nsyscall\n");
    folder.write("script", "wait 1000\n");
    const ProcessResult result = folder.shell(
        "SDL_AUDIODRIVER=disk SDL_DISKAUDIOFILE=sound \"$0\" run p.s --display-script script && test ! -e sound");
    CHECK(result.status == 0);
}

TEST_CASE("a note has its pitch and its length") {
    const auto [pitch, hertz] = GENERATE(std::pair(69, 440.0), std::pair(60, 261.63));
    const TempDir folder;
    setenv("SDL_AUDIODRIVER", "disk", 1);
    setenv("SDL_DISKAUDIOFILE", folder.path("sound").c_str(), 1);
    constexpr std::uint8_t flute = 73;  // Its wave rises through zero once in a period.
    window::open_speaker([] { return true; })->play({static_cast<std::uint8_t>(pitch), 250, flute, 127});

    const std::string bytes = read_file(folder.path("sound"));
    std::vector<std::int16_t> samples(bytes.size() / 2);
    REQUIRE_FALSE(samples.empty());
    std::memcpy(samples.data(), bytes.data(), samples.size() * 2);
    std::vector<double> rises;
    for (std::size_t i = 1; i < samples.size(); ++i) {
        if (samples[i - 1] <= 0 && samples[i] > 0) rises.push_back(static_cast<double>(i) / 44100);
    }
    REQUIRE(rises.size() > 2);
    const double seconds = rises.back() - rises.front();
    CHECK(std::abs(seconds - 0.25) < 0.01);
    CHECK(std::abs(static_cast<double>(rises.size() - 1) / seconds - hertz) < 2);
}

TEST_CASE("without a sound device, notes are dropped") {
    setenv("SDL_AUDIODRIVER", "absent", 1);
    bool waited = false;
    window::open_speaker([&] { return waited = true; })->play({});
    CHECK_FALSE(waited);
}

}  // namespace damips
