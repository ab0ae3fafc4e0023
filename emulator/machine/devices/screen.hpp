// The host's side of the display: a window, a page or a script. The machine makes every call, and none may throw.
#pragma once

#include <cstdint>
#include <optional>

#include "emulator/machine/devices/display.hpp"

namespace damips {

class Screen {
public:
    static constexpr std::uint32_t forever = 0xffffffff;
    static constexpr std::uint64_t steps_per_tick = 100'000;

    virtual ~Screen() = default;

    // Takes the oldest event, without waiting. The machine itself calls wait() for a guest that does nothing but poll.
    virtual std::optional<DisplayEvent> next_event() = 0;

    // A `presented` bitmap is a finished frame, to be copied now. Until the guest first presents, its bitmap is offered
    // just before every other call and before a read of the console. That is very often, so a screen draws only when
    // a frame is due, or when it is about to block.
    virtual void show(const Bitmap& bitmap, bool presented) = 0;

    // Returns when an event is ready or the time is up, with the milliseconds that passed; returning early is safe.
    // A host that cannot block calls Machine::pause, returns 0, and runs the machine again when the wait is over.
    virtual std::uint32_t wait(std::uint32_t milliseconds) = 0;

    // The same, but events do not end it. It takes the place of Clock::sleep.
    virtual void sleep(std::uint32_t milliseconds) = 0;

    // Called once in `steps_per_tick` instructions, so that a window stays alive under a busy guest.
    virtual void tick() {}

    // How often the user has asked to close, each time also queueing a Close event. The machine ends the run at the
    // first request if the guest takes no events, and otherwise at the third.
    virtual unsigned close_requests() = 0;

    // Without one, the console's receiver keeps to the host's keys.
    virtual bool has_keyboard() { return true; }

    // Called by the machine's owner when the run is over, after a last show(). A window may stay until it is closed.
    virtual void finish() {}
};

}  // namespace damips
