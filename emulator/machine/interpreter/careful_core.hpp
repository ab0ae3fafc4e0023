#pragma once

#include <cstring>
#include <utility>

#include "emulator/machine/exceptions.hpp"
#include "emulator/machine/hardware.hpp"
#include "emulator/machine/semantics/flow.hpp"

namespace damips {

// The machine as one instruction sees it. Nothing about its position changes until retire().
// `Plain` promises a program without delayed branches or loads, which lets their tests fold away.
template <class Watcher, bool Plain = false>
class CarefulCore {
public:
    static constexpr bool careful = true;

    CarefulCore(Hardware& hardware, Watcher& observer)
        : hardware_(hardware),
          observer_(observer),
          following_(Plain ? cpu().pc + 4 : cpu().next_pc),
          then_(following_ + 4) {}

    void retire() {
        Cpu& state = cpu();
        state.pc = following_;
        state.next_pc = then_;
        ++state.steps;
        if (delays_loads()) [[unlikely]] {
            // As in SPIM, a load lands after its delay slot has run, even over a write to the same register.
            state[state.delayed_load.reg] = state.delayed_load.value;
            state.delayed_load = issued_;
        }
    }

    // False after an access that may have reached a device or the text.
    [[nodiscard]] bool routine() const { return routine_; }

    [[nodiscard]] Hardware& hardware() const { return hardware_; }
    [[nodiscard]] Watcher& observer() const { return observer_; }
    [[nodiscard]] Dialect dialect() const { return hardware_.dialect; }

    Word get(Reg reg) {
        observer_.read(reg);
        return cpu()[reg];
    }

    // lwl and lwr may follow each other with no gap, so they see a load that has yet to land.
    Word get_merging(Reg reg) {
        const Word value = get(reg);
        return cpu().delayed_load.reg == reg ? cpu().delayed_load.value : value;
    }

    std::uint64_t get_pair(Reg reg) {
        const Word low = get(reg);
        return std::uint64_t{get(partner_of(reg))} << 32 | low;
    }

    Flow set(Reg reg, Word value) {
        observer_.write(reg, value);
        cpu()[reg] = value;
        return Flow::Next;
    }

    Flow set_loaded(Reg reg, Word value) {
        if (!delays_loads()) [[likely]]
            return set(reg, value);
        observer_.write(reg, value);
        issued_ = {reg, value};
        return Flow::Next;
    }

    Flow set_pair(Reg reg, std::uint64_t value) {
        set(reg, static_cast<Word>(value));
        return set(partner_of(reg), static_cast<Word>(value >> 32));
    }

    template <class Value>
    bool load(Address address, Value& value) {
        if (!hardware_.access<Value>(address, [&](const std::uint8_t* bytes) { value = read_as<Value>(bytes); })) {
            routine_ = false;
            const auto loaded = hardware_.load(address, sizeof value, observer_);
            if (!loaded) return false;
            value = static_cast<Value>(*loaded);
        }
        observer_.load(address, sizeof value);
        return true;
    }

    template <class Value>
    Flow store(Address address, Value value) {
        if (!hardware_.access<Value>(address, [&](std::uint8_t* bytes) { std::memcpy(bytes, &value, sizeof value); })) {
            routine_ = false;
            if (!hardware_.store(address, sizeof value, value, observer_)) return Flow::Abandoned;
        }
        observer_.store(address, sizeof value);
        return Flow::Next;
    }

    void link(Reg reg) { set(reg, return_address()); }
    Flow branch(const Slot& in) { return jump_to(in.imm); }
    Flow call(const Slot& in) { return call_to(in.imm, Reg::Ra); }
    Flow call_through(Reg reg, Reg dest) { return call_to(get(reg), dest); }

    Flow skip() {
        following_ += 4;
        then_ += 4;
        return Flow::Jumped;
    }

    Flow jump_through(Reg reg) {
        const Address target = get(reg);
        observer_.jump(reg, target);
        return jump_to(target);
    }

    // A jump with no delay slot.
    Flow resume_at(Address target) {
        note_if_stray(target);
        following_ = target;
        then_ = target + 4;
        return Flow::Jumped;
    }

    Flow trap(FaultKind kind, Word detail = 0) {
        raise(hardware_, {kind, cpu().pc, detail}, observer_);
        return Flow::Abandoned;
    }

private:
    [[nodiscard]] Cpu& cpu() const { return hardware_.state.cpu; }
    [[nodiscard]] bool delays_branches() const { return !Plain && hardware_.program.delayed_branches; }
    [[nodiscard]] bool delays_loads() const { return !Plain && hardware_.program.delayed_loads; }
    [[nodiscard]] Address return_address() const { return cpu().pc + (delays_branches() ? 8 : 4); }

    Flow jump_to(Address target) {
        observer_.taken();
        // The manual leaves a jump in a delay slot undefined. SPIM runs that jump's own slot, then obeys the first.
        if (!Plain && following_ != cpu().pc + 4 && dialect() == Dialect::Spim) [[unlikely]] {
            then_ = std::exchange(following_, cpu().pc + 4);
            return Flow::Jumped;
        }
        note_if_stray(target);
        if (!delays_branches()) following_ = target;
        then_ = delays_branches() ? target : target + 4;
        return Flow::Jumped;
    }

    Flow call_to(Address target, Reg dest) {
        link(dest);
        observer_.call(target, return_address());
        return jump_to(target);
    }

    void note_if_stray(Address target) {
        if (!hardware_.holds_instruction(target)) [[unlikely]]
            cpu().stray_jump = {cpu().pc, target};
    }

    Hardware& hardware_;
    Watcher& observer_;
    Address following_;
    Address then_;
    DelayedLoad issued_;
    bool routine_ = true;
};

}  // namespace damips
