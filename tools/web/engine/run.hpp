// One run of a program: fast at first, or in the debugger. A fast run keeps a journal of what the page answered, so
// the debugger can take it over by replaying that journal.
#pragma once

#include <memory>
#include <optional>
#include <string_view>
#include <vector>

#include "tools/debugger/engine/debugger.hpp"
#include "tools/launch/memory_files.hpp"
#include "tools/launch/pace.hpp"
#include "tools/web/engine/page.hpp"
#include "tools/web/engine/project.hpp"

namespace damips::web {

struct SourceLine {
    std::string file;
    std::uint32_t line;
};

class Run {
public:
    // It starts at rest. With `test_input`, it repeats a test exactly.
    Run(PreparedProgram prepared, MemoryFiles files, const std::optional<std::string>& test_input, bool fast);

    [[nodiscard]] const Machine& machine() const { return debugger_ ? debugger_->machine() : fast_->machine(); }
    [[nodiscard]] Page& page() { return page_; }

    void set_breakpoints(std::vector<SourceLine> lines);
    void set_off();  // From the start, where a breakpoint counts too.
    void move(debug::Direction direction, debug::Stride stride);
    void go_to(std::uint64_t step);
    void pause();

    void set_speed(Speed speed) { pace_.choose(speed); }
    void set_view(const DisplaySettings& settings);

    // Works for about that long at most. The result is a Slice, as module.ts has it.
    val work(double milliseconds);

    val console_update();
    val frame();

private:
    struct Motion {
        debug::Direction direction;
        debug::Stride stride;
    };

    enum class Status { Going, NeedsInput, Stopped };

    void enter_debugger();
    void replay(std::optional<Motion> then);
    void add_breakpoints();
    std::optional<Rest> rest_for_pace();
    void keep_picture();
    Status work_fast();
    Status work_in_debugger();
    Status stop_for(std::string_view reason);
    [[nodiscard]] std::optional<Stop> ending() const { return debugger_ ? debugger_->ending() : fast_ending_; }

    PreparedProgram prepared_;
    Page page_;
    Journal journal_{page_.host()};
    std::unique_ptr<Process> fast_;
    std::optional<Stop> fast_ending_;
    std::unique_ptr<debug::Debugger> debugger_;
    std::vector<SourceLine> breakpoints_;

    Pace pace_;
    bool runs_on_ = false;                 // Forward, at the pace, and not to a step or back.
    std::optional<DisplaySettings> view_;  // Once the user has changed a setting.
    std::optional<double> last_rest_;      // When the guest last slept or waited.

    std::optional<std::string_view> stopped_ = "arrived";  // Why it is at rest.
    bool replaying_ = false;
    bool pausing_ = false;  // The replay was begun by a pause.
    std::optional<Motion> after_replay_;
    std::uint64_t furthest_fast_step_ = 0;
};

}  // namespace damips::web
