// A launched program, with the console, the display and the clock that an editor gives it.
#pragma once

#include <memory>
#include <optional>

#include "emulator/machine/memory_console.hpp"
#include "tools/debugger/dap/pending_output.hpp"
#include "tools/debugger/engine/debugger.hpp"
#include "tools/debugger/prompt/prompt.hpp"
#include "tools/launch/pace.hpp"
#include "tools/launch/polled_screen.hpp"

namespace damips::dap {

class Guest final : private Clock {
public:
    // Without a screen, the clock is made from the step count and a sleep takes no time.
    Guest(PreparedProgram loaded, std::unique_ptr<Files> folder, debug::DebuggerOptions options, bool with_screen);

    // When the motion should go on: later than now if the guest is asleep, or ahead of its pace or its console.
    [[nodiscard]] Time due() const;
    void keep_pace(bool runs_on);
    void wake() { asleep_until_ = {}; }

    void take_input(const display::BrowserInput& done);

    // While the guest moves, a few times a second; at a stop, the bitmap as it is in memory.
    std::optional<Bitmap> take_frame(bool stopped);

    // Obeys a command of `damips debug` that looks at a value or sets one. Throws RequestError.
    std::string inspect(std::string_view line, std::size_t frame);

    PreparedProgram prepared;
    const Program& program = prepared.program;
    const bool has_screen;
    TypedInput input;
    PendingOutput output{[this] { debugger.yield(); }};
    display::PolledScreen screen{[this](display::Rest wanted) { rest(wanted); }};
    std::unique_ptr<Files> files;
    debug::Debugger debugger;
    bool no_debug = false;
    bool stop_on_entry = false;
    bool stop_on_exit = false;

private:
    std::optional<std::uint64_t> real_time() override;
    std::uint64_t random_seed() override { return has_screen ? real_time().value_or(0) : 0; }
    void rest(display::Rest wanted);

    Pace pace_{program, has_screen, std::nullopt};
    Time asleep_until_;
    bool wakes_at_event_ = false;
    Time frame_taken_;
    Time inspection_began_;
    std::string answer_;
    bool refused_ = false;
    debug::Prompt prompt_;
};

}  // namespace damips::dap
