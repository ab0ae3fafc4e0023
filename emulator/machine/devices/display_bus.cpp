#include "emulator/machine/devices/display_bus.hpp"

#include "emulator/machine/devices/console_io.hpp"
#include "emulator/machine/devices/lab_bus.hpp"
#include "emulator/machine/devices/lab_picture.hpp"
#include "emulator/machine/hardware.hpp"

namespace damips {
namespace {

// A guest that finds nothing this often, with so little work in between, is only waiting. It gets a short rest.
constexpr std::uint32_t idleness_before_rest = 80'000;
constexpr std::uint32_t idleness_of_a_poll = 160;
constexpr std::uint64_t idle_loop_steps = 1000;
constexpr std::uint32_t rest_milliseconds = 10;

// A guest that takes events may want to ask before it quits, but cannot refuse for ever.
constexpr unsigned close_requests_to_insist = 3;

void end_if_closed(Hardware& hardware, Screen& screen) {
    const unsigned enough = hardware.state.display.takes_events ? close_requests_to_insist : 1;
    if (screen.close_requests() < enough) return;
    hardware.state.services.exit_status = 0;
    hardware.stop = Stop{.reason = StopReason::Exited};
}

void wait_for_event(Hardware& hardware, std::uint32_t milliseconds) {
    std::uint64_t& slept = hardware.state.services.slept_milliseconds;
    hardware.state.display.idle_polls = 0;
    if (Screen* screen = offer_bitmap(hardware)) {
        slept += screen->wait(milliseconds);
        end_if_closed(hardware, *screen);
    } else if (milliseconds == Screen::forever) {
        count_read_past_end(hardware);  // No event can come.
    } else {
        slept += milliseconds;
        hardware.host.clock->sleep(milliseconds);
    }
}

// A longer loop round MARS's keyboard may be counting out a delay, which rests must hardly stretch.
bool may_be_counting(const DisplayDevice& display, std::uint64_t loop_steps) {
    constexpr std::uint64_t bare_loop_steps = 3;
    return !display.takes_events && !display.presents && loop_steps > bare_loop_steps;
}

std::optional<DisplayEvent> poll_event(Hardware& hardware) {
    Screen* screen = offer_bitmap(hardware);
    if (screen == nullptr) return std::nullopt;
    DisplayDevice& display = hardware.state.display;
    const std::optional<DisplayEvent> event = screen->next_event();
    const std::uint64_t now = hardware.state.cpu.steps;
    const std::uint64_t loop_steps = now - display.last_poll;
    const bool counting = may_be_counting(display, loop_steps);
    const std::uint32_t idleness = counting ? static_cast<std::uint32_t>(loop_steps) : idleness_of_a_poll;
    display.idle_polls = !event && loop_steps <= idle_loop_steps ? display.idle_polls + idleness : 0;
    display.last_poll = now;
    if (display.idle_polls >= idleness_before_rest) wait_for_event(hardware, counting ? 1 : rest_milliseconds);
    if (event && event->kind == EventKind::Close) end_if_closed(hardware, *screen);
    return event;
}

EventKind take_event(Hardware& hardware) {
    DisplayDevice& display = hardware.state.display;
    display.takes_events = true;
    const std::optional<DisplayEvent> event = poll_event(hardware);
    if (!event) return EventKind::None;
    display.detail = event->detail;
    if (event->kind == EventKind::Key || event->kind == EventKind::Close) return event->kind;
    display.mouse_x = event->x;
    display.mouse_y = event->y;
    const Word bit = event->detail >= button::left && event->detail <= button::right ? 1U << (event->detail - 1) : 0;
    if (event->kind == EventKind::Press) display.buttons |= bit;
    if (event->kind == EventKind::Release) display.buttons &= ~bit;
    return event->kind;
}

// `end: j end` is how many programs keep their picture up, or wait for an interrupt.
bool jumps_to_itself(const Hardware& hardware) {
    constexpr Word beq_to_itself = 0x1000ffff;
    constexpr Word bgez_to_itself = 0x0401ffff;
    const Cpu& cpu = hardware.state.cpu;
    const Address pc = cpu.next_pc == cpu.pc - 4 ? cpu.next_pc : cpu.pc;  // Perhaps from its delay slot.
    const auto bytes = hardware.memory.read(pc, sizeof(Word));
    const Word word = bytes ? read_as<Word>(bytes->data()) : 0;
    return word == beq_to_itself || word == bgez_to_itself || word == (0x08000000 | (pc >> 2 & 0x03ffffff));
}

bool expects_interrupt(const State& state) {
    return state.console.receiver.interrupts || state.console.transmitter.interrupts || state.timer.compare() != 0 ||
           state.lab.counter_due;
}

}  // namespace

Bitmap bitmap_of(const Hardware& hardware) {
    if (hardware.options.lab == Lab::Shown) return draw_lab(hardware.state.lab.face, hardware.lab_picture);
    if (!hardware.options.display) return {};
    const DisplaySettings& settings = *hardware.options.display;
    const auto area = hardware.memory.area_of(settings.base, settings.bytes());
    if (!area || settings.base % sizeof(Word) != 0) return {settings};
    const std::uint8_t* first = hardware.memory[*area].window().at(settings.base);
    return {settings, {reinterpret_cast<const Word*>(first), settings.bytes() / sizeof(Word)}};
}

void map_bitmap(Hardware& hardware) {
    if (!hardware.options.display || hardware.options.lab == Lab::Shown) return;
    const DisplaySettings& settings = *hardware.options.display;
    Memory& memory = hardware.memory;
    const AddressRange data = memory[Area::Data].range();
    const std::uint64_t end = std::uint64_t{settings.base} + settings.bytes();
    if (settings.base >= data.low && end > data.high && end <= memory.heap().high) {
        memory[Area::Data].extend_to((end + 7) / 8 * 8);
    }
    // MARS has this much data memory, and its games draw past the bitmap's end unharmed.
    constexpr std::uint64_t mars_data_size = 4U << 20;
    const std::uint64_t mars_end = std::min(data.low + mars_data_size, memory.heap().high) / 8 * 8;
    if (mars_end > memory[Area::Data].range().high) memory[Area::Data].extend_to(mars_end);
    if (const auto area = memory.area_of(settings.base, settings.bytes())) {
        memory[*area].commit(settings.base, settings.bytes());
    }
}

Screen* offer_bitmap(Hardware& hardware) {
    Screen* screen = hardware.host.screen;
    if (screen != nullptr && !hardware.state.display.presents) screen->show(bitmap_of(hardware), false);
    return screen;
}

std::optional<Word> read_display(Hardware& hardware, DisplayRegister which) {
    const DisplayDevice& display = hardware.state.display;
    switch (which) {
        case DisplayRegister::Attached:
            return hardware.host.screen != nullptr ? 1 : 0;
        case DisplayRegister::Event:
            return static_cast<Word>(take_event(hardware));
        case DisplayRegister::Detail:
            return display.detail;
        case DisplayRegister::MouseX:
            return display.mouse_x;
        case DisplayRegister::MouseY:
            return display.mouse_y;
        case DisplayRegister::Buttons:
            return display.buttons;
        default:
            return std::nullopt;
    }
}

void write_display(Hardware& hardware, DisplayRegister which, Word value) {
    if (which == DisplayRegister::Wait) wait_for_event(hardware, value);
    if (which != DisplayRegister::Present) return;
    hardware.state.display.presents = true;
    if (Screen* screen = hardware.host.screen) screen->show(bitmap_of(hardware), true);
}

bool screen_gives_keys(Hardware& hardware) {
    Screen* screen = hardware.host.screen;
    return screen != nullptr && !hardware.state.display.takes_events && screen->has_keyboard();
}

std::optional<std::uint8_t> poll_screen_key(Hardware& hardware) {
    while (const std::optional<DisplayEvent> event = poll_event(hardware)) {
        if (keypad_takes(hardware, *event)) continue;
        if (event->kind == EventKind::Key && event->detail < key::up) return static_cast<std::uint8_t>(event->detail);
        if (event->kind == EventKind::Close) break;
    }
    return std::nullopt;
}

void sleep_guest(Hardware& hardware, std::uint32_t milliseconds) {
    hardware.state.services.slept_milliseconds += milliseconds;
    if (milliseconds != 0) hardware.state.display.idle_polls = 0;
    wake_keypad(hardware);
    if (Screen* screen = offer_bitmap(hardware)) {
        screen->sleep(milliseconds);
        // A game that mostly sleeps takes few steps, so a key that came meanwhile must not wait for more of them.
        if (ConsolePort& receiver = hardware.state.console.receiver; receiver.interrupts && milliseconds != 0) {
            receiver.due = hardware.state.cpu.steps;
            hardware.reschedule();
        }
        end_if_closed(hardware, *screen);
    } else {
        hardware.host.clock->sleep(milliseconds);
    }
}

std::uint64_t advance_display(Hardware& hardware) {
    if (hardware.host.screen == nullptr) return unlimited;
    std::uint64_t& due = hardware.state.display.next_tick;
    const std::uint64_t now = hardware.state.cpu.steps;
    if (now < due) return due;
    due = now + Screen::steps_per_tick;
    if (now == 0) return due;  // No time has passed yet.
    Screen& screen = *offer_bitmap(hardware);
    screen.tick();
    if (!jumps_to_itself(hardware)) {
        end_if_closed(hardware, screen);
    } else if (screen.has_keyboard() || expects_interrupt(hardware.state)) {
        sleep_guest(hardware, rest_milliseconds);
    } else {
        wait_for_event(hardware, Screen::forever);  // Nothing is left to happen but the screen's closing.
    }
    return due;
}

}  // namespace damips
