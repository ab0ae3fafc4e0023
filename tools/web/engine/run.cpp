#include "tools/web/engine/run.hpp"

#include <emscripten.h>

#include "tools/debugger/engine/symbols.hpp"
#include "tools/launch/display_view.hpp"
#include "tools/web/engine/state.hpp"

namespace damips::web {
namespace {

using debug::Direction;
using debug::Event;
using debug::Stride;

constexpr std::uint64_t fast_budget = 200'000;

// A game's picture is whole when it rests, so one that rested this recently is not shown halfway through its work.
constexpr double longest_game_step = 250;

// A pause leads into the debugger unasked only where the replay takes a second or two.
constexpr std::uint64_t longest_unasked_replay = 100'000'000;

std::unique_ptr<debug::Debugger> debugger_for(const PreparedProgram& prepared, Host host) {
    return std::make_unique<debug::Debugger>(prepared, std::move(host), debug::DebuggerOptions{.repeat_output = false});
}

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

Run::Run(PreparedProgram prepared, MemoryFiles files, const std::optional<std::string>& test_input, bool fast)
    : prepared_(std::move(prepared)),
      page_({.has_screen = prepared_.settings.machine.display && !test_input,
             .repeatable = test_input.has_value(),
             .files = std::make_unique<MemoryFiles>(std::move(files)),
             .step = [this] { return machine().steps(); },
             .pause = [this] { debugger_ ? debugger_->yield() : fast_->machine().pause(); }}),
      pace_(prepared_.program, prepared_.settings.machine.display && !test_input, std::nullopt) {
    if (test_input) {
        page_.type(*test_input);
        page_.end_input();
    }
    if (fast) {
        fast_ = std::make_unique<Process>(prepared_, journal_.host(), CheckSet());
        journal_.attach(fast_->machine());
    } else {
        debugger_ = debugger_for(prepared_, page_.host());
    }
}

void Run::enter_debugger() {
    if (debugger_) return;
    furthest_fast_step_ = machine().steps();
    debugger_ = debugger_for(prepared_, journal_.host());
    journal_.rewind(0);
    journal_.attach(debugger_->machine());
    fast_.reset();
    add_breakpoints();
    replaying_ = true;
}

void Run::replay(std::optional<Motion> then) {
    // A fault takes no step, so being at one again means running into it again.
    go_to(machine().steps() + (fast_ending_ ? 1 : 0));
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
    runs_on_ = direction == Direction::Forward && stride == Stride::Continue;
    pace_.skip(machine());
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
    runs_on_ = false;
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
    } else if (machine().steps() <= longest_unasked_replay) {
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
    const Stop stop = fast_ending_ ? *fast_ending_ : fast_->run(pace_.slice(machine(), fast_budget));
    if (stop.resumable()) return stop.reason == StopReason::NeedsInput ? Status::NeedsInput : Status::Going;
    fast_ending_ = stop;
    return stop_for("arrived");
}

Run::Status Run::work_in_debugger() {
    const std::optional<Event> event = debugger_->work();
    if (!event) return Status::Going;
    if (event->kind == Event::Kind::NeedsInput) return Status::NeedsInput;
    replaying_ = false;
    pace_.skip(machine());
    if (!after_replay_)
        return stop_for(pausing_ && event->kind == Event::Kind::Arrived ? "paused" : reason_for(event->kind));
    debugger_->start(after_replay_->direction, after_replay_->stride);
    after_replay_.reset();
    return Status::Going;
}

std::optional<Rest> Run::rest_for_pace() {
    if (!runs_on_ || replaying_) {
        pace_.skip(machine());
        return std::nullopt;
    }
    const auto delay = static_cast<std::uint32_t>(pace_.delay(machine(), emscripten_get_now()));
    return delay != 0 ? std::optional(Rest{delay, false}) : std::nullopt;
}

val Run::work(double milliseconds) {
    const double end = emscripten_get_now() + milliseconds;
    Status status = stopped_ ? Status::Stopped : Status::Going;
    std::optional<Rest> held;
    while (status == Status::Going && !held && !page_.is_resting() && emscripten_get_now() < end) {
        status = debugger_ ? work_in_debugger() : work_fast();
        held = rest_for_pace();
    }
    std::optional<Rest> rest = page_.take_rest();
    if (rest || status != Status::Going) {
        keep_picture();
        last_rest_ = emscripten_get_now();
    }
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
    if (!rest && status == Status::Going) rest = held;
    if (rest)
        slice.set("rest",
                  object({{"milliseconds", number(rest->milliseconds)}, {"endsAtEvent", val(rest->ends_at_event)}}));
    return slice;
}

val Run::console_update() {
    // An instruction that faults may have read a line, though it is not counted.
    return page_.console().update(machine().bytes_printed(), machine().steps() + (ending() ? 1 : 0));
}

void Run::set_view(const DisplaySettings& settings) {
    if (!display::is_sound(settings))
        throw debug::RequestError("The cells must divide the display's width and height.");
    if (machine().options().lab == Lab::Shown) return;  // It has no bitmap.
    view_ = settings;
    page_.screen().use_own_view();
    keep_picture();
}

void Run::keep_picture() {
    if (view_) {
        const std::vector<Word> cells = display::read_cells(machine(), *view_);
        page_.screen().keep_frame({*view_, cells});
    } else if (!machine().presents_frames() || (debugger_ && stopped_)) {
        page_.screen().keep_frame(machine().bitmap());
    }
}

val Run::frame() {
    if (stopped_ || !last_rest_ || emscripten_get_now() - *last_rest_ > longest_game_step) keep_picture();
    return page_.take_frame();
}

}  // namespace damips::web
