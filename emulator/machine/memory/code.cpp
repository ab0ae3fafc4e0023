#include "emulator/machine/memory/code.hpp"

namespace damips {
namespace {

// A branch-likely in a delay slot, or the choice of a sequence, can look this far past the last word.
constexpr std::size_t guard_slots = 3 + longest_sequence;

}  // namespace

void Code::reset() {
    if (pristine_ && base_ == region_.window().base && count_ <= region_.window().size / 4) return;
    count_ = 0;
    present_.clear();
    fit_region();
    for (const Chunk& chunk : program_.segment(kind_).chunks) {
        mark_present(chunk.address, static_cast<std::uint32_t>(chunk.bytes.size()));
    }
    pristine_ = true;
}

std::optional<std::vector<bool>> Code::save() const { return pristine_ ? std::nullopt : std::optional(present_); }

void Code::restore(const std::optional<std::vector<bool>>& saved) {
    if (!saved) return reset();
    pristine_ = false;
    count_ = 0;
    present_ = *saved;
    fit_region();
}

void Code::written(Address address, std::uint32_t size) {
    pristine_ = false;
    if (region_.window().size / 4 > count_) fit_region();
    mark_present(address, size);
}

void Code::fit_region() {
    ++version_;
    slots_.resize(count_);
    base_ = region_.window().base;
    count_ = region_.window().size / 4;
    present_.resize(count_);
    slots_.resize(count_ + guard_slots);
}

void Code::mark_present(Address address, std::uint32_t size) {
    for (std::uint64_t word = address & ~3U; word < std::uint64_t{address} + size; word += 4) {
        const std::uint32_t index = index_of_slot(static_cast<Address>(word));
        if (index >= count_) continue;
        if (slots_[index].op != invalid_op) ++version_;
        present_[index] = true;
        slots_[index] = {};
        for (unsigned back = 1; back < longest_sequence && back <= index; ++back) slots_[index - back].handler = 0;
    }
}

void Code::fill(Slot* slot) {
    if (slot->op != invalid_op) return;
    const Address address = address_of(slot);
    if (!holds(address)) {
        *slot = faulting_slot(FaultKind::NoInstruction);
    } else if (program_.undefined_at(address) != nullptr) {
        *slot = faulting_slot(FaultKind::UndefinedLabel);
    } else {
        *slot = decode(read_as<Word>(region_.window().at(address)), address);
    }
}

}  // namespace damips
