#include "tools/debugger/engine/debugger.hpp"

#include <algorithm>

#include "emulator/machine/explain.hpp"
#include "emulator/machine/library_calls.hpp"

namespace damips::debug {
namespace {

std::optional<Event> event_for(const Stop& stop) {
    if (!stop.resumable()) return Event{.kind = Event::Kind::Ended, .stop = stop};
    if (stop.reason == StopReason::NeedsInput) return Event{.kind = Event::Kind::NeedsInput};
    return std::nullopt;
}

}  // namespace

Debugger::Debugger(const PreparedProgram& prepared, Host host, DebuggerOptions options)
    : options_(std::move(options)),
      timeline_(prepared, std::move(host), options_.history,
                [this](Process& process) {
                    process.checker();  // With every check off, it still keeps the call stack.
                    if (options_.add_analyses) options_.add_analyses(process);
                }),
      checker_(timeline_.process().checker()) {
    timeline_.journal().on_line(options_.on_line);
    constexpr std::uint64_t longest_start_up = 100;
    while (options_.skip_start_up && program().is_built_in(machine().pc()) && !ending() && step() < longest_start_up) {
        timeline_.advance(step() + 1);
    }
    first_step_ = step();
}

Diagnostic Debugger::explain(const Stop& stop) const {
    Diagnostic explanation = damips::explain(machine(), stop);
    checker_.explain(stop, explanation);
    return explanation;
}

std::string_view Debugger::output() const {
    const std::string_view all = timeline_.journal().output();
    return all.substr(0, static_cast<std::size_t>(std::min<std::uint64_t>(all.size(), machine().bytes_printed())));
}

std::vector<StackFrame> Debugger::backtrace(std::size_t most) const {
    std::vector<StackFrame> frames = {{machine().pc(), std::nullopt, machine().get(Reg::Sp)}};
    for (std::size_t i = 0; i < checker().depth(); ++i) {
        const Frame frame = checker().frame(i);
        frames.back().function = frame.function;
        const bool from_start_up = program().is_built_in(frame.call_site) && !in_c_library(program(), frame.call_site);
        if (frames.size() == most || from_start_up) break;
        frames.push_back({frame.call_site, std::nullopt, frame.stack_pointer});
    }
    return frames;
}

Viewpoint Debugger::viewpoint(std::size_t frame) const {
    Viewpoint view(machine());
    if (frame == 0 || frame > checker().depth()) return view;
    const Frame call = checker().frame(frame - 1);
    view.pc = call.call_site;
    view.registers = checker().saved_by_callees(frame);
    view.registers[Reg::Sp] = call.stack_pointer;
    return view;
}

int Debugger::add(Breakpoint breakpoint) {
    if (breakpoint.id == 0) breakpoint.id = last_id_ + 1;
    last_id_ = std::max(last_id_, breakpoint.id);
    return breakpoints_.emplace_back(std::move(breakpoint)).id;
}

bool Debugger::remove(int id) {
    return std::erase_if(breakpoints_, [id](const Breakpoint& each) { return each.id == id; }) != 0;
}

Breakpoint* Debugger::find(int id) {
    const auto found =
        std::find_if(breakpoints_.begin(), breakpoints_.end(), [id](const Breakpoint& each) { return each.id == id; });
    return found != breakpoints_.end() ? &*found : nullptr;
}

int Debugger::hit_here() {
    for (Breakpoint& each : breakpoints_) {
        if (!each.is_at(machine().pc()) || !each.applies(machine()) || !each.count_hit()) continue;
        if (each.trace) {
            each.trace(machine());
            continue;
        }
        const int id = each.id;
        if (each.temporary) remove(id);
        return id;
    }
    return 0;
}

void Debugger::start(Direction direction, Stride stride) {
    if (direction == Direction::Backward) return start_search(breakpoints_, stride);
    conditions_.emplace(timeline_.process(), breakpoints_, direction, stride);
    timeline_.journal().repeat_output(options_.repeat_output);
    phase_ = Phase::Running;
    interrupted_ = false;
}

void Debugger::start_going_to(std::uint64_t target) {
    seek(std::max(target, first_step_), {});
    interrupted_ = false;
}

void Debugger::start_unobserved() {
    timeline_.journal().repeat_output(options_.repeat_output);
    phase_ = Phase::Unobserved;
    interrupted_ = false;
}

// A fault takes no step, so being at one again means running into it again.
std::uint64_t Debugger::replay_target() const {
    if (phase_ == Phase::Searching) return search_origin_;
    return is_replaying() ? target_ : step() + (ending() ? 1 : 0);
}

void Debugger::start_observing_all() {
    timeline_.observe_from_start();
    start_going_to(replay_target());
}

void Debugger::start_retiming(const std::optional<timing::Settings>& settings) {
    const std::uint64_t present = replay_target();
    timeline_.reequip([&](Process& process) { process.use_timing(settings); });
    start_going_to(present);
}

void Debugger::start_search(std::vector<Breakpoint>& breakpoints, Stride stride) {
    search_origin_ = replay_target();
    conditions_.emplace(timeline_.process(), breakpoints, Direction::Backward, stride);
    interrupted_ = false;
    search_before(conditions_->has_work() ? step() : first_step_);
}

// The past is searched a stretch at a time, from one snapshot to the next, the latest first.
void Debugger::search_before(std::uint64_t end) {
    if (end <= first_step_) return seek(first_step_, {.kind = Event::Kind::HistoryStart});
    target_ = end;
    timeline_.journal().repeat_output(false);
    timeline_.approach(timeline_.snapshot_before(end - 1));
    stretch_start_ = step();
    phase_ = Phase::Searching;
}

void Debugger::seek(std::uint64_t target, Event event) {
    target_ = target;
    on_arrival_ = std::move(event);
    timeline_.journal().repeat_output(false);
    timeline_.approach(target);
    phase_ = Phase::Seeking;
}

std::optional<Event> Debugger::work(std::uint64_t most_steps) {
    const std::uint64_t until = step() + std::min(most_steps, unlimited - step());
    std::optional<Event> event = Event{};
    if (phase_ == Phase::Running) event = run_a_little(until);
    if (phase_ == Phase::Unobserved) event = run_unobserved(until);
    if (phase_ == Phase::Seeking || phase_ == Phase::CatchingUp) event = seek_a_little();
    if (phase_ == Phase::Searching) event = search_a_little();
    const bool may_stop = phase_ != Phase::CatchingUp && step() >= first_step_;
    if (interrupted_ && may_stop && (!event || event->kind == Event::Kind::NeedsInput)) {
        event = Event{.kind = Event::Kind::Interrupted};
    }
    if (!event) return std::nullopt;

    if (event->kind != Event::Kind::NeedsInput) phase_ = Phase::Idle;
    for (Finding& finding : new_findings()) event->findings.push_back(std::move(finding));
    if (const Breakpoint* breakpoint = find(event->breakpoint); breakpoint != nullptr && breakpoint->temporary) {
        remove(event->breakpoint);
    }
    return event;
}

std::optional<Event> Debugger::run_a_little(std::uint64_t until) {
    const Stop stop = conditions_->has_work()
                          ? timeline_.advance(until, [this](std::uint64_t budget) { return conditions_->run(budget); })
                          : timeline_.advance(until);
    if (auto event = event_for(stop)) return event;
    conditions_->look_here();
    if (conditions_->hit()) return conditions_->hit()->event;
    if (!options_.stop_at_findings || stop.reason != StopReason::Breakpoint) return std::nullopt;
    // A loop that never ends may be meant, so it runs on, and is reported at the next stop.
    const auto all = checker().findings();
    if (!all.empty() && all.back().check == Check::EndlessLoop) return std::nullopt;
    std::vector<Finding> findings = new_findings();
    if (findings.empty()) return std::nullopt;
    return Event{.kind = Event::Kind::Finding, .findings = std::move(findings)};
}

std::optional<Event> Debugger::run_unobserved(std::uint64_t until) {
    std::optional<Event> event = event_for(timeline_.advance_unobserved(until));
    if (ending() ? machine().has_exited() : !interrupted_) return event;
    seek(replay_target(), {.kind = Event::Kind::Interrupted});
    phase_ = Phase::CatchingUp;
    return std::nullopt;
}

std::optional<Event> Debugger::search_a_little() {
    timeline_.advance(target_, [this](std::uint64_t budget) { return conditions_->run(budget); });
    if (step() < target_ && !ending()) return std::nullopt;
    if (const auto& hit = conditions_->hit(); hit && hit->step >= first_step_) {
        seek(hit->step, hit->event);
    } else {
        search_before(stretch_start_);
    }
    return std::nullopt;
}

std::optional<Event> Debugger::seek_a_little() {
    if (step() < target_) {
        if (auto event = event_for(timeline_.seek(target_))) return event;
    }
    return step() < target_ ? std::nullopt : std::optional(on_arrival_);
}

std::vector<Finding> Debugger::new_findings() {
    std::vector<Finding> fresh;
    for (const Finding& finding : checker().findings()) {
        if (reported_.emplace(finding.pc, finding.diagnostic.message.text).second) fresh.push_back(finding);
    }
    return fresh;
}

Event Debugger::resume(const Interrupter& interrupted) {
    for (;;) {
        if (auto event = work()) {
            const bool gave_up = event->kind == Event::Kind::NeedsInput && interrupted && interrupted();
            if (gave_up) event->kind = Event::Kind::Interrupted;
            return std::move(*event);
        }
        if (interrupted && interrupted()) interrupt();
    }
}

Event Debugger::move(Direction direction, Stride stride, const Interrupter& interrupted) {
    start(direction, stride);
    return resume(interrupted);
}

Event Debugger::go_to(std::uint64_t target, const Interrupter& interrupted) {
    start_going_to(target);
    return resume(interrupted);
}

void Debugger::return_to(std::uint64_t target, bool ended) {
    go_to(target);
    if (ended) timeline_.advance(target + 1);
}

std::optional<Provenance> Debugger::who_wrote(const Place& place, const Interrupter& interrupted) {
    const std::uint64_t present = step();
    const bool ended = ending().has_value();
    std::vector<Breakpoint> watch = {{.watch = Watch{place, Access::Write}}};
    start_search(watch, Stride::Continue);
    std::optional<Provenance> provenance;
    if (resume(interrupted).kind == Event::Kind::Watchpoint) provenance = {step(), backtrace()};
    conditions_.reset();
    return_to(present, ended);
    return provenance;
}

std::optional<Provenance> Debugger::who_printed(std::uint64_t offset, const Interrupter& interrupted) {
    const std::uint64_t present = step();
    const bool ended = ending().has_value();
    const auto wanted = [&] { return !interrupted || !interrupted(); };
    if (offset >= machine().bytes_printed()) return std::nullopt;

    // The byte is printed by one of the instructions from `low` to `high` - 1. Halve that until one is left.
    std::uint64_t low = std::max(first_step_, timeline_.snapshot_before_output(offset));
    std::uint64_t high = low;
    for (go_to(low); machine().bytes_printed() <= offset && wanted(); high = step()) {
        low = step();
        timeline_.advance(present);
    }
    while (high - low > 1 && wanted()) {
        const std::uint64_t middle = low + (high - low) / 2;
        go_to(middle);
        (machine().bytes_printed() > offset ? high : low) = middle;
    }
    std::optional<Provenance> provenance;
    if (wanted()) {
        go_to(low);
        provenance = {low, backtrace()};
    }
    return_to(present, ended);
    return provenance;
}

}  // namespace damips::debug
