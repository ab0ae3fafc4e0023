#include <array>

#include "tools/checks/checker.hpp"

namespace damips {
namespace {

constexpr std::array<CheckInfo, check_count> table = {{
    {Check::SavedRegisters, "saved-registers", true, "A function restores $s0-$s7, $fp, $gp, $sp and $f20-$f31"},
    {Check::ReturnAddress, "return-address", true, "A function returns to its caller"},
    {Check::Temporaries, "temporaries", true, "No temporary or argument register is relied on across a call"},
    {Check::BelowStack, "below-stack", true, "No data is read from below $sp"},
    {Check::KernelRegisters, "kernel-registers", true, "$k0 and $k1 are left to the kernel"},
    {Check::Uninitialised, "uninitialised", true, "Registers, stack and heap are set before they are used"},
    {Check::Overrun, "overrun", true, "A store or an input stays within its labelled object"},
    {Check::Unterminated, "unterminated", true, "A printed string has a terminator of its own"},
    {Check::Frames, "frames", false, "A function that calls has a frame of at least 24 bytes, and a multiple of 8"},
}};

}  // namespace

std::span<const CheckInfo> all_checks() { return table; }

const CheckInfo* find_check(std::string_view name) {
    for (const CheckInfo& info : table) {
        if (info.name == name) return &info;
    }
    return nullptr;
}

CheckSet default_checks() {
    CheckSet checks;
    for (const CheckInfo& info : table) checks[static_cast<std::size_t>(info.check)] = info.on_by_default;
    return checks;
}

}  // namespace damips
