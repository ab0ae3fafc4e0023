// The calls that have not returned, and what each found in the saved registers that it has since written.
#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "tools/analysis/checks/checker.hpp"
#include "tools/analysis/checks/tags.hpp"

namespace damips::checks {

// A set of general and floating-point registers.
using RegisterSet = std::uint64_t;

constexpr RegisterSet bit_of(Reg reg) { return reg <= Reg::F31 ? RegisterSet{1} << index_of(reg) : 0; }
constexpr RegisterSet bits_from(Reg first, Reg last) { return bit_of(last) - bit_of(first) + bit_of(last); }

constexpr RegisterSet saved_registers =
    bits_from(Reg::S0, Reg::S7) | bit_of(Reg::Gp) | bit_of(Reg::Fp) | bits_from(fpr(20), fpr(31));
constexpr RegisterSet result_registers = bits_from(Reg::V0, Reg::V1) | bits_from(fpr(0), fpr(3));

struct Activation {
    Frame frame;
    RegisterSet callers_writes;
    std::uint32_t first_restore;
    Word inherited_slip;  // How far callees have left $sp out of place, which is not this function's fault.
    std::array<Word, 4> arguments;
};

// A value to put back before returning.
struct PendingRestore {
    Word value;
    Address last_write;
    Tag tag;
    Reg reg;
    std::uint8_t padding = 0;  // Snapshots compare these as bytes.
};

struct CallStack {
    // A `jal` used as a jump never returns, so the oldest calls are forgotten at this depth.
    static constexpr std::size_t deepest = 1U << 20;

    std::vector<Activation> calls;
    std::vector<PendingRestore> restores;

    void forget_older_half() {
        const std::uint32_t dropped = calls[deepest / 2].first_restore;
        calls.erase(calls.begin(), calls.begin() + deepest / 2);
        restores.erase(restores.begin(), restores.begin() + dropped);
        for (Activation& call : calls) call.first_restore -= dropped;
    }
};

}  // namespace damips::checks
