// The machine as the fast loop's instructions see it. There are no slow paths here: anything unusual is abandoned.
#pragma once

#include <cstring>
#include <utility>

#include "emulator/machine/hardware.hpp"
#include "emulator/machine/semantics/flow.hpp"

namespace damips {

// The pc as a slot.
template <bool DelaySlots>
struct Position {
    struct Nothing {};

    Slot* current;
    Nothing next{};

    static Position of(const Cpu& cpu, auto& code) { return {code.slot_at(cpu.pc)}; }
    void save(Cpu& cpu, const auto& code) const { cpu.go_to(code.address_of(current)); }
    static bool in_delay_slot() { return false; }
    void advance() { ++current; }
    void jump(Slot* target) { current = target; }
};

template <>
struct Position<true> {
    Slot* current;
    Slot* next;

    static Position of(const Cpu& cpu, auto& code) { return {code.slot_at(cpu.pc), code.slot_at(cpu.next_pc)}; }
    void save(Cpu& cpu, const auto& code) const {
        cpu.pc = code.address_of(current);
        cpu.next_pc = code.address_of(next);
    }
    [[nodiscard]] bool in_delay_slot() const { return next != current + 1; }
    void advance() { jump(next + 1); }
    void jump(Slot* target) { current = std::exchange(next, target); }
};

// `Text` has the slots, as Code does.
template <bool DelaySlots, class Text = Code>
class FastCore {
public:
    static constexpr bool careful = false;

    FastCore(Hardware& hardware, Text& code, Position<DelaySlots> position)
        : hardware_(hardware), code_(code), position_(position) {}

    [[nodiscard]] Position<DelaySlots> position() const { return position_; }
    void advance() { position_.advance(); }

    [[nodiscard]] Hardware& hardware() const { return hardware_; }
    [[nodiscard]] Dialect dialect() const { return hardware_.dialect; }

    // A handler that knows it has $zero needs no load.
    [[nodiscard]] Word get(Reg reg) const {
        return __builtin_constant_p(reg) && reg == Reg::Zero ? 0 : hardware_.state.cpu[reg];
    }
    [[nodiscard]] Word get_merging(Reg reg) const { return get(reg); }
    [[nodiscard]] std::uint64_t get_pair(Reg reg) const { return read_as<std::uint64_t>(&hardware_.state.cpu[reg]); }

    Flow set(Reg reg, Word value) {
        hardware_.state.cpu[reg] = value;
        return Flow::Next;
    }
    Flow set_loaded(Reg reg, Word value) { return set(reg, value); }
    Flow set_pair(Reg reg, std::uint64_t value) {
        std::memcpy(&hardware_.state.cpu[reg], &value, sizeof value);
        return Flow::Next;
    }

    template <class Value>
    bool load(Address address, Value& value) const {
        const auto read = [&](const std::uint8_t* bytes) { value = read_as<Value>(bytes); };
        if (hardware_.access<Value>(address, read, stack_first)) [[likely]]
            return true;
        // Compilers keep constants and jump tables beside the code.
        const Window& text = hardware_.memory[Area::Text].window();
        if (address % sizeof(Value) != 0 || !text.contains(address)) return false;
        read(text.at(address));
        return true;
    }

    template <class Value>
    Flow store(Address address, Value value) {
        const auto write = [&](std::uint8_t* bytes) { std::memcpy(bytes, &value, sizeof value); };
        return hardware_.access<Value>(address, write, stack_first) ? Flow::Next : Flow::Abandoned;
    }

    void link(Reg reg) { set(reg, code_.address_of(position_.current) + (DelaySlots ? 8 : 4)); }
    Flow branch(const Slot& in) {
        if (position_.in_delay_slot()) [[unlikely]]
            return Flow::Abandoned;
        return go_on_to(reinterpret_cast<Slot*>(reinterpret_cast<char*>(position_.current) + in.hop));
    }
    Flow jump_through(Reg reg) {
        return jump_through(reg, [] {});
    }
    Flow call_through(Reg reg, Reg dest) {
        return jump_through(reg, [&] { link(dest); });
    }

    Flow call(const Slot& in) {
        if (position_.in_delay_slot()) [[unlikely]]
            return Flow::Abandoned;
        link(Reg::Ra);
        return branch(in);
    }

    Flow skip() {
        advance();
        advance();
        return Flow::Jumped;
    }

    static Flow trap(FaultKind /*kind*/, Word /*detail*/ = 0) { return Flow::Abandoned; }

    bool stack_first = false;  // For the next access.

private:
    Flow go_on_to(Slot* target) {
        position_.jump(target);
        return Flow::Jumped;
    }

    Flow jump_through(Reg reg, auto before_jumping) {
        const Address address = get(reg);
        if (!code_.covers(address) || position_.in_delay_slot()) [[unlikely]]
            return Flow::Abandoned;
        Slot* target = code_.slot_at(address);
        if (target->op == invalid_op) [[unlikely]]
            return Flow::Abandoned;
        before_jumping();
        return go_on_to(target);
    }

    Hardware& hardware_;
    Text& code_;
    Position<DelaySlots> position_;
};

}  // namespace damips
