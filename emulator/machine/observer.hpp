// The hook through which checks, debuggers and profilers watch a run.
#pragma once

#include <cstdint>

#include "emulator/machine/memory/slot.hpp"

namespace damips {

// Events come between begin and end, in the order that the instruction or system call causes them. An instruction that
// faults or waits for input has a begin and no end. A `final` subclass passed to run_observed (careful_loop.hpp) has
// its events inlined.
class Observer {
public:
    virtual ~Observer() = default;

    // False stops the run before the instruction.
    virtual bool begin(Address /*pc*/, const Slot& /*instruction*/) { return true; }

    virtual void read(Reg /*reg*/) {}
    virtual void write(Reg /*reg*/, Word /*value*/) {}  // The register still holds its old value.
    virtual void load(Address /*address*/, std::uint32_t /*size*/) {}
    virtual void store(Address /*address*/, std::uint32_t /*size*/) {}  // Memory already holds the new value.

    // A branch or jump goes to its target, which may be the very next instruction.
    virtual void taken() {}

    // A taken jal, jalr or linking branch, after its write of the return address; and a jr, which may be a return.
    // With delayed branches, one more instruction runs before the target.
    virtual void call(Address /*target*/, Address /*return_address*/) {}
    virtual void jump(Reg /*through*/, Address /*target*/) {}

    // False stops the run after the instruction, which the machine's pc and step count already reflect.
    virtual bool end() { return true; }

    // The machine has entered the guest's handler, for a fault or an interrupt.
    virtual void exception() {}
};

}  // namespace damips
