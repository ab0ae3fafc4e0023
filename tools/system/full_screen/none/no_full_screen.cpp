#include <stdexcept>

#include "tools/system/full_screen/full_screen.hpp"

namespace damips::system {

std::unique_ptr<FullScreen> FullScreen::open() {
    throw std::runtime_error("this damips was built without ncurses, so it has no full-screen view");
}

}  // namespace damips::system
