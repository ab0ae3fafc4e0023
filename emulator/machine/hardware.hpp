// A machine's insides, shared by its engines, system calls and devices.
#pragma once

#include <algorithm>
#include <optional>
#include <string_view>

#include "emulator/machine/host.hpp"
#include "emulator/machine/memory/code.hpp"
#include "emulator/machine/memory/memory.hpp"
#include "emulator/machine/observer.hpp"
#include "emulator/machine/options.hpp"
#include "emulator/machine/state.hpp"

namespace damips {

struct Hardware {
    Hardware(const Program& loaded, Host outside, MachineOptions chosen);
    Hardware(const Hardware&) = delete;
    Hardware& operator=(const Hardware&) = delete;
    ~Hardware() = default;

    void reset();

    // The text that has a slot for an address.
    [[nodiscard]] Code* code_for(Address address) {
        if (text.covers(address)) return &text;
        return kernel_text.covers(address) ? &kernel_text : nullptr;
    }
    [[nodiscard]] bool holds_instruction(Address address) const {
        return text.holds(address) || kernel_text.holds(address);
    }

    // The low bits that must be zero in an access's address. SPIM takes doubles at any word.
    template <class Value>
    [[nodiscard]] Address alignment_mask() const {
        return sizeof(Value) == 8 && dialect == Dialect::Spim ? 3 : sizeof(Value) - 1;
    }

    // The common case of an access: aligned, to allocated data or stack. Hands the bytes to `use`, or returns false.
    template <class Value>
    bool access(Address address, auto use, bool stack_first = false) const {
        if ((address & alignment_mask<Value>()) != 0) [[unlikely]]
            return false;
        constexpr std::uint64_t overhang = sizeof(Value) == 8 ? 4 : 0;
        const Window& first = memory[stack_first ? Area::Stack : Area::Data].window();
        if (address - first.base + overhang < first.size) [[likely]] {
            use(first.at(address));
            return true;
        }
        const Window& second = memory[stack_first ? Area::Data : Area::Stack].window();
        if (address - second.base + overhang >= second.size) [[unlikely]]
            return false;
        use(second.at(address));
        return true;
    }

    // Every case of an instruction's access, devices included. They fail only after raising a fault.
    std::optional<std::uint64_t> load(Address address, std::uint32_t size, Observer& observer);
    bool store(Address address, std::uint32_t size, std::uint64_t value, Observer& observer);

    // Writes to memory alone, keeping decoded text in step. False unless all the bytes exist.
    bool write_bytes(Address address, std::string_view bytes);

    // Has timers and interrupts looked at before the next instruction.
    void reschedule() { state.next_event = 0; }

    State state;
    Memory memory;
    Dialect dialect;
    bool keeps_float_flags;  // Only a program with an instruction that can see them pays for them.
    const Program& program;
    Code text;
    Code kernel_text;
    Host host;
    MachineOptions options;
    mutable LabPicture lab_picture;
    std::optional<Stop> stop;  // Set to end the current run.
};

}  // namespace damips
