// A machine at one moment, to go back to. The host is not part of it.
#pragma once

#include <array>
#include <optional>
#include <vector>

#include "emulator/machine/machine.hpp"
#include "emulator/machine/memory/memory.hpp"
#include "emulator/machine/memory/paged_copy.hpp"
#include "emulator/machine/state.hpp"

namespace damips {

// Takes now any interrupt that is due before the next instruction, so that the pc names the one that will run.
void settle(Machine& machine, Observer& observer);

class Snapshot {
public:
    // Shares the pages that have not changed since `earlier`, a snapshot of the same machine.
    Snapshot(const Machine& machine, const Snapshot* earlier);

    void restore(Machine& machine) const;

    [[nodiscard]] const State& state() const { return state_; }

    // The bytes that taking or restoring it goes through, and its part of the memory that snapshots hold.
    [[nodiscard]] std::size_t size() const;
    [[nodiscard]] std::size_t share_of_memory() const;

private:
    struct SavedRegion {
        AddressRange range;
        PagedCopy contents;
        std::optional<std::vector<bool>> instructions;  // For text that has been written to: which words hold one.
    };

    State state_;
    std::array<SavedRegion, areas.size()> regions_;
};

}  // namespace damips
