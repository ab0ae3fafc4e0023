#include "tools/cli/running/window.hpp"

namespace damips::cli {

std::unique_ptr<window::WindowScreen> open_window(const DisplaySettings& settings, const std::string& title,
                                                  Terminal& terminal) {
    const auto may_wait = [&terminal] {
        terminal.output.flush();
        terminal.stop_request.pause_if_made();
        return !terminal.stop_request.made();
    };
    try {
        const std::string full_title = title + " - damips";
        auto screen =
            std::make_unique<window::WindowScreen>(window::create_window(settings, full_title), full_title, may_wait);
        terminal.use_real_time(true);
        terminal.input.serve_window([&shown = *screen] { return shown.keep_alive(); });
        return screen;
    } catch (const window::NoWindow& reason) {
        throw Failure(exit_status::no_window, std::string("cannot open a window: ") + reason.what(),
                      "--display-script FILE runs a graphical program without one, and can save its picture");
    }
}

}  // namespace damips::cli
