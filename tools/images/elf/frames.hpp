// Assembly source declares neither functions nor stack frames, and a debugger needs both. They are found here by
// following the code from each place that is called.
#pragma once

#include <map>
#include <optional>
#include <string>

#include "emulator/isa/program.hpp"

namespace damips::images::elf {

// How to find the caller, just before an instruction runs. Offsets are from $sp as it was at the call.
struct FrameRule {
    Word stack_offset = 0;
    std::optional<Word> saved_return{};
    bool return_in_register = true;

    bool operator==(const FrameRule&) const = default;
};

struct Frames {
    std::map<Address, Address> functions;  // From start to end.
    std::map<Address, FrameRule> rules;
};

Frames find_frames(const Program& program);

// The .debug_frame section.
std::string write_frames(const Frames& frames, ByteOrder order);

}  // namespace damips::images::elf
