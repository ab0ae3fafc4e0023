// Breakpoints, motions, and the events that end a motion.
#pragma once

#include <algorithm>
#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "tools/analysis/checks/checker.hpp"
#include "tools/debugger/engine/expression.hpp"
#include "tools/debugger/engine/place.hpp"

namespace damips::debug {

enum class Access : std::uint8_t { Change, Write, Read, ReadOrWrite };

struct Watch {
    Place place;
    Access access = Access::Change;
};

// A breakpoint has addresses: a line in a macro has one for each use. A watchpoint has a watch.
struct Breakpoint {
    int id = 0;           // Given by the debugger, if left at 0.
    std::string label{};  // What the user wrote.
    std::vector<Address> addresses{};
    std::optional<Watch> watch{};
    std::optional<Expression> condition{};  // One that cannot be evaluated counts as true.
    bool enabled = true;
    bool temporary = false;
    std::uint64_t ignore = 0;  // Hits to pass over, going forward.
    std::uint64_t hits = 0;
    std::function<void(const Machine&)> trace{};  // Called in place of stopping, and only going forward.

    [[nodiscard]] bool is_at(Address pc) const {
        return enabled && std::find(addresses.begin(), addresses.end(), pc) != addresses.end();
    }
    [[nodiscard]] bool applies(const Machine& machine) const { return !condition || condition->holds(machine); }

    // False for a hit that is to be passed over.
    bool count_hit() {
        ++hits;
        if (ignore == 0) return true;
        --ignore;
        return false;
    }
};

enum class Direction : std::uint8_t { Forward, Backward };

enum class Stride : std::uint8_t {
    Instruction,
    InstructionOver,  // Over calls.
    Line,
    LineOver,
    MacroOver,  // Over calls, and the rest of the macro that the pc is in.
    Out,        // Forward to just after the call of this function; backward to the call.
    Continue,
};

struct Event {
    enum class Kind : std::uint8_t {
        Arrived,
        Breakpoint,
        Watchpoint,  // Going forward, just after the access; going backward, just before it.
        Finding,
        Ended,       // By an exit, a fault or a limit: see `stop`. History is intact.
        NeedsInput,  // The host has none yet. Further work carries on with the same motion.
        HistoryStart,
        Interrupted,
    };

    Kind kind = Kind::Arrived;
    int breakpoint = 0;
    Address accessed_at = 0;  // For a watchpoint: the instruction, and the bytes before and after it.
    std::string old_bytes{};
    std::string new_bytes{};
    Stop stop{};
    std::vector<Finding> findings{};  // Those not reported before; they may come with any kind.
};

}  // namespace damips::debug
