// The careful loop runs every case of every instruction, and tells an observer. It is the reference that faster
// engines hand their hard cases to. Including this compiles all the bodies again, so do it in one file per observer.
#pragma once

#include <algorithm>
#include <array>
#include <type_traits>
#include <utility>

#include "emulator/machine/interpreter/careful_core.hpp"
#include "emulator/machine/interpreter/drive.hpp"
#include "emulator/machine/machine.hpp"
#include "emulator/machine/semantics/all.hpp"

namespace damips {

template <class Watcher>
Flow execute(CarefulCore<Watcher>& core, const Slot& in) {
    switch (in.op) {
#define INSTRUCTION(name, ...) \
    case Op::name:             \
        return semantics::name(core, in);
#include "emulator/isa/instructions.def"
#undef INSTRUCTION
    }
    return core.trap(static_cast<FaultKind>(in.small));
}

inline Flow stop_for_observer(Hardware& hardware) {
    if (!hardware.stop || hardware.stop->resumable()) hardware.stop = Stop{.reason = StopReason::Breakpoint};
    return Flow::Abandoned;
}

// Runs one instruction between the observer's begin and end. Abandoned also when the observer stops the run.
Flow observe(auto& core, const Slot& in, auto body) {
    Hardware& hardware = core.hardware();
    if (!core.observer().begin(hardware.state.cpu.pc, in)) [[unlikely]]
        return stop_for_observer(hardware);
    const Flow flow = body();
    if (flow == Flow::Abandoned) [[unlikely]]
        return flow;
    core.retire();
    return core.observer().end() ? flow : stop_for_observer(hardware);
}

// Runs the instruction at the pc, or raises the fault that it has none.
template <class Watcher>
void step_carefully(Hardware& hardware, Watcher& observer) {
    const Address pc = hardware.state.cpu.pc;
    Code* code = hardware.code_for(pc);
    Slot* slot = code != nullptr ? code->slot_at(pc) : nullptr;
    if (slot == nullptr || slot->op == invalid_op) [[unlikely]] {
        if (!hardware.holds_instruction(pc)) return raise_missing_instruction(hardware, observer);
        code->fill(slot);
    }
    const Slot in = *slot;  // A copy, since the instruction may store over itself.
    CarefulCore core(hardware, observer);
    observe(core, in, [&] { return execute(core, in); });
}

// A shortcut through ordinary code. Each common instruction has a function of its own, in which the observer's tests
// of the op fold away, and which ends by jumping to the next one's.
template <class Watcher>
class ThreadedRun {
public:
    // Takes from 1 to `steps` steps, in a program with no delays whose pc is in the text.
    static void run(Hardware& hardware, Watcher& observer, int steps) {
        const Slot* slot = hardware.text.slot_at(hardware.state.cpu.pc);
        while (slot != nullptr) slot = dispatch(hardware, observer, slot, steps--);
    }

private:
    // Returns the slot that run() should go on with, if any.
    using Handler = const Slot* (*)(Hardware&, Watcher&, const Slot*, int steps);

    static constexpr bool is_common(Op op) {
        if (takes(op, Operand::Indexed)) return false;  // common() works out where a store goes from its offset.
        constexpr std::array floating = {Op::add_s, Op::sub_s, Op::mul_s, Op::mov_s, Op::c_lt_s, Op::c_le_s,
                                         Op::add_d, Op::sub_d, Op::mul_d, Op::mov_d, Op::c_lt_d, Op::c_le_d};
        const Kind kind = kind_of(op);
        return kind == Kind::Float ? std::find(floating.begin(), floating.end(), op) != floating.end()
                                   : kind < Kind::Trap;
    }

    static const Slot* dispatch(Hardware& hardware, Watcher& observer, const Slot* slot, int steps) {
        static constexpr auto handlers = make_table(std::make_index_sequence<op_count>());
        // invalid_op wraps round to the first entry.
        return handlers[static_cast<std::uint16_t>(static_cast<int>(slot->op) + 1)](hardware, observer, slot, steps);
    }

    // WebAssembly cannot jump to a function.
    static const Slot* go_on([[maybe_unused]] Hardware& hardware, [[maybe_unused]] Watcher& observer, const Slot* slot,
                             [[maybe_unused]] int steps) {
#ifdef __wasm__
        return slot;
#else
        return dispatch(hardware, observer, slot, steps);
#endif
    }

    [[gnu::noinline]] static const Slot* other(Hardware& hardware, Watcher& observer, const Slot* /*slot*/,
                                               int /*steps*/) {
        step_carefully(hardware, observer);
        return nullptr;
    }

    template <Op Which>
    [[gnu::flatten]] static const Slot* common(Hardware& hardware, Watcher& observer, const Slot* slot, int steps) {
        if (slot->op != Which) __builtin_unreachable();
        CarefulCore<Watcher, true> core(hardware, observer);
        if constexpr (kind_of(Which) == Kind::Store) {
            // Where a store may reach the text, the slot may move.
            const Address address = hardware.state.cpu[slot->rs] + slot->imm;
            if (hardware.memory[Area::Text].range().contains(address)) [[unlikely]]
                return other(hardware, observer, slot, steps);
        }
        const Flow flow = observe(core, *slot, [&] { return Body<Which>::run(core, *slot); });
        if (flow == Flow::Abandoned || !core.routine() || steps == 1) [[unlikely]]
            return nullptr;
        if (flow == Flow::Next) return go_on(hardware, observer, slot + 1, steps - 1);
        const Address pc = hardware.state.cpu.pc;
        return hardware.text.covers(pc) ? go_on(hardware, observer, hardware.text.slot_at(pc), steps - 1) : nullptr;
    }

    template <Op Which>
    static constexpr Handler handler_for() {
        if constexpr (is_common(Which)) return common<Which>;
        return other;
    }

    template <std::size_t... Each>
    static constexpr std::array<Handler, op_count + 1> make_table(std::index_sequence<Each...> /*ops*/) {
        return {other, handler_for<static_cast<Op>(Each)>()...};
    }
};

// Machine::run(observer, budget), but with the events of a `final` observer inlined.
template <class Watcher>
Stop run_observed(Machine& machine, Watcher& observer, std::uint64_t budget = unlimited) {
    Hardware& hardware = machine.hardware();
    const bool plain = !hardware.program.delayed_branches && !hardware.program.delayed_loads;
    return drive(hardware, observer, budget, [&](std::uint64_t until) {
        const Cpu& cpu = hardware.state.cpu;
        if constexpr (std::is_final_v<Watcher>) {
            if (plain && hardware.text.covers(cpu.pc)) {
                return ThreadedRun<Watcher>::run(hardware, observer,
                                                 static_cast<int>(std::min(until - cpu.steps, longest_stretch)));
            }
        }
        step_carefully(hardware, observer);
    });
}

}  // namespace damips
