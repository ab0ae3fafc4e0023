// Sanitizers slow a guest some thirty times and reserve terabytes, so a few tests do less under them.
#pragma once

#include <cstdint>

namespace damips {

bool is_sanitized();

// A number of seeds or steps, or a tenth of it under sanitizers.
inline std::uint32_t rounds(std::uint32_t usual) { return is_sanitized() ? usual / 10 : usual; }

}  // namespace damips
