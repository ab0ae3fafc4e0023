// All of a running machine but its memory. It is a plain value: copying it is how a run is saved.
#pragma once

#include <array>
#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "emulator/isa/registers.hpp"
#include "emulator/machine/devices/console.hpp"
#include "emulator/machine/devices/display.hpp"
#include "emulator/machine/devices/lab.hpp"
#include "emulator/machine/devices/timer.hpp"
#include "emulator/machine/linux/kernel.hpp"

namespace damips {

namespace cop0 {
constexpr unsigned bad_address = 8;
constexpr unsigned count = 9;
constexpr unsigned compare = 11;
constexpr unsigned status = 12;
constexpr unsigned cause = 13;
constexpr unsigned epc = 14;
}  // namespace cop0

struct DelayedLoad {
    Reg reg = Reg::Discard;
    Word value = 0;

    bool operator==(const DelayedLoad&) const = default;
};

// A jump to where there is no instruction, kept so that the fault on arrival can blame it.
struct StrayJump {
    Address from = 0;
    Address to = 0;

    bool operator==(const StrayJump&) const = default;
};

struct Cpu {
    std::array<Word, register_count> registers{};
    Address pc = 0;
    std::uint64_t steps = 0;  // Between the two, or compilers update them by a slow trip through a vector register.
    Address next_pc = 0;      // pc + 4, except in the delay slot of a taken branch.
    DelayedLoad delayed_load{};
    std::optional<StrayJump> stray_jump{};
    bool link_intact = true;  // False when an exception has come between ll and sc.
    Word delivered_interrupts = 0;
    std::array<Word, 32> cop0{};
    std::array<Word, 32> float_control{};  // Those that are not views of Fcsr.
    Word thread_pointer = 0;               // UserLocal, which rdhwr reads.

    Word& operator[](Reg reg) { return registers[index_of(reg)]; }
    Word operator[](Reg reg) const { return registers[index_of(reg)]; }

    void go_to(Address address) {
        pc = address;
        next_pc = address + 4;
    }

    bool operator==(const Cpu&) const = default;
};

// What the system calls remember.
struct Services {
    static constexpr int closed = -1;
    static constexpr int console = -2;

    std::string input{};  // Taken from the host, and read by the guest up to input_position.
    std::size_t input_position = 0;
    std::uint64_t reads_past_end = 0;
    std::uint64_t output_bytes = 0;
    std::uint64_t bytes_handled = 0;  // Of guest memory, read or written by the calls.
    bool dialog_shown = false;        // A dialog that waits for its answer must not ask again when retried.
    Address heap_break = 0;
    std::vector<int> descriptors = {console, console, console};  // The host's handle for each.
    std::map<Word, std::uint64_t> random_generators{};
    std::uint64_t slept_milliseconds = 0;
    std::optional<int> exit_status{};

    bool operator==(const Services&) const = default;
};

struct State {
    Cpu cpu{};
    std::uint64_t next_event = 0;  // The step before which to look at timers and interrupts.
    Timer timer{};
    ConsoleDevice console{};
    DisplayDevice display{};
    LabDevice lab{};
    Services services{};
    o32::Kernel kernel{};

    bool operator==(const State&) const = default;
};

}  // namespace damips
