// The heap, the clock, notes and the end of the program.
#include "emulator/machine/calls/call.hpp"
#include "emulator/machine/devices/display_bus.hpp"

namespace damips::calls {
namespace {

bool exit_with(Call& call, Word status) {
    const auto low_byte = static_cast<int>(status % 256);
    call.services().exit_status = low_byte;
    call.hardware().stop = Stop{.reason = StopReason::Exited, .exit_status = low_byte};
    return true;
}

bool wait(Call& call, std::int32_t milliseconds) {
    if (milliseconds <= 0) return true;
    sleep_guest(call.hardware(), static_cast<Word>(milliseconds));
    return true;
}

// MARS puts its default in the place of a value that is out of range.
MidiNote start_note(Call& call) {
    MidiNote note;
    const auto take = [&](Reg reg, auto& field, Word most) {
        if (const Word value = call.get(reg); value <= most) field = static_cast<std::decay_t<decltype(field)>>(value);
    };
    take(Reg::A0, note.pitch, 127);
    take(Reg::A1, note.milliseconds, 0x7fffffff);
    take(Reg::A2, note.instrument, 127);
    take(Reg::A3, note.volume, 127);
    if (note.milliseconds != 0 && note.volume != 0) call.hardware().host.speaker->play(note);
    return note;
}

}  // namespace

bool exit(Call& call) { return exit_with(call, 0); }
bool exit2(Call& call) { return exit_with(call, call.get(Reg::A0)); }

bool sbrk(Call& call) {
    const std::int32_t size = call.get_signed(Reg::A0);
    if (size < 0) return call.fail(FaultKind::BadCallArgument);
    Memory& memory = call.hardware().memory;
    const Address old_break = call.services().heap_break;
    const std::uint64_t new_break = old_break + (static_cast<std::uint64_t>(size) + 3) / 4 * 4;
    if (size > 0 && new_break > memory.heap().high) return call.fail(FaultKind::HeapLimit);
    memory[Area::Data].extend_to(new_break);
    call.services().heap_break = static_cast<Address>(new_break);
    return call.set(Reg::V0, old_break);
}

bool time(Call& call) {
    const std::uint64_t made_up =
        repeatable_epoch + call.hardware().state.cpu.steps / steps_per_millisecond + call.services().slept_milliseconds;
    const std::uint64_t now = call.hardware().host.clock->real_time().value_or(made_up);
    call.set(Reg::A0, static_cast<Word>(now));
    return call.set(Reg::A1, static_cast<Word>(now >> 32));
}

bool sleep(Call& call) { return wait(call, call.get_signed(Reg::A0)); }

bool midi_out(Call& call) {
    start_note(call);
    return true;
}

bool midi_out_synchronous(Call& call) { return wait(call, static_cast<std::int32_t>(start_note(call).milliseconds)); }

}  // namespace damips::calls
