#include "tools/web/engine/run.hpp"

#include <emscripten.h>

#include "tools/launch/display_view.hpp"
#include "tools/web/engine/state.hpp"
#include "tools/web/engine/timing.hpp"

namespace damips::web {
namespace {

using debug::Direction;
using debug::Event;
using debug::RequestError;
using debug::Stride;

constexpr std::uint64_t longest_slice = 200'000;

// A game's picture is whole when it rests, so one that rested this recently is not shown halfway through its work.
constexpr double longest_game_step = 250;

// In steps a second. Up to this, the eye can follow the line and the registers.
constexpr std::uint64_t fastest_to_follow = 100;

std::string_view reason_for(Event::Kind kind) {
    switch (kind) {
        case Event::Kind::Breakpoint:
            return "breakpoint";
        case Event::Kind::Watchpoint:
            return "watch";
        case Event::Kind::HistoryStart:
            return "start";
        case Event::Kind::Interrupted:
            return "paused";
        default:
            return "arrived";
    }
}

bool is_watched(const Launch& launch) { return launch.prepared.settings.machine.display && !launch.test_input; }

}  // namespace

Run::Run(Launch launch, bool fast)
    : launch_(std::move(launch)),
      files_(launch_.files, launch_.file_bytes),
      page_({.has_screen = is_watched(launch_),
             .test_input = launch_.test_input,
             .test_screen = launch_.test_screen,
             .files = &files_,
             .pause = [this] { debugger_.yield(); }}),
      debugger_(launch_.prepared, page_.host(),
                {.repeat_output = false,
                 .on_line = [this](const std::string& line) { page_.console().typed(debugger_.step(), line); }}),
      doubles_(registers_used_as_doubles(launch_.prepared.program)),
      fast_(fast),
      pace_(launch_.prepared.program, is_watched(launch_), std::nullopt) {}

void Run::set_stops(const std::vector<WantedStop>& wanted) {
    stops_.replace(wanted);
    if (unobserved_ && !debugger_.is_replaying() && !wanted.empty()) move(Direction::Forward, Stride::Continue);
}

void Run::set_off() {
    const int id = debugger_.hit_here();
    if (id == 0) return move(Direction::Forward, Stride::Continue);
    arrive({.kind = Event::Kind::Breakpoint, .breakpoint = id});
}

void Run::leave_rest() {
    stopped_.reset();
    remark_.clear();
    coming_findings_.clear();
    next_motion_.reset();
    inside_macro_ = unobserved_ = runs_on_ = false;
    pace_.skip(machine());
}

bool Run::is_at_macro_call() const { return !inside_macro_ && starts_macro(machine().program(), machine().pc()); }

void Run::move(Direction direction, Stride stride) {
    // A motion counts from a step that the user can see, and not from the middle of a replay.
    if (unobserved_ || debugger_.is_replaying()) {
        next_motion_ = Motion{direction, stride};
        if (unobserved_) debugger_.interrupt();
        return;
    }
    const bool forward = direction == Direction::Forward;
    const bool at_call = forward && is_at_macro_call();
    leave_rest();
    if (at_call && stride == Stride::Line) {
        inside_macro_ = true;
        stopped_ = "arrived";
        return;
    }
    runs_on_ = forward && stride == Stride::Continue;
    unobserved_ = runs_on_ && fast_ && debugger_.timing() == nullptr && debugger_.breakpoints().empty();
    if (unobserved_) return debugger_.start_unobserved();
    debugger_.start(direction, at_call && stride == Stride::LineOver ? Stride::MacroOver : stride);
}

void Run::go_to(std::uint64_t step) {
    leave_rest();
    debugger_.start_going_to(step);
}

void Run::leave_for_replay() {
    auto afterwards = next_motion_;
    if (!afterwards && !stopped_ && runs_on_) afterwards = Motion{Direction::Forward, Stride::Continue};
    leave_rest();
    next_motion_ = afterwards;
}

void Run::observe_all() {
    leave_for_replay();
    fast_ = false;
    debugger_.start_observing_all();
}

void Run::retime(const val& settings) {
    std::optional<timing::Settings> model = launch_.assigned_timing;
    if (!settings.isUndefined()) model = timing_in(settings, model.value_or(timing::Settings()));
    leave_for_replay();
    debugger_.start_retiming(model);
}

void Run::pause() {
    next_motion_.reset();
    if (!stopped_) debugger_.interrupt();
}

void Run::require_rest() const {
    if (!stopped_) throw RequestError("pause the program first");
}

void Run::assign(const std::string& target, const std::string& value) {
    require_rest();
    const auto read = [&](const std::string& words) {
        return debug::Expression(words, machine().program(), machine().pc());
    };
    const auto [place, bytes] = read(target).assignment(read(value).evaluate(machine()), machine());
    if (machine().has_exited()) throw RequestError("the program has ended; go back a step first");
    if (!debugger_.edit(place, bytes)) throw RequestError("there is no memory there");
    page_.console().forget_after(machine().bytes_printed(), debugger_.step());
    leave_rest();
    stopped_ = "arrived";
}

Run::Status Run::work_a_little() {
    const std::optional<Event> event = debugger_.work(runs_on_ ? pace_.slice(machine(), longest_slice) : unlimited);
    if (!event) return Status::Going;
    if (event->kind == Event::Kind::NeedsInput) return Status::NeedsInput;
    unobserved_ = false;
    if (const auto motion = next_motion_; motion && (!debugger_.ending() || motion->direction == Direction::Backward)) {
        move(motion->direction, motion->stride);
        return stopped_ ? Status::Stopped : Status::Going;
    }
    // A check notices a mistake once its instruction has run, but the place to look at it is just before.
    if (event->kind == Event::Kind::Finding) {
        go_to(event->findings.front().step);
        coming_findings_ = event->findings;
        return Status::Going;
    }
    return arrive(*event);
}

Run::Status Run::arrive(const Event& event) {
    stopped_ = coming_findings_.empty() ? reason_for(event.kind) : "finding";
    if (event.kind == Event::Kind::Watchpoint) remark_ = stops_.describe_change(event);
    inside_macro_ = !coming_findings_.empty() || debugger_.ending() || stops_.is_in_macro_body(event.breakpoint);
    return Status::Stopped;
}

std::optional<Rest> Run::rest_for_pace() {
    if (!runs_on_ || debugger_.is_replaying()) {
        pace_.skip(machine());
        return std::nullopt;
    }
    const auto delay = static_cast<std::uint32_t>(pace_.delay(machine(), emscripten_get_now()));
    return delay != 0 ? std::optional(Rest{delay, false}) : std::nullopt;
}

val Run::state() {
    val value = state_value({debugger_, stopped_.value_or("paused"), is_at_macro_call(), coming_findings_, doubles_});
    value.set("remark", text(remark_));
    value.set("stopProblems", list_of(stops_.problems(), text));
    value.set("writtenFiles", list_of(files_.changed_paths(launch_.files), text));
    return value;
}

val Run::progress(Status status, bool resting) {
    const std::string_view activity = status == Status::NeedsInput ? "input"
                                      : resting                    ? "waiting"
                                      : debugger_.is_replaying()   ? "replaying"
                                                                   : "running";
    const bool is_slow = runs_on_ && !debugger_.is_replaying() && pace_.speed(machine()) <= fastest_to_follow;
    return object({{"activity", text(activity)},
                   {"step", number(debugger_.step())},
                   {"firstStep", number(debugger_.first_step())},
                   {"state", is_slow ? state() : val::null()}});
}

val Run::work(double milliseconds) {
    const double end = emscripten_get_now() + milliseconds;
    Status status = stopped_ ? Status::Stopped : Status::Going;
    std::optional<Rest> held;
    while (status == Status::Going && !held && !page_.is_resting() && emscripten_get_now() < end) {
        status = work_a_little();
        held = rest_for_pace();
    }
    std::optional<Rest> rest = page_.take_rest();
    if (debugger_.is_replaying()) rest.reset();  // A pause came as the guest began to wait.
    if (rest || status != Status::Going) {
        keep_picture();
        last_rest_ = emscripten_get_now();
    }
    if (status == Status::Stopped) return object({{"state", state()}});
    val slice = object({{"progress", progress(status, rest.has_value())}});
    if (!rest && status == Status::Going) rest = held;
    if (rest)
        slice.set("rest",
                  object({{"milliseconds", number(rest->milliseconds)}, {"endsAtEvent", val(rest->ends_at_event)}}));
    return slice;
}

val Run::console_update() {
    if (!stopped_ && debugger_.is_replaying()) return val::null();
    // An instruction that faults may have read a line, though it is not counted.
    return page_.console().update(machine().bytes_printed(), debugger_.step() + (debugger_.ending() ? 1 : 0));
}

void Run::set_view(const DisplaySettings& settings) {
    if (!display::is_sound(settings)) throw RequestError("The cells must divide the display's width and height.");
    if (machine().options().lab == Lab::Shown) return;  // It has no bitmap.
    view_ = settings;
    page_.screen().use_own_view();
    keep_picture();
}

void Run::keep_picture() {
    if (view_) {
        const std::vector<Word> cells = display::read_cells(machine(), *view_);
        page_.screen().keep_frame({*view_, cells});
    } else if (!machine().presents_frames() || stopped_) {
        page_.screen().keep_frame(machine().bitmap());
    }
}

val Run::frame() {
    if (!stopped_ && debugger_.is_replaying()) return val::null();
    if (stopped_ || !last_rest_ || emscripten_get_now() - *last_rest_ > longest_game_step) keep_picture();
    return page_.take_frame();
}

}  // namespace damips::web
