#include "tools/grader/marking/test_screen.hpp"

#include <fmt/core.h>

#include "emulator/text/text.hpp"
#include "tools/grader/assignment/screen_test.hpp"

namespace damips::grading {

Screen* TestScreen::restart(std::shared_ptr<const ScreenTest> test) {
    test_ = std::move(test);
    player_ = nullptr;
    if (!test_) return nullptr;
    if (test_->script) {
        const auto no_file = [](const std::string& /*path*/) {};
        auto player = std::make_unique<display::ScriptedScreen>(test_->script->actions, no_file);
        player_ = player.get();
        capture_.attach(std::move(player));
    } else {
        capture_.attach(std::make_unique<display::UnattendedScreen>());
    }
    return &capture_;
}

Bitmap TestScreen::last_frame(const Machine& machine) const {
    return machine.presents_frames() ? capture_.picture() : machine.bitmap();
}

std::string TestScreen::unplayed() const {
    if (player_ == nullptr || !test_->script) return "";
    for (const display::Action& action : player_->unplayed()) {
        if (action.events.empty()) continue;
        return fmt::format("the run ended before {} was played\n",
                           printable(file_and_line(test_->script->sources, action.span)));
    }
    return "";
}

}  // namespace damips::grading
