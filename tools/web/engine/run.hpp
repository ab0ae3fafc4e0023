// One run of a program. It is always in the debugger, which leaves a fast run unobserved until it comes to rest.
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
#include "tools/web/engine/stops.hpp"

namespace damips::web {

constexpr std::size_t most_file_bytes = 16U << 20;

struct Launch {
    PreparedProgram prepared;
    Folder files{};  // For the program to open.
    std::size_t file_bytes = most_file_bytes;
    std::optional<TypedInput> test_input{};  // With it, the run repeats a test exactly.
    std::shared_ptr<Screen> test_screen{};
    std::optional<timing::Settings> assigned_timing{};
};

class Run {
public:
    // It starts at rest. A fast one has no checks while it runs on with no breakpoint.
    Run(Launch launch, bool fast);

    [[nodiscard]] debug::Debugger& debugger() { return debugger_; }
    [[nodiscard]] const Machine& machine() const { return debugger_.machine(); }
    [[nodiscard]] Page& page() { return page_; }
    [[nodiscard]] const MemoryFiles& files() const { return files_; }

    void set_stops(const std::vector<WantedStop>& wanted);
    [[nodiscard]] const std::vector<std::string>& stop_problems() const { return stops_.problems(); }
    void set_off();  // From the start, where a breakpoint counts too.
    void move(debug::Direction direction, debug::Stride stride);
    void go_to(std::uint64_t step);
    void observe_all();
    void retime(const val& settings);  // They go on top of an assignment's.
    void pause();

    // Both throw RequestError.
    void require_rest() const;
    void assign(const std::string& target, const std::string& value);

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

    void leave_rest();
    void leave_for_replay();  // A program that was running goes on after it.
    [[nodiscard]] bool is_at_macro_call() const;
    Status work_a_little();
    Status arrive(const debug::Event& event);
    std::optional<Rest> rest_for_pace();
    void keep_picture();
    val state();
    val progress(Status status, bool resting);

    Launch launch_;
    MemoryFiles files_;
    Page page_;
    debug::Debugger debugger_;
    Stops stops_{debugger_};
    std::uint32_t doubles_;

    bool fast_;
    bool unobserved_ = false;  // The motion under way.
    bool runs_on_ = false;     // Forward, at the pace, and not to a step or back.
    std::optional<Motion> next_motion_;
    Pace pace_;
    std::optional<DisplaySettings> view_;  // Once the user has changed a setting.
    std::optional<double> last_rest_;      // When the guest last slept or waited.

    std::optional<std::string_view> stopped_ = "arrived";  // Why it is at rest.
    std::string remark_;                                   // On that reason.
    std::vector<Finding> coming_findings_;                 // Of the instruction that it has stopped before.
    bool inside_macro_ = false;                            // At a macro's first instruction, and not at its use.
};

}  // namespace damips::web
