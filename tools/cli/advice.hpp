// Advice may name only what the running command would accept.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "emulator/machine/host.hpp"
#include "emulator/text/diagnostic.hpp"

namespace damips::cli {

// These set the matter for the rest of the process.
void advise_flags(std::vector<std::string> accepted);
void advise_assignment_keys();

bool accepts_flag(std::string_view flag);

// Such as "--max-steps", or nothing.
std::string setting_for(Limit limit);

// With that advice, and colour on a terminal unless NO_COLOR is set.
RenderOptions rendering_for(Stream stream);

}  // namespace damips::cli
