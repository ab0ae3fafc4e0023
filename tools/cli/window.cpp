#include "tools/cli/window.hpp"

namespace damips::cli {

std::unique_ptr<Screen> open_window(const DisplaySettings& /*settings*/, const std::string& /*title*/,
                                    ConsoleHost& /*console*/) {
    throw Failure(exit_status::usage, "this build has no window", "use --display-script or --screenshot");
}

}  // namespace damips::cli
