#include "emulator/machine/devices/device_bus.hpp"

#include <utility>

#include "emulator/machine/devices/console_io.hpp"
#include "emulator/machine/devices/display_bus.hpp"
#include "emulator/machine/devices/display_terminal.hpp"
#include "emulator/machine/devices/lab_bus.hpp"
#include "emulator/machine/devices/waiting_loop.hpp"
#include "emulator/machine/hardware.hpp"

namespace damips {
namespace {

void set_line(Hardware& hardware, const ConsolePort& port, bool raised) {
    const bool receiver = &port == &hardware.state.console.receiver;
    const Word mars_line = receiver ? 0x100 : 0x200;
    const Word spim_line = receiver ? 0x800 : 0x400;
    const bool as_mars =
        hardware.dialect == Dialect::Mars || (receiver && port.interrupts && has_mars_keyboard(hardware));
    const Word line = as_mars ? mars_line : spim_line;
    Word& cause = hardware.state.cpu.cop0[cop0::cause];
    cause = raised ? cause | line : cause & ~line;
    hardware.reschedule();
}

void become_ready(Hardware& hardware, ConsolePort& port) {
    port.ready = true;
    if (port.interrupts) set_line(hardware, port, true);
}

void become_busy(Hardware& hardware, ConsolePort& port, std::uint64_t steps) {
    port.ready = false;
    port.due = hardware.state.cpu.steps + steps;
    set_line(hardware, port, false);
}

Input receive(Hardware& hardware) {
    ConsolePort& receiver = hardware.state.console.receiver;
    std::optional<std::uint8_t> typed = std::exchange(hardware.state.lab.keypad.other_key, std::nullopt);
    if (typed || screen_gives_keys(hardware)) {
        if (!typed) typed = poll_screen_key(hardware);
        if (!typed) return Input::Waiting;
        receiver.data = *typed;
        become_ready(hardware, receiver);
        return Input::Ready;
    }
    const Input input = poll_input(hardware);
    if (input == Input::Ready) {
        receiver.data = static_cast<std::uint8_t>(take_input(hardware, 1)[0]);
        become_ready(hardware, receiver);
    }
    return input;
}

void poll_receiver(Hardware& hardware) {
    ConsoleDevice& console = hardware.state.console;
    const std::uint64_t now = hardware.state.cpu.steps;
    if (console.receiver.ready || console.receiver.interrupts) return;
    if (receive(hardware) == Input::End && waits_for_ever(hardware, now - console.last_poll))
        count_read_past_end(hardware);
    console.last_poll = now;
}

void set_control(Hardware& hardware, ConsolePort& port, Word value) {
    const bool interrupts = (value & ConsolePort::interrupt_bit) != 0;
    if (interrupts == port.interrupts) return;
    if (!interrupts) set_line(hardware, port, false);
    port.interrupts = interrupts;
    if (interrupts) set_line(hardware, port, port.ready);
}

// In MARS the receiver's registers are plain memory, so games clear either of them to be rid of a key.
void set_receiver_control(Hardware& hardware, Word value) {
    ConsolePort& receiver = hardware.state.console.receiver;
    if (value == 0 && !receiver.interrupts && screen_gives_keys(hardware)) receiver.ready = false;
    const bool enables = !receiver.interrupts && (value & ConsolePort::interrupt_bit) != 0;
    set_control(hardware, receiver, value);
    constexpr Word interrupt_enable = 1;
    if (enables && hardware.dialect != Dialect::Mars && has_mars_keyboard(hardware)) {
        hardware.state.cpu.cop0[cop0::status] |= interrupt_enable;
    }
}

bool sets_status(const Segment& text) {
    constexpr Word mtc0_status = 0x40806000;
    constexpr Word source_register = 0x001f0000;
    for (const Chunk& chunk : text.chunks) {
        for (std::size_t at = 0; at + sizeof(Word) <= chunk.bytes.size(); at += sizeof(Word)) {
            if ((read_as<Word>(&chunk.bytes[at]) & ~source_register) == mtc0_status) return true;
        }
    }
    return false;
}

Word read_register(Hardware& hardware, ConsoleRegister which) {
    ConsoleDevice& console = hardware.state.console;
    switch (which) {
        case ConsoleRegister::ReceiverControl:
            poll_receiver(hardware);
            return console.receiver.control();
        case ConsoleRegister::ReceiverData:
            poll_receiver(hardware);
            if (console.receiver.ready) become_busy(hardware, console.receiver, ConsoleDevice::steps_between_keys);
            return console.receiver.data;
        case ConsoleRegister::TransmitterControl:
            return console.transmitter.control();
        case ConsoleRegister::TransmitterData:
            break;
    }
    return console.transmitter.data;
}

bool is_plain_memory(const Hardware& hardware, Address address) {
    const MachineOptions& options = hardware.options;
    return !options.console_registers || (options.display && options.display->covers(address));
}

}  // namespace

bool has_mars_keyboard(const Hardware& hardware) {
    if (hardware.dialect != Dialect::Spim) return hardware.dialect == Dialect::Mars;
    return hardware.holds_instruction(hardware.program.map.handler) &&
           !sets_status(hardware.program.segment(SegmentKind::Text));
}

void refresh_device(Hardware& hardware, Address address) {
    const Address word = address & ~3U;
    const Word offset = word - hardware.program.map.devices;
    if (is_plain_memory(hardware, word)) return;
    const std::optional<Word> value = offset < console_registers_size
                                          ? read_register(hardware, static_cast<ConsoleRegister>(offset))
                                          : read_display(hardware, static_cast<DisplayRegister>(offset));
    if (value) hardware.write_bytes(word, {reinterpret_cast<const char*>(&*value), sizeof(Word)});
}

void command_device(Hardware& hardware, Address address, Word value) {
    if (is_plain_memory(hardware, address)) return;
    write_display(hardware, static_cast<DisplayRegister>(address - hardware.program.map.devices), value);
    write_lab(hardware, static_cast<LabRegister>(address - hardware.program.map.devices),
              static_cast<std::uint8_t>(value));
    ConsoleDevice& console = hardware.state.console;
    const auto which = static_cast<ConsoleRegister>(address - hardware.program.map.devices);
    if (which == ConsoleRegister::ReceiverControl) set_receiver_control(hardware, value);
    if (which == ConsoleRegister::ReceiverData) console.receiver.data = static_cast<std::uint8_t>(value);
    if (which == ConsoleRegister::TransmitterControl) set_control(hardware, console.transmitter, value);
    if (which == ConsoleRegister::TransmitterData) {
        console.transmitter.data = static_cast<std::uint8_t>(value);
        write_output(hardware, Stream::Output, transmitted_text(hardware.program, value));
        become_busy(hardware, console.transmitter, ConsoleDevice::steps_to_transmit);
    }
}

std::uint64_t advance_devices(Hardware& hardware) {
    ConsolePort& receiver = hardware.state.console.receiver;
    ConsolePort& transmitter = hardware.state.console.transmitter;
    const std::uint64_t now = hardware.state.cpu.steps;
    const auto listening = [&] { return receiver.interrupts && !receiver.ready; };
    if (!transmitter.ready && now >= transmitter.due) become_ready(hardware, transmitter);
    if (listening() && now >= receiver.due && receive(hardware) != Input::Ready) {
        receiver.due = now + ConsoleDevice::steps_between_keys;
    }
    return std::min({transmitter.ready ? unlimited : transmitter.due, listening() ? receiver.due : unlimited,
                     advance_display(hardware), advance_lab(hardware)});
}

}  // namespace damips
