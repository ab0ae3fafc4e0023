// A run that can be at any of its steps: snapshots, and replay from the journal between them. Snapshots thin out with
// their distance from the present, so there is no limit on depth and a bound on memory.
//
// "At step N" means that N instructions have run, and that edits made there and interrupts due there have happened.
//
// A stretch may be run unobserved, at full speed. To be at a step in it, the analyses join the run a lead before that.
#pragma once

#include <cstdint>
#include <functional>
#include <map>
#include <optional>
#include <string>

#include "emulator/machine/snapshot.hpp"
#include "tools/debugger/engine/place.hpp"
#include "tools/launch/journal.hpp"
#include "tools/launch/process.hpp"

namespace damips::debug {

struct HistoryOptions {
    std::uint64_t interval = 200000;      // Steps between snapshots near the present; more for a large guest.
    std::size_t max_memory = 128U << 20;  // For snapshots, beyond the first and the one nearest the present.
    std::uint64_t lead = 5'000'000;       // Steps.
};

class Timeline {
public:
    // Runs at most `budget` instructions, passing all events to the analyses.
    using Runner = std::function<Stop(std::uint64_t budget)>;

    // Adds analyses to a process that has not begun.
    using Equipper = std::function<void(Process&)>;

    Timeline(const PreparedProgram& prepared, Host host, HistoryOptions options, const Equipper& equip);

    [[nodiscard]] Machine& machine() { return machine_; }
    [[nodiscard]] const Machine& machine() const { return machine_; }
    [[nodiscard]] Process& process() { return process_; }
    [[nodiscard]] const Process& process() const { return process_; }
    [[nodiscard]] Journal& journal() { return journal_; }
    [[nodiscard]] const Journal& journal() const { return journal_; }
    [[nodiscard]] std::uint64_t now() const { return machine_.steps(); }

    // Goes toward `until`, for a few milliseconds at most. Paused means only that.
    Stop advance(std::uint64_t until, const Runner& run);
    Stop advance(std::uint64_t until);
    Stop advance_unobserved(std::uint64_t until);

    // Likewise, and unobserved while that is how the stretch was first run and `step` is over a lead away.
    Stop seek(std::uint64_t step);

    // The step from which the analyses have seen the run. None if they are behind it.
    [[nodiscard]] std::optional<std::uint64_t> observed_since() const { return observed_since_; }

    // From now on, the analyses see all that comes before a step that is sought.
    void observe_from_start() { options_.lead = unlimited; }

    // The same, and goes to step 0 to change the analyses. What came later is kept, but must be observed again.
    void reequip(const Equipper& equip);

    // Gets as near before `step` as is possible at once; seek() does the rest.
    void approach(std::uint64_t step);

    // The step of the last snapshot at or before `step`, and of the last before which at most `bytes` were printed.
    [[nodiscard]] std::uint64_t snapshot_before(std::uint64_t step) const;
    [[nodiscard]] std::uint64_t snapshot_before_output(std::uint64_t bytes) const;

    // Changes the present, and forgets what came after it. False if the place does not exist.
    bool edit(const Place& place, std::string_view bytes);

    // How the run ended, when the present is at its end.
    [[nodiscard]] const std::optional<Stop>& ending() const { return ending_; }

    [[nodiscard]] std::size_t memory() const;

private:
    struct Moment {
        Snapshot machine;
        std::size_t journal_cursor;
        std::unique_ptr<SavedAnalysis> analyses{};  // Null if the run was unobserved.
        std::uint64_t observed_since = 0;           // Or else its own step.
    };

    struct Edit {
        Place place;
        std::string bytes;
    };

    Stop run_until(std::uint64_t until, std::uint64_t spacing, const Runner& run);
    [[nodiscard]] bool has_lead(std::uint64_t observed_since, std::uint64_t step) const;
    void restore(const Moment& moment);
    void save_analyses(Moment& moment, const Moment* earlier) const;
    void arrive();
    void apply(const Edit& edit);
    void take_snapshot();
    void thin();
    [[nodiscard]] std::size_t snapshot_memory() const;

    HistoryOptions options_;
    Journal journal_;
    Process process_;
    Machine& machine_ = process_.machine();
    Analyses& analyses_ = process_.analyses();
    std::map<std::uint64_t, Moment> moments_;
    std::multimap<std::uint64_t, Edit> edits_;
    std::uint64_t interval_;
    std::optional<std::uint64_t> observed_since_ = 0;
    std::uint64_t unobserved_until_ = 0;
    std::optional<Stop> ending_;
    bool begun_ = false;  // The instruction at the present step was tried, and may have taken input.
};

}  // namespace damips::debug
