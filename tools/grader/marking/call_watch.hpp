// Watches the function of a call test for what its results alone would hide: a result that it never set, which is
// right only because registers start as zero, and a store to memory that is not its own.
#pragma once

#include <bitset>
#include <optional>

#include "tools/analysis/checks/checker.hpp"
#include "tools/grader/marking/call.hpp"

namespace damips::grading {

struct CallConduct {
    struct StrayStore {
        Address pc;
        Address address;
        std::uint64_t step;
    };

    bool inside = false;
    Address stack_pointer = 0;  // At the call.
    std::bitset<register_count> set{};
    std::optional<StrayStore> stray{};  // The first.

    [[nodiscard]] static std::size_t size() { return sizeof(CallConduct); }
};

// The checker must see events first.
class CallWatch final : public CopiedAnalysis<CallConduct> {
public:
    CallWatch(const Machine& machine, const Checker& checker, const Call& call);

    bool begin(Address pc, const Slot& instruction) override;
    void write(Reg reg, Word value) override;
    void store(Address address, std::uint32_t size) override;

    // Once the function has returned.
    [[nodiscard]] std::vector<Diagnostic> complaints() const;
    [[nodiscard]] std::optional<std::uint64_t> stray_step() const;

private:
    [[nodiscard]] bool may_store(Address address, std::uint32_t size) const;
    [[nodiscard]] std::string describe_place(Address address) const;

    const Machine& machine_;
    const Checker& checker_;
    const Call& call_;
    CallLayout layout_;
    Address pc_ = 0;
};

}  // namespace damips::grading
