// MARS's keys stay down until they are clicked again. Ours come up by themselves, so a press is stretched until the
// program has noticed it, and so is the gap before the next.
#include "emulator/machine/devices/lab_bus.hpp"

#include <charconv>
#include <utility>

#include "emulator/machine/devices/console_io.hpp"
#include "emulator/machine/devices/display_bus.hpp"
#include "emulator/machine/devices/lab_picture.hpp"
#include "emulator/machine/hardware.hpp"

namespace damips {
namespace {

constexpr Word counter_line = 0x400;
constexpr Word keypad_line = 0x800;
constexpr std::uint64_t counter_period = 30;

constexpr std::uint64_t steps_down = 2000;   // After a scan has found the key, unless the program sleeps first.
constexpr std::uint64_t scans_to_miss = 16;  // The program does not scan that key's row.
constexpr std::uint64_t scans_up = 8;        // Enough to hold a whole sweep of the four rows.
constexpr std::size_t most_waiting = 16;

bool in_handler(const State& state) { return (state.cpu.cop0[cop0::status] & 2) != 0; }

void set_key_code(Hardware& hardware, unsigned code) {
    const auto byte = static_cast<char>(code);
    hardware.write_bytes(hardware.program.map.devices + static_cast<Word>(LabRegister::KeyCode), {&byte, 1});
}

std::optional<std::uint8_t> key_typed(Word character) {
    if (character >= key::up) return std::nullopt;
    const auto digit = static_cast<char>(character);
    std::uint8_t value = 0;
    return std::from_chars(&digit, &digit + 1, value, 16).ec == std::errc() ? std::optional(value) : std::nullopt;
}

void note_time(State& state) {
    state.lab.keypad.noticed_step = state.cpu.steps;
    state.lab.keypad.noticed_slept = state.services.slept_milliseconds;
}

bool may_come_up(const State& state) {
    const Keypad& keypad = state.lab.keypad;
    if (keypad.held && keypad.waiting.empty()) return false;
    if (!keypad.found) return keypad.signalled ? !keypad.waiting.empty() : keypad.scans >= scans_to_miss;
    return state.cpu.steps - keypad.noticed_step >= steps_down ||
           state.services.slept_milliseconds != keypad.noticed_slept;
}

void release(Hardware& hardware) {
    Keypad& keypad = hardware.state.lab.keypad;
    hardware.state.lab.face.key.reset();
    keypad.found = keypad.signalled = false;
    keypad.scans = 0;
    set_key_code(hardware, 0);
}

void press(Hardware& hardware) {
    State& state = hardware.state;
    Keypad& keypad = state.lab.keypad;
    state.lab.face.key = keypad.waiting.front();
    keypad.waiting.erase(keypad.waiting.begin());
    keypad.scans = 0;
    keypad.signalled = keypad.interrupts;
    if (keypad.interrupts) state.cpu.cop0[cop0::cause] |= keypad_line;
    hardware.reschedule();
}

void look_for_key(Hardware& hardware) {
    std::optional<std::uint8_t> other;
    if (screen_gives_keys(hardware)) {
        other = poll_screen_key(hardware);
    } else if (!hardware.state.display.takes_events && poll_input(hardware) == Input::Ready) {
        const auto typed = static_cast<std::uint8_t>(take_input(hardware, 1)[0]);
        if (!keypad_takes(hardware, {EventKind::Key, typed})) other = typed;
    }
    if (other) hardware.state.lab.keypad.other_key = other;
}

void move_keys(Hardware& hardware) {
    const State& state = hardware.state;
    const Keypad& keypad = state.lab.keypad;
    const std::optional<std::uint8_t>& down = state.lab.face.key;
    if (in_handler(state) && (keypad.interrupts || keypad.signalled)) return;
    if (down && may_come_up(state)) release(hardware);
    if (keypad.waiting.empty() && (!down || keypad.held || (keypad.signalled && !keypad.found))) look_for_key(hardware);
    if (down && may_come_up(state)) release(hardware);
    if (!down && !keypad.waiting.empty() && (keypad.interrupts || keypad.scans >= scans_up)) press(hardware);
}

// As in MARS, a key is found only when its row is the only one asked for, and any high bit turns the interrupt on.
void scan(Hardware& hardware, unsigned rows) {
    State& state = hardware.state;
    Keypad& keypad = state.lab.keypad;
    if (!std::exchange(keypad.in_use, true)) keypad.scans = scans_up;
    const bool interrupts = (rows & 0xf0) != 0;
    if (std::exchange(keypad.interrupts, interrupts) != interrupts) {
        keypad.next_look = state.cpu.steps + ConsoleDevice::steps_between_keys;
        hardware.reschedule();
    }
    // Interrupts wait for a later look, since the program may be just starting up.
    if (!interrupts) move_keys(hardware);
    ++keypad.scans;
    const std::optional<std::uint8_t> down = state.lab.face.key;
    if (!down || (rows & 0xf) != 1U << *down / 4) return set_key_code(hardware, 0);
    if (!std::exchange(keypad.found, true)) note_time(state);
    set_key_code(hardware, (rows & 0xf) | 0x10U << *down % 4);
}

// Many handlers skip the interrupted instruction, and an idle loop that loses its jump runs off its end. A key can
// come at any moment, so it waits a step or two for another instruction.
bool is_time_to_look(const Hardware& hardware) {
    const Cpu& cpu = hardware.state.cpu;
    const std::uint64_t due = hardware.state.lab.keypad.next_look;
    if (cpu.steps < due) return false;
    const auto bytes = hardware.memory.read(cpu.pc, sizeof(Word));
    const Word opcode = bytes ? read_as<Word>(bytes->data()) >> 26 : 0;
    const bool jumps = opcode >= 1 && opcode <= 7;
    return !jumps || cpu.steps >= due + 2;
}

// As in MARS, the handler's instructions are not counted. Until it returns, the counter is due so late that it never
// comes, and the distance from the end of time is what is left of the count.
constexpr std::uint64_t after_handler(std::uint64_t steps) { return unlimited - steps; }

void start_counter(State& state) {
    state.lab.counter_due = in_handler(state) ? after_handler(counter_period - 1) : state.cpu.steps + counter_period;
}

void advance_counter(State& state, std::uint64_t& due) {
    Word& cause = state.cpu.cop0[cop0::cause];
    if (due >= after_handler(counter_period) && !in_handler(state)) due = state.cpu.steps + (unlimited - due);
    if (state.cpu.steps < due) return;
    // A key's interrupt goes first, since a handler deals with one cause.
    const bool must_wait = in_handler(state) || (cause & keypad_line) != 0;
    if (!must_wait) cause |= counter_line;
    due = after_handler(must_wait ? 1 : counter_period);
}

}  // namespace

void write_lab(Hardware& hardware, LabRegister which, std::uint8_t value) {
    if (hardware.options.lab == Lab::Absent) return;
    LabDevice& lab = hardware.state.lab;
    if (which == LabRegister::LeftDigit) lab.face.digits[0] = value;
    if (which == LabRegister::RightDigit) lab.face.digits[1] = value;
    if (which == LabRegister::KeypadRow) scan(hardware, value);
    if (which == LabRegister::Counter) {
        lab.counter_due.reset();
        if (value != 0) start_counter(hardware.state);
        hardware.reschedule();
    }
}

bool keypad_takes(Hardware& hardware, const DisplayEvent& event) {
    Keypad& keypad = hardware.state.lab.keypad;
    if (!keypad.in_use) return false;
    if (event.kind == EventKind::Release) keypad.held = false;
    const bool clicked = event.kind == EventKind::Press && hardware.options.lab == Lab::Shown;
    if (!clicked && event.kind != EventKind::Key) return false;
    const std::optional<std::uint8_t> pressed = clicked ? lab_key_at(event.x, event.y) : key_typed(event.detail);
    if (!pressed) return false;
    if (keypad.waiting.size() < most_waiting) keypad.waiting.push_back(*pressed);
    keypad.held = clicked;
    return true;
}

void wake_keypad(Hardware& hardware) {
    if (!hardware.state.lab.keypad.interrupts) return;
    hardware.state.lab.keypad.next_look = hardware.state.cpu.steps;
    hardware.reschedule();
}

std::uint64_t advance_lab(Hardware& hardware) {
    LabDevice& lab = hardware.state.lab;
    const std::uint64_t now = hardware.state.cpu.steps;
    if (lab.keypad.interrupts && is_time_to_look(hardware)) {
        lab.keypad.next_look = now + ConsoleDevice::steps_between_keys;
        move_keys(hardware);
    }
    if (lab.counter_due) advance_counter(hardware.state, *lab.counter_due);
    const std::uint64_t next_look = lab.keypad.interrupts ? std::max(lab.keypad.next_look, now + 1) : unlimited;
    return std::min(next_look, lab.counter_due.value_or(unlimited));
}

}  // namespace damips
