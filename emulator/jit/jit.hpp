// The translator to x86-64. Nothing but time tells it from the interpreter.
#pragma once

#include <cstddef>
#include <cstdint>

#include "emulator/machine/machine.hpp"

namespace damips {

enum class EngineChoice : std::uint8_t {
    Auto,  // Translates what has run often.
    Interpreter,
    Jit,  // Translates everything as it is reached.
};

struct JitOptions {
    std::size_t cache_size = 16U << 20;         // When it is full, translation starts afresh.
    std::uint64_t* translated_steps = nullptr;  // If given, counts the steps taken in translated code.
};

// Whether this build has the translator.
bool has_jit();

// Without the translator, or where the system refuses executable memory, every choice is the interpreter.
void use_engine(Machine& machine, EngineChoice choice, const JitOptions& options = {});

}  // namespace damips
