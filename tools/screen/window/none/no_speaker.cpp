// Takes the place of sdl/speaker.cpp in a build without SDL2.

#include "tools/screen/window/speaker.hpp"

namespace damips::window {

std::unique_ptr<Speaker> open_speaker(const std::function<bool()>& /*may_wait*/) { return std::make_unique<Speaker>(); }

}  // namespace damips::window
