// Takes the place of sdl/ in a build without SDL2.

#include "tools/screen/window/window.hpp"

namespace damips::window {

std::unique_ptr<Window> create_window(const DisplaySettings& /*settings*/, const std::string& /*title*/) {
    throw NoWindow("this damips was built without SDL2");
}

}  // namespace damips::window
