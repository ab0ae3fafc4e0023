#include "emulator/machine/devices/waiting_loop.hpp"

#include "emulator/machine/hardware.hpp"

namespace damips {
namespace {

constexpr Address longest_loop = 32;  // In bytes, on either side of the load.

Slot instruction_at(Code& text, Address address) {
    if (!text.holds(address)) return {};
    text.fill(text.slot_at(address));
    return *text.slot_at(address);
}

bool has_target(const Slot& in) { return in.op == Op::j || (in.op != invalid_op && kind_of(in.op) == Kind::Branch); }

// Whether running an instruction over and over does no more than running it once.
bool settles(const Slot& in) {
    if (in.op == invalid_op) return false;
    if (kind_of(in.op) == Kind::Load) return in.dest != in.rs || in.rs == Reg::At;
    if (in.op == Op::addi || in.op == Op::addiu) return in.rs == Reg::Zero;
    if (in.op == Op::sll) return in.dest == Reg::Discard;
    if (in.op == Op::bne) return in.rs == Reg::Zero || in.rt == Reg::Zero;  // The way out, once there is a key.
    return in.op == Op::andi || in.op == Op::and_ || in.op == Op::ori || in.op == Op::lui;
}

}  // namespace

bool waits_for_ever(Hardware& hardware, std::uint64_t period) {
    if (hardware.holds_instruction(hardware.program.map.handler)) return false;
    const Address pc = hardware.state.cpu.pc;
    for (Address end = pc; end - pc < longest_loop; end += 4) {
        const Slot last = instruction_at(hardware.text, end);
        if (!has_target(last) || pc - last.imm >= longest_loop) continue;
        const Address after = end + (hardware.program.delayed_branches ? 8 : 4);
        if ((after - last.imm) / 4 != period) return false;
        for (Address at = last.imm; at != after; at += 4) {
            const Slot in = instruction_at(hardware.text, at);
            if (at != end && !settles(in)) return false;
        }
        return true;
    }
    return false;
}

}  // namespace damips
