// The screen that a test's program runs on: as with `run --display-script`, or without a script, `run --screenshot`.
#pragma once

#include <memory>
#include <string>

#include "emulator/machine/machine.hpp"
#include "tools/screen/frame_capture.hpp"
#include "tools/screen/scripted_screen.hpp"

namespace damips::grading {

struct ScreenTest;

class TestScreen {
public:
    // For a new run. It is always the same screen, or null for no test.
    Screen* restart(std::shared_ptr<const ScreenTest> test);

    // Good until the machine next runs.
    [[nodiscard]] Bitmap last_frame(const Machine& machine) const;

    // A line that names the first input of the script that was not played, or nothing.
    [[nodiscard]] std::string unplayed() const;

private:
    std::shared_ptr<const ScreenTest> test_;
    display::FrameCapture capture_;
    const display::ScriptedScreen* player_ = nullptr;  // The capture owns it.
};

}  // namespace damips::grading
