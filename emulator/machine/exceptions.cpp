#include "emulator/machine/exceptions.hpp"

#include "emulator/machine/devices/device_bus.hpp"
#include "emulator/machine/hardware.hpp"
#include "emulator/machine/linux/linux.hpp"

namespace damips {
namespace {

constexpr Word status_interrupt_enable = 0x1;
constexpr Word status_exception_level = 0x2;
constexpr Word interrupt_lines = 0xff00;  // The same bits in Status and in Cause.
constexpr Word mars_keyboard_line = 0x100;
constexpr Word timer_line = 0x8000;
constexpr Word cause_in_delay_slot = 0x80000000;
constexpr unsigned interrupt_code = 0;

bool in_exception(const Cpu& cpu) { return (cpu.cop0[cop0::status] & status_exception_level) != 0; }

bool has_handler(const Hardware& hardware) { return hardware.holds_instruction(hardware.program.map.handler); }

void enter_handler(Hardware& hardware, unsigned code, Observer& observer) {
    Cpu& cpu = hardware.state.cpu;
    const bool in_delay_slot = cpu.next_pc != cpu.pc + 4;
    cpu.cop0[cop0::epc] = in_delay_slot ? cpu.pc - 4 : cpu.pc;
    cpu.cop0[cop0::cause] =
        (cpu.cop0[cop0::cause] & interrupt_lines) | code << 2 | (in_delay_slot ? cause_in_delay_slot : 0);
    cpu.cop0[cop0::status] |= status_exception_level;
    cpu.go_to(hardware.program.map.handler);
    observer.exception();
}

// SPIM finishes a load that faults, with a zero.
void clear_load_destination(Hardware& hardware, Observer& observer) {
    Cpu& cpu = hardware.state.cpu;
    const Slot slot = *hardware.code_for(cpu.pc)->slot_at(cpu.pc);
    if (slot.op == invalid_op || info_of(slot.op).kind != Kind::Load) return;
    observer.write(slot.dest, 0);
    cpu[slot.dest] = 0;
    if (info_of(info_of(slot.op).operands.front()).syntax != Syntax::FprPair) return;
    observer.write(partner_of(slot.dest), 0);
    cpu[partner_of(slot.dest)] = 0;
}

// A label after the last instruction counts, even when the text fills its region.
bool in_text(const Hardware& hardware, Address address) {
    const auto area = hardware.memory.area_of(address);
    return address % 4 == 0 && ((area && holds_code(*area)) || hardware.holds_instruction(address - 4));
}

bool concerns_address(unsigned code) { return code >= 4 && code <= 7; }

}  // namespace

std::optional<unsigned> exception_code(FaultKind kind, Dialect dialect) {
    const bool mars = dialect == Dialect::Mars;
    using enum FaultKind;
    // clang-format off
    switch (kind) {
        case UnalignedLoad:                    return 4;
        case UnalignedStore: case StoreToText: return 5;
        case BadLoad:                          return mars ? 4 : 7;
        case BadStore:                         return mars ? 5 : 7;
        case Break:                            return 9;
        case ReservedInstruction:              return 10;
        case AbsentCoprocessor:                return 11;
        case Overflow:                         return 12;
        case Trap:                             return 13;
        case UnorderedCompare:
        case FloatException:                   return 15;
        case BadJump:
            return mars ? std::nullopt : std::optional(6U);
        case BadCallAddress:
            return mars ? std::optional(4U) : std::nullopt;
        case UnknownCall: case BadCallArgument: case BadInput: case HeapLimit:
            return mars ? std::optional(8U) : std::nullopt;
        case StackOverflow: case NoInstruction: case UndefinedLabel: case OddDoubleRegister: case NoMoreInput:
        case Killed:
            break;
    }
    // clang-format on
    return std::nullopt;
}

void raise(Hardware& hardware, const Fault& fault, Observer& observer) {
    if (o32::handle_fault(hardware, fault, observer)) return;
    Cpu& cpu = hardware.state.cpu;
    const auto code = exception_code(fault.kind, hardware.dialect);
    const bool handler_failed = in_exception(cpu) && hardware.kernel_text.covers(fault.pc);
    if (!code || !has_handler(hardware) || handler_failed) {
        hardware.stop = Stop{.reason = StopReason::Fault, .fault = fault};
        return;
    }
    if (hardware.host.on_exception) hardware.host.on_exception(fault);
    if (concerns_address(*code)) cpu.cop0[cop0::bad_address] = fault.address;
    if (hardware.dialect == Dialect::Spim) {
        if (fault.kind == FaultKind::BadJump) cpu.go_to(cpu.pc & ~3U);
        if (fault.kind == FaultKind::BadLoad || fault.kind == FaultKind::UnalignedLoad) {
            clear_load_destination(hardware, observer);
        }
    }
    ++cpu.steps;  // So that a step limit ends even a run in which every instruction faults.
    enter_handler(hardware, *code, observer);
}

bool exit_if_past_end(Hardware& hardware) {
    const Address pc = hardware.state.cpu.pc;
    // A source that could be either simulator's gets the benefit of the doubt.
    const bool may_end =
        hardware.dialect == Dialect::Mars || (hardware.dialect == Dialect::Spim && hardware.program.dialect_guessed);
    if (!may_end || hardware.holds_instruction(pc) || !in_text(hardware, pc)) return false;
    hardware.state.services.exit_status = 0;
    hardware.stop = Stop{.reason = StopReason::Exited};
    return true;
}

void raise_missing_instruction(Hardware& hardware, Observer& observer) {
    if (exit_if_past_end(hardware)) return;
    const Cpu& cpu = hardware.state.cpu;
    const bool jumped = cpu.stray_jump && cpu.stray_jump->to == cpu.pc;
    const bool ran_on = in_text(hardware, cpu.pc);
    const Address blamed = jumped ? cpu.stray_jump->from : cpu.pc - 4;
    raise(hardware, {ran_on ? FaultKind::NoInstruction : FaultKind::BadJump, blamed, cpu.pc}, observer);
}

void handle_events(Hardware& hardware, Observer& observer) {
    State& state = hardware.state;
    Cpu& cpu = state.cpu;
    if (state.timer.expire(cpu.steps)) cpu.cop0[cop0::cause] |= timer_line;
    state.next_event = std::min(state.timer.due(), advance_devices(hardware));

    const Word status = cpu.cop0[cop0::status];
    const Word lines = hardware.options.interrupts ? cpu.cop0[cop0::cause] & status & interrupt_lines : 0;
    if (lines != 0 && (status & status_interrupt_enable) != 0 && !in_exception(cpu) && has_handler(hardware)) {
        cpu.delivered_interrupts = lines;
        enter_handler(hardware, interrupt_code, observer);
    }
}

Word read_cop0(const Hardware& hardware, unsigned number) {
    const State& state = hardware.state;
    if (number == cop0::count) return state.timer.count(state.cpu.steps);
    return number == cop0::compare ? state.timer.compare() : state.cpu.cop0[number];
}

void write_cop0(Hardware& hardware, unsigned number, Word value) {
    State& state = hardware.state;
    if (number == cop0::count) {
        state.timer.set_count(value, state.cpu.steps);
    } else if (number == cop0::compare) {
        state.timer.set_compare(value, state.cpu.steps);
        state.cpu.cop0[cop0::cause] &= ~timer_line;
    } else {
        state.cpu.cop0[number] = value;
    }
    hardware.reschedule();
}

Address leave_exception(Hardware& hardware) {
    Cpu& cpu = hardware.state.cpu;
    // MARS signals each event once, so handlers written for it need not acknowledge one.
    const bool was_mars_key = cpu.delivered_interrupts == mars_keyboard_line && has_mars_keyboard(hardware);
    if (hardware.dialect == Dialect::Mars || was_mars_key) cpu.cop0[cop0::cause] &= ~cpu.delivered_interrupts;
    cpu.delivered_interrupts = 0;
    cpu.cop0[cop0::status] &= ~status_exception_level;
    cpu.link_intact = false;
    hardware.reschedule();
    return cpu.cop0[cop0::epc];
}

}  // namespace damips
