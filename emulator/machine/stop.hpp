// Why a run stopped. explain.hpp puts it into words.
#pragma once

#include <cstdint>

#include "emulator/isa/registers.hpp"

namespace damips {

enum class FaultKind : std::uint8_t {
    Overflow,
    UnalignedLoad,  // For these six, Fault::address and Fault::size give the access.
    UnalignedStore,
    BadLoad,
    BadStore,
    StoreToText,
    StackOverflow,
    BadJump,        // Fault::address is the target.
    NoInstruction,  // Execution reached Fault::address: past the last instruction, or a gap in the text.
    UndefinedLabel,
    ReservedInstruction,
    OddDoubleRegister,
    AbsentCoprocessor,
    UnorderedCompare,
    FloatException,  // One that Fcsr enables. Fault::address has a bit for each, in the order of Fcsr.
    Break,
    Trap,
    UnknownCall,  // The rest are raised by system calls.
    BadCallAddress,
    BadCallArgument,
    BadInput,
    NoMoreInput,
    HeapLimit,
    Killed,  // A Linux program has sent itself the signal Fault::address, as abort() does.
};

struct Fault {
    FaultKind kind = FaultKind::Trap;
    Address pc = 0;  // The instruction to blame: for a bad jump the jump, and for NoInstruction the last one run.
    Address address = 0;
    std::uint32_t size = 0;

    bool operator==(const Fault&) const = default;
};

enum class StopReason : std::uint8_t {
    Exited,
    Fault,  // The instruction at the machine's pc could not run: it has changed nothing, and is not counted.
    StepLimit,
    OutputLimit,
    ReadsPastEnd,
    NeedsInput,  // From here on, another run carries on.
    Paused,      // The run's budget is used up, or pause() was called.
    Breakpoint,  // The observer asked.
};

struct Stop {
    StopReason reason = StopReason::Paused;
    int exit_status = 0;  // When Exited: 0 to 255.
    Fault fault{};        // When Fault.

    [[nodiscard]] bool resumable() const { return reason >= StopReason::NeedsInput; }
    bool operator==(const Stop&) const = default;
};

}  // namespace damips
