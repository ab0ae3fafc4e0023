#include "tools/cli/running/window.hpp"

#include "tools/screen/window/window_screen.hpp"

namespace damips::cli {

std::unique_ptr<Screen> open_window(const DisplaySettings& settings, const std::string& title, ConsoleHost& console) {
    const auto may_wait = [&console] {
        console.flush();
        console.pause_if_stopping();
        return !console.must_stop();
    };
    try {
        const std::string full_title = title + " - damips";
        auto screen =
            std::make_unique<window::WindowScreen>(window::create_window(settings, full_title), full_title, may_wait);
        console.share_user_with([&shown = *screen] { return shown.keep_alive(); });
        return screen;
    } catch (const window::NoWindow& reason) {
        throw Failure(exit_status::no_window, std::string("cannot open a window: ") + reason.what(),
                      "--display-script FILE runs a graphical program without one, and can save its picture");
    }
}

}  // namespace damips::cli
