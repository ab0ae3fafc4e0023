// The files that -assemble, -dump and -full_dump write.
#pragma once

#include "tools/cli/spim/flags.hpp"

namespace damips::cli::spim {

// The text, less the start-up code.
Segment user_text(const Program& program);

void write_words(const Program& program, const Flags& flags);
void write_dumps(const Program& program, const Flags& flags);

}  // namespace damips::cli::spim
