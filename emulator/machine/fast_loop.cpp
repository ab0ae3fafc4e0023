// The fast loop has no slow paths. It gives up on anything unusual, so its few variables stay in host registers.
#include "emulator/machine/fast_loop.hpp"

#include <array>
#include <cstring>

#include "emulator/machine/hardware.hpp"
#include "emulator/machine/semantics/all.hpp"

namespace damips {
namespace {

template <bool DelaySlots>
class FastCore {
public:
    FastCore(Hardware& hardware, Code& code)
        : hardware_(hardware),
          code_(code),
          current_(code.slot_at(hardware.state.cpu.pc)),
          next_(code.slot_at(hardware.state.cpu.next_pc)) {}

    [[nodiscard]] Slot* current() const { return current_; }
    void advance() { go_on_to((DelaySlots ? next_ : current_) + 1); }

    void save_position() const {
        Cpu& cpu = hardware_.state.cpu;
        cpu.go_to(code_.address_of(current_));
        if (DelaySlots) cpu.next_pc = code_.address_of(next_);
    }

    [[nodiscard]] Hardware& hardware() const { return hardware_; }
    [[nodiscard]] Dialect dialect() const { return hardware_.dialect; }

    [[nodiscard]] Word get(Reg reg) const { return hardware_.state.cpu[reg]; }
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
        if (hardware_.access<Value>(address, read)) [[likely]]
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
        return hardware_.access<Value>(address, write) ? Flow::Next : Flow::Abandoned;
    }

    void link(Reg reg) { set(reg, code_.address_of(current_) + (DelaySlots ? 8 : 4)); }
    Flow branch(const Slot& in) { return go_on_to(current_ + in.hop); }
    Flow jump_through(Reg reg) {
        return jump_through(reg, [] {});
    }
    Flow call_through(Reg reg, Reg dest) {
        return jump_through(reg, [&] { link(dest); });
    }

    Flow call(const Slot& in) {
        link(Reg::Ra);
        return branch(in);
    }

    Flow skip() {
        advance();
        advance();
        return Flow::Jumped;
    }

    static Flow trap(FaultKind /*kind*/) { return Flow::Abandoned; }

private:
    Flow go_on_to(Slot* target) {
        current_ = DelaySlots ? next_ : target;
        next_ = target;
        return Flow::Jumped;
    }

    Flow jump_through(Reg reg, auto before_jumping) {
        const Address address = get(reg);
        if (!code_.covers(address)) [[unlikely]]
            return Flow::Abandoned;
        Slot* target = code_.slot_at(address);
        if (target->op == no_op) [[unlikely]]
            return Flow::Abandoned;
        before_jumping();
        return go_on_to(target);
    }

    Hardware& hardware_;
    Code& code_;
    Slot* current_;
    Slot* next_;
};

constexpr bool is_careful(Kind kind) { return kind == Kind::System || kind == Kind::Absent; }

// Each handler ends in a jump of its own, which the processor predicts far better than one shared switch.
// WebAssembly has no such jumps.
#ifdef __wasm__
#define HANDLER(label, number) case number:
#define DISPATCH() goto dispatch
#else
#pragma GCC diagnostic ignored "-Wpedantic"
#define HANDLER(label, number) \
    label:
#define DISPATCH() goto* handlers[core.current()->handler]
#endif

// Returns how much of the budget, which must not be zero, is left.
template <bool DelaySlots>
[[gnu::flatten]] std::uint64_t run_slots(Hardware& hardware, Code& code, std::uint64_t budget) {
    FastCore<DelaySlots> core(hardware, code);
#ifdef __wasm__
dispatch:
    switch (core.current()->handler)
#else
#define INSTRUCTION(name, ...) &&run_##name,
    static const std::array handlers = {
        &&undecoded,
        &&careful,
#include "emulator/isa/instructions.def"
    };
#undef INSTRUCTION
    DISPATCH();
#endif
    {
#define INSTRUCTION(name, operands, match, kind, summary)         \
    HANDLER(run_##name, handler_of(Op::name))                     \
    if constexpr (!is_careful(Kind::kind)) {                      \
        const Flow flow = semantics::name(core, *core.current()); \
        if (flow == Flow::Next) core.advance();                   \
        if (flow != Flow::Abandoned && --budget != 0) [[likely]]  \
            DISPATCH();                                           \
    }                                                             \
    goto leave;
#include "emulator/isa/instructions.def"
#undef INSTRUCTION

        HANDLER(undecoded, undecoded_handler)
        code.fill(core.current());
        DISPATCH();

        HANDLER(careful, careful_handler)
        goto leave;
    }
leave:
    core.save_position();
    return budget;
}

}  // namespace

void run_fast(Hardware& hardware, std::uint64_t until) {
    Cpu& cpu = hardware.state.cpu;
    Code* code = hardware.code_for(cpu.pc);
    if (code == nullptr || !code->holds(cpu.next_pc) || cpu.steps >= until) return;
    const auto run = hardware.program.delayed_branches ? run_slots<true> : run_slots<false>;
    cpu.steps = until - run(hardware, *code, until - cpu.steps);
}

}  // namespace damips
