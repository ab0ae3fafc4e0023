// The machine as the quick loop's instructions see it: the fast core, with tags. It has only the cases in which the
// Tracker would find nothing to say, and abandons any other before it has changed a thing.
#pragma once

#include <algorithm>

#include "emulator/machine/interpreter/fast_core.hpp"
#include "tools/analysis/checks/tracker.hpp"

namespace damips::checks {

// What a write to the destination involves, which is known when the instruction is decoded.
enum class Destination : std::uint8_t { Plain, Saved, StackPointer };

inline constexpr auto register_bits = [] {
    std::array<RegisterSet, register_count> bits{};
    for (unsigned i = 0; i < register_count; ++i) bits[i] = bit_of(static_cast<Reg>(i));
    return bits;
}();

// A slot that is no branch keeps its own address in `hop`.
inline Address pc_of(const Slot& in) { return static_cast<Address>(in.hop); }

template <bool DelaySlots, Op Which, Destination To>
class QuickCore : public FastCore<DelaySlots, QuickText> {
public:
    using Fast = FastCore<DelaySlots, QuickText>;

    QuickCore(Tracker& tracker, Hardware& hardware, Position<DelaySlots> at, const Slot& in)
        : Fast(hardware, tracker.quick_text, at), tracker_(tracker), in_(in) {}

    // A variable's address is suspect only in arithmetic.
    [[nodiscard]] bool has_read_doubtful() const {
        return seen_ >= (role == Role::Compute ? tag::variable : tag::kernel_only);
    }

    Word get(Reg reg) {
        low_ = tracker_.tag_of(reg);
        if constexpr (role != Role::Store) seen_ |= low_;
        return Fast::get(reg);
    }

    std::uint64_t get_pair(Reg reg) {
        get(partner_of(reg));
        high_ = low_;
        get(reg);
        return Fast::get_pair(reg);
    }

    Flow set(Reg reg, Word value) {
        if (has_read_doubtful() || !find_result_tag()) return Flow::Abandoned;
        if (To == Destination::StackPointer) {
            if (const Word old = Fast::get(Reg::Sp); value > old) tracker_.shadow.pop(old, value);
        }
        note_write(reg, low_);
        return Fast::set(reg, value);
    }

    Flow set_loaded(Reg reg, Word value) { return set(reg, value); }

    Flow set_pair(Reg reg, std::uint64_t value) {
        if (has_read_doubtful() || !find_result_tag()) return Flow::Abandoned;
        note_write(reg, low_);
        note_write(partner_of(reg), role == Role::Copy ? high_ : low_);
        return Fast::set_pair(reg, value);
    }

    template <class Value>
    bool load(Address address, Value& value) {
        const Tag base = low_;
        if (is_pointer(base) && address >= tracker_.objects().of(base).data_end) return false;
        if (const Tag* tags = tracker_.shadow.find_tracked(address, sizeof value)) {
            low_ = tags[0];
            if (low_ == tag::untouched || low_ != tags[sizeof value - 1] || tracker_.is_below_stack(address))
                return false;
        } else {
            if (!Fast::hardware().memory[Area::Text].window().contains(address)) return false;
            low_ = tag::good;
        }
        if (!Fast::load(address, value)) return false;
        if (is_pointer(base) && in_.rs == Reg::At && sizeof value <= 4 && low_ == tag::good) {
            low_ = tracker_.objects().known_at(pc_of(in_));
            return low_ != tag::untouched;
        }
        return true;
    }

    // Saving a register that was never set is no use of it.
    template <class Value>
    Flow store(Address address, Value value) {
        const Tag base = tracker_.tag_of(in_.rs);
        const Tag low = tracker_.tag_of(in_.rt);
        const Tag high = sizeof value == 8 ? tracker_.tag_of(partner_of(in_.rt)) : low;
        if (base >= tag::first_pointer && (is_bad(base) || address + sizeof value > tracker_.objects().of(base).end))
            return Flow::Abandoned;
        if (is_bad(low) && low < tag::first_origin) return Flow::Abandoned;
        if (sizeof value == 8 && is_bad(high)) return Flow::Abandoned;
        Tag* tags = tracker_.shadow.find_tracked(address, sizeof value);
        if (tags == nullptr || low != high || Fast::store(address, value) == Flow::Abandoned) return Flow::Abandoned;
        std::fill_n(tags, sizeof value, low);
        return Flow::Next;
    }

    // For a call, once it has linked.
    void note_link(Reg reg, Address pc) { note_write(reg, tag::good, pc); }

private:
    static constexpr Role role = role_of(Which);

    // Leaves it in `low_`, where a copy's and a load's already is.
    bool find_result_tag() {
        if constexpr (role == Role::Compute) low_ = tag::good;
        if constexpr (role == Role::Upper) low_ = tracker_.objects().known_at(pc_of(in_));
        if constexpr (role == Role::Subtract)
            low_ = tag_of_difference(tracker_.tag_of(in_.rs), tracker_.tag_of(in_.rt));
        if constexpr (role == Role::Add) low_ = tag_of_sum(in_, tracker_.tag_of(in_.rs), tracker_.tag_of(in_.rt));
        return (role != Role::Upper && role != Role::Add) || low_ != tag::untouched;
    }

    void note_write(Reg reg, Tag result) { note_write(reg, result, pc_of(in_)); }

    void note_write(Reg reg, Tag result, Address pc) {
        const RegisterSet bit = register_bits[index_of(reg)];
        if (To == Destination::Saved && (bit & saved_registers & ~tracker_.now.writes) != 0)
            tracker_.stack.restores.push_back(
                {Fast::get(reg), tracker_.now.last_write[index_of(reg)], tracker_.tag_of(reg), reg});
        tracker_.now.writes |= bit;
        tracker_.tag_of(reg) = result;
        tracker_.now.last_write[index_of(reg)] = pc;
    }

    Tracker& tracker_;
    const Slot& in_;
    Tag seen_ = 0;  // The tags that have been read, all together.
    Tag low_ = tag::good;
    Tag high_ = tag::good;
};

}  // namespace damips::checks
