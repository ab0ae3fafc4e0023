// A window on the desktop that shows cells and reports the keyboard and mouse. It knows nothing of guests or timing.
#pragma once

#include <chrono>
#include <memory>
#include <span>
#include <stdexcept>
#include <string>
#include <vector>

#include "emulator/machine/devices/display.hpp"

namespace damips::window {

// Its text is the reason, such as "there is no screen".
class NoWindow : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

// The code of F1, which the other function keys follow. They are the window's, and no guest sees them.
constexpr Word first_function_key = 0x200;

class Window {
public:
    virtual ~Window() = default;

    virtual void draw(std::span<const Word> cells) = 0;
    virtual void reshape(const DisplaySettings& settings) = 0;  // For the cells that are drawn from now on.
    virtual void set_title(const std::string& title) = 0;

    // Waits for something to happen, and gives what of it concerns a guest. The rest, such as resizing, is done here.
    virtual std::vector<DisplayEvent> take_events(std::chrono::milliseconds most) = 0;
};

// Throws NoWindow.
std::unique_ptr<Window> create_window(const DisplaySettings& settings, const std::string& title);

}  // namespace damips::window
