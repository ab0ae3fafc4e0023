// The quick loop's own copy of the decoded text, in which a slot's handler is one of that loop's.
#pragma once

#include <cstdint>
#include <vector>

#include "emulator/machine/memory/code.hpp"

namespace damips::checks {

class QuickText {
public:
    // Forgets every slot if the text has changed.
    void follow(const Code& code) {
        if (version_ == code.version()) return;
        version_ = code.version();
        base_ = code.base();
        count_ = code.slot_count();
        slots_.assign(count_ + guard_slots, Slot{});
    }

    [[nodiscard]] bool covers(Address address) const { return std::rotr(address - base_, 2) < count_; }
    [[nodiscard]] Slot* slot_at(Address address) { return slots_.data() + (address - base_) / 4; }
    [[nodiscard]] Address address_of(const Slot* slot) const {
        return base_ + static_cast<Address>(slot - slots_.data()) * 4;
    }

private:
    static constexpr std::size_t guard_slots = 4;

    std::uint64_t version_ = UINT64_MAX;
    Address base_ = 0;
    std::uint32_t count_ = 0;
    std::vector<Slot> slots_;
};

}  // namespace damips::checks
