// A run's display as the command line asks for it: a window, a script, or only a screenshot.
#pragma once

#include <optional>
#include <string>

#include "tools/cli/options/command.hpp"
#include "tools/cli/running/terminal.hpp"
#include "tools/launch/display_settings.hpp"
#include "tools/launch/pace.hpp"
#include "tools/screen/frame_capture.hpp"
#include "tools/screen/scripted_screen.hpp"

namespace damips::window {
class WindowScreen;
}

namespace damips::cli {

struct DisplayOptions {
    bool window = false;
    std::string script{};
    std::string screenshot{};

    std::string title{};  // Of the window. The first source file's name when empty.
};

OptionGroup display_options(DisplayOptions& options, RunSettings& settings);

Option speed_option(Speed& speed);

class Display {
public:
    // Opens the window or reads the script. Throws Failure.
    Display(DisplayOptions options, const PreparedProgram& prepared, Terminal& terminal);

    // Null unless one was asked for.
    [[nodiscard]] Screen* screen() { return has_screen_ ? &capture_ : nullptr; }

    // As Terminal::run, but at a pace. The process must last until finish().
    Stop run(Process& process, Speed speed, std::uint64_t longest_slice);

    // After the run: writes the last screenshots, and lets a window linger. Throws Failure if one was not written.
    void finish(const Machine& machine);

    // For a debugger, which shows the bitmap as it is in memory, presented or not. The last two throw Failure.
    void restart();
    void show_memory(const Machine& machine);
    static void save_memory(const Machine& machine, const std::string& path);
    void finish_debugging(const Machine& machine) const;

private:
    void take_screenshot(const std::string& path);

    void keep_pace(const Machine& machine, Pace& pace);

    DisplayOptions options_;
    Terminal& terminal_;
    std::optional<Pace> pace_;
    bool has_screen_;
    display::Script script_;
    display::FrameCapture capture_;
    display::ScriptedScreen* player_ = nullptr;  // The capture owns these two.
    window::WindowScreen* window_ = nullptr;
    std::optional<Failure> failure_;
};

}  // namespace damips::cli
