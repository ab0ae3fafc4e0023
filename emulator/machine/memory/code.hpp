// The decoded form of one text region: a slot for each word, filled in when the word first runs.
#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "emulator/isa/program.hpp"
#include "emulator/machine/memory/region.hpp"
#include "emulator/machine/memory/slot.hpp"

namespace damips {

class Code {
public:
    Code(const Program& program, SegmentKind kind, const Region& region)
        : program_(program), kind_(kind), region_(region) {}

    // After the program has been loaded into the region. What was decoded is kept unless the text was written to.
    void reset();

    // For snapshots: which words hold an instruction, or nullopt while the text is the program's own.
    [[nodiscard]] std::optional<std::vector<bool>> save() const;
    void restore(const std::optional<std::vector<bool>>& saved);

    // After a store into the region. It may move the slots.
    void written(Address address, std::uint32_t size);

    // Whether the address has a slot, and whether there is an instruction in it.
    [[nodiscard]] bool covers(Address address) const { return index_of_slot(address) < count_; }
    [[nodiscard]] bool holds(Address address) const { return covers(address) && present_[index_of_slot(address)]; }

    // Not yet decoded, perhaps. A few slots past the last may be stepped onto, and lead to the careful loop.
    [[nodiscard]] Slot* slot_at(Address address) { return slots_.data() + index_of_slot(address); }
    [[nodiscard]] Address address_of(const Slot* slot) const {
        return base_ + static_cast<Address>(slot - slots_.data()) * 4;
    }

    // Changes whenever something that was decoded stops being true.
    [[nodiscard]] std::uint64_t version() const { return version_; }
    [[nodiscard]] Address base() const { return base_; }
    [[nodiscard]] std::uint32_t slot_count() const { return count_; }

    // Decodes a slot, unless that is done.
    void fill(Slot* slot);

private:
    // Rotating makes an unaligned address a huge index.
    [[nodiscard]] std::uint32_t index_of_slot(Address address) const { return std::rotr(address - base_, 2); }

    void mark_present(Address address, std::uint32_t size);
    void fit_region();

    Address base_ = 0;
    std::uint32_t count_ = 0;
    std::vector<Slot> slots_;
    std::vector<bool> present_;
    std::uint64_t version_ = 0;
    bool pristine_ = false;
    const Program& program_;
    SegmentKind kind_;
    const Region& region_;
};

}  // namespace damips
