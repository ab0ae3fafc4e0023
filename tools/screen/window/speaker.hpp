// The computer's sound, which needs no window.
#pragma once

#include <functional>
#include <memory>

#include "emulator/machine/host.hpp"

namespace damips::window {

// Never fails: without SDL2 or a sound device the speaker is silent. When it is destroyed, notes that still sound get
// a few seconds to end, for as long as `may_wait` answers true.
std::unique_ptr<Speaker> open_speaker(const std::function<bool()>& may_wait);

}  // namespace damips::window
