// What Linux's system calls remember of the one process.
#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <set>

#include "emulator/isa/registers.hpp"

namespace damips::o32 {

struct Descriptor {
    enum class Kind : std::uint8_t { Input, Output, Error, File, Null, Random };

    Kind kind = Kind::File;
    Word flags = 0;  // As given to open.
    int handle = 0;  // The host's, for a file. Duplicates share it.

    bool operator==(const Descriptor&) const = default;
};

struct SignalAction {
    Word flags = 0;
    Address handler = 0;
    std::uint64_t mask = 0;

    bool operator==(const SignalAction&) const = default;
};

struct Kernel {
    std::map<Word, Descriptor> descriptors{};  // The console's three are opened by the first call.
    bool started = false;
    std::map<Address, Address> mappings{};  // From each start to its end.
    std::map<Word, SignalAction> actions{};
    std::uint64_t blocked_signals = 0;  // Signal 1 is the lowest bit.
    std::uint64_t pending_signals = 0;
    std::optional<std::uint64_t> random_state{};
    std::set<Word> unknown_calls{};  // Those that have had their note.

    bool operator==(const Kernel&) const = default;
};

}  // namespace damips::o32
