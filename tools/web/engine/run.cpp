#include "tools/web/engine/run.hpp"

#include <emscripten.h>

#include "emulator/machine/devices/display_bus.hpp"
#include "emulator/machine/hardware.hpp"
#include "tools/debugger/engine/symbols.hpp"
#include "tools/web/engine/state.hpp"

namespace damips::web {
namespace {

using debug::Direction;
using debug::Event;
using debug::Stride;

constexpr std::uint64_t fast_budget = 200'000;

// A pause leads into the debugger unasked only where the replay takes a second or two.
constexpr std::uint64_t longest_unasked_replay = 100'000'000;

std::string_view reason_for(Event::Kind kind) {
    switch (kind) {
        case Event::Kind::Breakpoint:
            return "breakpoint";
        case Event::Kind::Finding:
            return "finding";
        case Event::Kind::HistoryStart:
            return "start";
        case Event::Kind::Interrupted:
            return "paused";
        default:
            return "arrived";
    }
}

}  // namespace

Run::Run(Build built, Setting setting, bool fast)
    : built_(std::move(built)),
      options_(std::move(setting.options)),
      host_({.has_screen = built_.display.has_value(),
             .repeatable = setting.test_input.has_value(),
             .files = std::move(setting.files),
             .step = [this] { return machine().steps(); },
             .pause = [this] { debugger_ ? debugger_->yield() : fast_->pause(); }}) {
    if (built_.display) options_.machine.display = built_.display;
    options_.repeat_output = false;
    if (setting.test_input) {
        host_.type(*setting.test_input);
        host_.end_input();
    }
    if (fast) {
        fast_ = std::make_unique<Machine>(built_.assembly.program, journal_, options_.machine);
        journal_.attach(*fast_);
    } else {
        debugger_ = std::make_unique<debug::Debugger>(built_.assembly.program, host_, options_);
    }
}

void Run::enter_debugger() {
    if (debugger_) return;
    furthest_fast_step_ = fast_->steps();
    debugger_ = std::make_unique<debug::Debugger>(built_.assembly.program, journal_, options_);
    journal_.rewind(0);
    journal_.attach(debugger_->machine());
    fast_.reset();
    add_breakpoints();
    replaying_ = true;
}

void Run::replay(std::optional<Motion> then) {
    // A fault takes no step, so being at one again means running into it again.
    go_to(fast_->steps() + (fast_ending_ ? 1 : 0));
    after_replay_ = then;
}

void Run::set_breakpoints(std::vector<SourceLine> lines) {
    breakpoints_ = std::move(lines);
    if (debugger_) add_breakpoints();
}

void Run::add_breakpoints() {
    while (!debugger_->breakpoints().empty()) debugger_->remove(debugger_->breakpoints().back().id);
    const Program& program = debugger_->program();
    for (const SourceLine& wanted : breakpoints_) {
        // A file that is included twice is two sources.
        for (std::uint32_t file = 0; file < program.sources.size(); ++file) {
            if (program.sources[file].name() != wanted.file || wanted.line == 0) continue;
            if (auto code = debug::code_at_or_after(program, file, wanted.line)) {
                debugger_->add({.addresses = std::move(code->addresses)});
            }
        }
    }
}

void Run::set_off() {
    if (debugger_ && debugger_->hit_here() != 0) stopped_ = "breakpoint";
    if (stopped_ != "breakpoint") move(Direction::Forward, Stride::Continue);
}

void Run::move(Direction direction, Stride stride) {
    stopped_.reset();
    pausing_ = false;
    if (!debugger_) {
        if (direction == Direction::Backward || stride != Stride::Continue) replay(Motion{direction, stride});
    } else if (replaying_) {
        after_replay_ = Motion{direction, stride};
    } else {
        debugger_->start(direction, stride);
    }
}

void Run::go_to(std::uint64_t step) {
    enter_debugger();
    stopped_.reset();
    pausing_ = false;
    after_replay_.reset();
    debugger_->start_going_to(step);
}

void Run::pause() {
    if (stopped_) return;
    after_replay_.reset();
    if (debugger_) {
        debugger_->interrupt();
    } else if (fast_->steps() <= longest_unasked_replay) {
        replay(std::nullopt);
        pausing_ = true;
    } else {
        stop_for("paused");
    }
}

Run::Status Run::stop_for(std::string_view reason) {
    stopped_ = reason;
    return Status::Stopped;
}

Run::Status Run::work_fast() {
    const Stop stop = fast_ending_ ? *fast_ending_ : fast_->run(fast_budget);
    if (stop.resumable()) return stop.reason == StopReason::NeedsInput ? Status::NeedsInput : Status::Going;
    fast_ending_ = stop;
    return stop_for("arrived");
}

Run::Status Run::work_in_debugger() {
    const std::optional<Event> event = debugger_->work();
    if (!event) return Status::Going;
    if (event->kind == Event::Kind::NeedsInput) return Status::NeedsInput;
    replaying_ = false;
    if (!after_replay_)
        return stop_for(pausing_ && event->kind == Event::Kind::Arrived ? "paused" : reason_for(event->kind));
    debugger_->start(after_replay_->direction, after_replay_->stride);
    after_replay_.reset();
    return Status::Going;
}

val Run::work(double milliseconds) {
    const double end = emscripten_get_now() + milliseconds;
    Status status = stopped_ ? Status::Stopped : Status::Going;
    while (status == Status::Going && !host_.is_resting() && emscripten_get_now() < end) {
        status = debugger_ ? work_in_debugger() : work_fast();
    }
    const std::optional<Rest> rest = host_.take_rest();
    if (status == Status::Stopped) {
        const PausedState at{machine(), debugger_.get(), *stopped_, ending(), furthest_fast_step_};
        return object({{"state", state_value(at)}});
    }
    const std::string_view activity = status == Status::NeedsInput ? "input"
                                      : rest                       ? "waiting"
                                      : replaying_                 ? "replaying"
                                                                   : "running";
    val slice = object({{"progress", object({{"activity", text(activity)},
                                             {"mode", text(debugger_ ? "debug" : "fast")},
                                             {"step", number(machine().steps())}})}});
    if (rest)
        slice.set("rest",
                  object({{"milliseconds", number(rest->milliseconds)}, {"endsAtEvent", val(rest->ends_at_event)}}));
    return slice;
}

val Run::console_update() {
    // An instruction that faults may have read a line, though it is not counted.
    return host_.console().update(machine().hardware().state.services.output_bytes,
                                  machine().steps() + (ending() ? 1 : 0));
}

val Run::frame() {
    const Hardware& hardware = machine().hardware();
    if (!hardware.state.display.presents || (debugger_ && stopped_)) host_.keep_frame(bitmap_of(hardware));
    return host_.take_frame();
}

}  // namespace damips::web
