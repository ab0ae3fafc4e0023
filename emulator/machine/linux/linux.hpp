// The part of Linux that a static o32 program needs: one process with one thread, a terminal, and the host's files.
#pragma once

#include <string>
#include <vector>

#include "emulator/machine/calls/call.hpp"

namespace damips::o32 {

// Where a signal handler returns to. No code is there: the fault on arrival resumes the program.
constexpr Address signal_return_address = 0x7fffff00;

// The auxiliary vector, which follows the environment on the first stack. `random_bytes` is where 16 of them are.
std::vector<Word> auxiliary_vector(const Program& program, Address random_bytes);

// Whether a system call with this number is for perform().
bool takes_call(const Hardware& hardware, Word number);
bool perform(calls::Call& call, Word number);

// Turns a fault into a signal, if the program has a handler for it. False if it is still a fault.
bool handle_fault(Hardware& hardware, const Fault& fault, Observer& observer);

}  // namespace damips::o32
