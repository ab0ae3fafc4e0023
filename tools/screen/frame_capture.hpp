// Stands before another screen, and knows what that one is showing.
#pragma once

#include <memory>
#include <vector>

#include "emulator/machine/devices/screen.hpp"

namespace damips::display {

class FrameCapture final : public Screen {
public:
    // Starts afresh on a screen. It must have one before any other call.
    void attach(std::unique_ptr<Screen> screen) {
        screen_ = std::move(screen);
        picture_ = {};
    }

    // Unless it was presented, it is good only until the guest next runs.
    [[nodiscard]] const Bitmap& picture() const { return picture_; }

    void show(const Bitmap& bitmap, bool presented) override {
        picture_ = bitmap;
        if (presented) {
            kept_.assign(bitmap.cells.begin(), bitmap.cells.end());
            picture_.cells = kept_;
        }
        screen_->show(bitmap, presented);
    }

    std::optional<DisplayEvent> next_event() override { return screen_->next_event(); }
    std::uint32_t wait(std::uint32_t milliseconds) override { return screen_->wait(milliseconds); }
    void sleep(std::uint32_t milliseconds) override { screen_->sleep(milliseconds); }
    void tick() override { screen_->tick(); }
    unsigned close_requests() override { return screen_->close_requests(); }
    bool has_keyboard() override { return screen_->has_keyboard(); }
    void finish() override { screen_->finish(); }

private:
    std::unique_ptr<Screen> screen_;
    Bitmap picture_;
    std::vector<Word> kept_;
};

}  // namespace damips::display
