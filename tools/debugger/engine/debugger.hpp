// The one debugging engine. The terminal, DAP, GDB and the page are faces on it. It has no I/O and never blocks: a
// motion is started, then worked at a few milliseconds at a time.
#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <set>
#include <utility>
#include <vector>

#include "tools/debugger/engine/events.hpp"
#include "tools/debugger/engine/stop_conditions.hpp"
#include "tools/debugger/engine/timeline.hpp"

namespace damips::debug {

struct DebuggerOptions {
    HistoryOptions history{};
    bool stop_at_findings = true;
    bool skip_start_up = true;          // History begins at the program's own first instruction.
    bool repeat_output = true;          // Going forward over the past prints again. Going to a step never does.
    Timeline::Equipper add_analyses{};  // Besides the checks.
    std::function<void(const std::string&)> on_line{};  // As Journal::on_line.
};

struct StackFrame {
    Address pc;                       // For a caller, its call.
    std::optional<Address> function;  // Unknown for code that nothing called.
    Address stack_pointer;            // As it is, or was at the call.
};

// The instruction that did something, and the step just before it.
struct Provenance {
    std::uint64_t step;
    std::vector<StackFrame> backtrace;
};

// Asked every few milliseconds during a long motion.
using Interrupter = std::function<bool()>;

class Debugger {
public:
    // The program and the host's parts must outlive it. Effects on the host's files are never undone or repeated.
    Debugger(const PreparedProgram& prepared, Host host, DebuggerOptions options = {});
    Debugger(PreparedProgram&&, Host, DebuggerOptions = {}) = delete;

    [[nodiscard]] const Machine& machine() const { return timeline_.machine(); }
    [[nodiscard]] const Program& program() const { return machine().program(); }
    [[nodiscard]] const Checker& checker() const { return checker_; }
    [[nodiscard]] const timing::Timing* timing() const { return timeline_.process().timing(); }
    void enable_checks(CheckSet checks) { checker_.enable(checks); }

    [[nodiscard]] std::uint64_t step() const { return timeline_.now(); }
    [[nodiscard]] std::uint64_t first_step() const { return first_step_; }
    [[nodiscard]] std::uint64_t furthest_step() const { return timeline_.journal().frontier(); }
    [[nodiscard]] const std::optional<Stop>& ending() const { return timeline_.ending(); }
    [[nodiscard]] std::size_t history_memory() const { return timeline_.memory(); }

    // The checks and the call stack know nothing of the steps before this one. None after an unobserved run has exited.
    [[nodiscard]] std::optional<std::uint64_t> observed_since() const { return timeline_.observed_since(); }

    // For the fault or limit that the present step is at.
    [[nodiscard]] Diagnostic explain(const Stop& stop) const;

    // What has been printed up to the present step; its first 16 MB.
    [[nodiscard]] std::string_view output() const;

    // Innermost first, without the start-up code.
    [[nodiscard]] std::vector<StackFrame> backtrace(std::size_t most = 1000) const;

    // The registers as the frame of that number will have them again when its callees return.
    [[nodiscard]] Viewpoint viewpoint(std::size_t frame) const;

    // These may be changed at any time, even during a motion.
    int add(Breakpoint breakpoint);
    bool remove(int id);
    [[nodiscard]] Breakpoint* find(int id);
    [[nodiscard]] const std::vector<Breakpoint>& breakpoints() const { return breakpoints_; }

    // A motion never stops where it starts, so a face asks this before it runs from the start. The id of a breakpoint
    // that stops here, or 0. It counts as a hit.
    int hit_here();

    // Discards later history. False if the place does not exist, or the program has exited. Not during a motion.
    bool edit(const Place& place, std::string_view bytes) { return timeline_.edit(place, bytes); }

    // Each begins a motion. Going to a step passes over breakpoints, and stops short if the run ends first.
    void start(Direction direction, Stride stride);
    void start_going_to(std::uint64_t target);

    // Runs on at full speed, with no analysis or breakpoint. At a pause or a fault, the last steps are replayed with
    // them.
    void start_unobserved();

    // Replays all of the run so far with the analyses, and ends where it began. During another replay it ends where
    // that would have, or where a backward search began.
    void start_observing_all();

    // The same, with another model of the pipeline and caches, or none.
    void start_retiming(const std::optional<timing::Settings>& settings);

    // Does a little of the motion, and returns the event that ends it, if it has come. After NeedsInput, call again.
    std::optional<Event> work(std::uint64_t most_steps = unlimited);

    // Makes work() end soon with Interrupted, at whatever step the motion has reached.
    void interrupt() { interrupted_ = true; }

    // Whether the motion is only going over steps that have been run, to get to one of them.
    [[nodiscard]] bool is_replaying() const { return phase_ >= Phase::CatchingUp; }

    // For a host's callback: makes work() return after the current instruction, with the motion still under way.
    void yield() { timeline_.machine().pause(); }

    // work() until there is an event.
    Event resume(const Interrupter& interrupted = {});
    Event move(Direction direction, Stride stride, const Interrupter& interrupted = {});
    Event go_to(std::uint64_t target, const Interrupter& interrupted = {});

    // These end at the step they began at. Nullopt if nothing did, or the search was interrupted.
    std::optional<Provenance> who_wrote(const Place& place, const Interrupter& interrupted = {});
    std::optional<Provenance> who_printed(std::uint64_t offset, const Interrupter& interrupted = {});

private:
    enum class Phase : std::uint8_t { Idle, Running, Unobserved, CatchingUp, Searching, Seeking };

    [[nodiscard]] std::uint64_t replay_target() const;
    void start_search(std::vector<Breakpoint>& breakpoints, Stride stride);
    void search_before(std::uint64_t end);
    void seek(std::uint64_t target, Event event);
    std::optional<Event> run_a_little(std::uint64_t until);
    std::optional<Event> run_unobserved(std::uint64_t until);
    std::optional<Event> search_a_little();
    std::optional<Event> seek_a_little();
    std::vector<Finding> new_findings();
    void return_to(std::uint64_t target, bool ended);

    DebuggerOptions options_;
    Timeline timeline_;
    Checker& checker_;
    std::uint64_t first_step_ = 0;
    std::vector<Breakpoint> breakpoints_;
    int last_id_ = 0;
    std::set<std::pair<Address, std::string>> reported_;

    Phase phase_ = Phase::Idle;
    bool interrupted_ = false;
    std::optional<StopConditions> conditions_;
    std::uint64_t search_origin_ = 0;
    std::uint64_t stretch_start_ = 0;
    std::uint64_t target_ = 0;  // Of a seek, or the end of the stretch being searched.
    Event on_arrival_;
};

}  // namespace damips::debug
