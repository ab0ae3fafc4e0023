// Watches each call of a call test. It has the results judged as the function returns, and looks for what they alone
// would hide: a result that was never set, which is right only because registers start as zero, and a store to memory
// that is not the function's own.
#pragma once

#include <bitset>
#include <functional>
#include <optional>

#include "tools/analysis/checks/checker.hpp"
#include "tools/grader/marking/call.hpp"

namespace damips::grading {

struct CallFailure {
    std::string wrong_results;
    std::vector<Diagnostic> misconduct;
    std::uint64_t step;  // Of the stray store, or else the return.
};

struct CallConduct {
    struct StrayStore {
        Address pc;
        Address address;
        std::uint64_t step;
    };

    std::size_t returned = 0;  // Calls that did so with nothing wrong.
    bool inside = false;
    Address stack_pointer = 0;  // At the call.
    std::bitset<register_count> set{};
    std::optional<StrayStore> stray{};  // The first.
    std::optional<CallFailure> failure{};

    [[nodiscard]] static std::size_t size() { return sizeof(CallConduct); }
};

// The checker must see events first. A failure pauses the machine if more calls would follow.
class CallWatch final : public CopiedAnalysis<CallConduct> {
public:
    // Gives the wrong results of a call that has just returned, as lines.
    using Judge = std::function<std::string(const Call& call)>;

    CallWatch(Machine& machine, const Checker& checker, const Call& calls, Judge judge);

    bool begin(Address pc, const Slot& instruction) override;
    void write(Reg reg, Word value) override;
    void store(Address address, std::uint32_t size) override;

    [[nodiscard]] std::size_t returned() const { return state.returned; }
    [[nodiscard]] const std::optional<CallFailure>& failure() const { return state.failure; }

    // Whether the last call gave the register a value.
    [[nodiscard]] bool has_set(Reg reg) const { return state.set[index_of(reg)]; }

private:
    [[nodiscard]] const CallLayout::Site& site() const { return layout_.sites[state.returned]; }
    void finish_call();
    [[nodiscard]] std::vector<Diagnostic> complaints(const Call& call) const;
    [[nodiscard]] bool may_store(Address address, std::uint32_t size) const;
    [[nodiscard]] std::string describe_place(Address address) const;

    Machine& machine_;
    const Checker& checker_;
    const Call& calls_;
    Judge judge_;
    CallLayout layout_;
    Address pc_ = 0;
};

}  // namespace damips::grading
