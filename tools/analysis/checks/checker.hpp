// Watches a run for mistakes that do not fault, and keeps its call stack.
#pragma once

#include <array>
#include <bitset>
#include <cstdint>
#include <map>
#include <memory>
#include <span>
#include <string_view>
#include <vector>

#include "emulator/machine/machine.hpp"
#include "emulator/text/diagnostic.hpp"
#include "tools/analysis/analysis.hpp"

namespace damips {

enum class Check : std::uint8_t {
#define CHECK_ROW(id, ...) id,
#include "tools/analysis/checks/checks.def"
#undef CHECK_ROW
};

inline constexpr std::array check_ids = {
#define CHECK_ROW(id, ...) Check::id,

#include "tools/analysis/checks/checks.def"
#undef CHECK_ROW
};

constexpr std::size_t check_count = check_ids.size();

using CheckSet = std::bitset<check_count>;  // Indexed by Check.

struct CheckInfo {
    Check check;
    std::string_view name;  // As users write it, such as "saved-registers".
    bool on_by_default;
    std::string_view summary;
};

std::span<const CheckInfo> all_checks();
const CheckInfo* find_check(std::string_view name);
CheckSet default_checks();

// Whether a finding can have changed what the program did. Many programs break a rule and come to no harm.
enum class Harm : std::uint8_t { None, Possible, Likely };

struct Finding {
    Check check;
    Address pc;             // Where it mattered.
    std::uint64_t step;     // The step count before that instruction.
    Diagnostic diagnostic;  // With the line that caused it, and the call stack, as notes.
    Harm harm = Harm::Possible;
};

// A call that has not returned.
struct Frame {
    Address function;
    Address call_site;
    Address return_address;
    Address stack_pointer;  // On entry.
};

namespace checks {
class Tracker;
}

class Checker final : public Analysis {
public:
    // The machine must be at its start, and outlive the checker.
    Checker(Machine& machine, CheckSet checks);
    Checker(const Checker&) = delete;
    Checker& operator=(const Checker&) = delete;
    ~Checker() override;

    void reset() override;
    void join() override;  // Every value then counts as set, and the calls under way are unknown.

    // Changes what is reported from now on. What is tracked stays the same, so snapshots remain good.
    void enable(CheckSet checks);
    [[nodiscard]] CheckSet enabled() const;

    // Runs the machine with the checks inlined. It stops with Breakpoint after an instruction that made a finding.
    Stop run(Machine& machine, std::uint64_t budget) override;

    // The same checks, for a caller whose own observer passes every event on. end() is false after a new finding.
    [[nodiscard]] Observer& observer() override;

    // Each mistake once, in the order found.
    [[nodiscard]] std::span<const Finding> findings() const;

    // Whether a function has gone on returning to the wrong place for so long that it surely always will.
    [[nodiscard]] bool is_stuck() const;

    // Whether a loop has been found that can never end. Recursion does not count, since it fills the stack.
    [[nodiscard]] bool loops_for_ever() const;

    // Reports what only the whole run could tell.
    void conclude() override;

    // Adds to the explanation of the fault or limit that ended the run: where a bad address came from, and the finding
    // that is the likely cause.
    void explain(const Stop& stop, Diagnostic& explanation) const;

    // Frame 0 is the innermost. With delayed branches, a call or return counts once its delay slot has run.
    [[nodiscard]] std::size_t depth() const;
    [[nodiscard]] Frame frame(std::size_t index) const;

    // The depth, less the returns from calls that were made before it joined the run.
    [[nodiscard]] std::int64_t level() const;

    // The saved registers that the innermost `count` calls have written, with the values that the caller left in them.
    [[nodiscard]] std::map<Reg, Word> saved_by_callees(std::size_t count) const;

    // Whether a register holds what was copied from a register or memory that nothing had set.
    [[nodiscard]] bool holds_unset_value(Reg reg) const;

    // Such a value counts as initialised.
    void edited(Reg reg) override;
    void edited(Address address, std::uint32_t size) override;

    [[nodiscard]] std::unique_ptr<SavedAnalysis> save(const SavedAnalysis* earlier) const override;
    void restore(const SavedAnalysis& saved) override;

private:
    std::unique_ptr<checks::Tracker> tracker_;
};

}  // namespace damips
