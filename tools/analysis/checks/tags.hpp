// Each register and each byte of data and stack has a tag, which travels with its value through copies.
#pragma once

#include <cstdint>

#include "emulator/isa/registers.hpp"

namespace damips::checks {

using Tag = std::uint16_t;

namespace tag {
constexpr Tag untouched = 0;  // Memory only: never written, or popped since.
constexpr Tag good = 1;
constexpr Tag excused = 2;             // A bad value that has been reported, or whose history is lost.
constexpr Tag first_loaded = 3;        // Made from a load that names a label; the rest of the number says which load.
constexpr Tag first_pointer = 0x1000;  // An address made from a data label; the rest of the number says which.
constexpr Tag variable = 0x4000;       // Added to that when the label has just one word.
constexpr Tag kernel_only = 0x8000;
constexpr Tag stale = 0x8001;         // Registers only: a temporary that has not been set since the last return.
constexpr Tag first_origin = 0x8002;  // A bad value; the rest of the number indexes its Origin.
constexpr Tag last_origin = 0xffff;
}  // namespace tag

constexpr bool is_bad(Tag value) { return value >= tag::kernel_only; }
constexpr bool is_pointer(Tag value) { return value >= tag::first_pointer && !is_bad(value); }
constexpr bool is_traced(Tag value) { return value >= tag::first_loaded && !is_bad(value); }
constexpr bool points_to_variable(Tag value) { return value >= tag::variable && !is_bad(value); }

// Where a bad value began.
struct Origin {
    enum class Kind : std::uint8_t { Register, Stack, Heap, Call, PastEnd };

    Kind kind;
    Reg reg = Reg::Zero;
    Address pc = 0;            // The load, or the call.
    Address address = 0;       // What the load last read, or the function called.
    Address last_write = 0;    // The start of the array that a load went past. For a call, the register's last write,
    bool overwritten = false;  // and whether that was within the call.
};

}  // namespace damips::checks
