// Coprocessor 0: faults and interrupts on their way to the guest's handler.
#pragma once

#include <optional>

#include "emulator/isa/dialect.hpp"
#include "emulator/machine/observer.hpp"
#include "emulator/machine/stop.hpp"

namespace damips {

struct Hardware;

// The code that a handler finds in Cause; nullopt for a fault that always ends the run.
std::optional<unsigned> exception_code(FaultKind kind, Dialect dialect);

// Enters the guest's handler if it has one for the fault, and otherwise stops the run.
void raise(Hardware& hardware, const Fault& fault, Observer& observer);

// Under MARS, running off the end of the text is a normal exit, and takes no step.
bool exit_if_past_end(Hardware& hardware);

// For a pc that holds no instruction.
void raise_missing_instruction(Hardware& hardware, Observer& observer);

// Brings the timer and devices up to date, takes an interrupt if one is due, and sets State::next_event.
void handle_events(Hardware& hardware, Observer& observer);

Word read_cop0(const Hardware& hardware, unsigned number);
void write_cop0(Hardware& hardware, unsigned number, Word value);

// Returns the address to go on at.
Address leave_exception(Hardware& hardware);

}  // namespace damips
