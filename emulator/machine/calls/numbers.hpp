// Numbers as text: C's way for SPIM, and Java's for MARS.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "emulator/isa/dialect.hpp"

namespace damips {

std::string format_real(float value, Dialect dialect);
std::string format_real(double value, Dialect dialect);

// SPIM takes the number that a line starts with, or zero. MARS takes only a line that is one number.
std::optional<std::int32_t> parse_int(std::string_view line, Dialect dialect);
template <class Real>
std::optional<Real> parse_real(std::string_view line, Dialect dialect);

}  // namespace damips
