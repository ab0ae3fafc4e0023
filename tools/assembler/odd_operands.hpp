// Operands that fit no form, but that SPIM or MARS gives a meaning all the same. Each gets that meaning and a warning.
#pragma once

#include <optional>
#include <span>
#include <string_view>
#include <vector>

#include "emulator/isa/dialect.hpp"
#include "emulator/text/diagnostic.hpp"
#include "tools/assembler/names.hpp"

namespace damips::assembler {

// What the simulator takes a statement for. The warning is due only if this fits a form.
struct OddReading {
    std::string_view mnemonic;
    std::vector<Argument> arguments;
    Place place;
    Message warning;
};

std::optional<OddReading> odd_reading(std::string_view mnemonic, std::span<const Argument> arguments, Dialect dialect,
                                      Names& names);

}  // namespace damips::assembler
