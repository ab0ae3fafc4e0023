#pragma once

#include <string>

#include "tools/grader/transcript/check.hpp"

namespace damips {

// Whether the mismatch is a message that was left out, so that no printed byte is to blame.
bool lacks_message(const Transcript& transcript, const Mismatch& mismatch);

// Why a test failed, as lines that end in a newline: the exchange, expected against actual, and the likely cause.
// Its length is bounded, and the guest's bytes in it are made visible and harmless. Empty for a test that passed.
std::string render(const Outcome& outcome, const Transcript& transcript, const Sources& program_sources,
                   const RenderOptions& options = {});

// The same for two failures that one mistake explains: a fault or a limit at one line, or one wrong line after the same
// input. Empty where that cannot be told.
std::string mistake_key(const Outcome& outcome, const Transcript& transcript, const Sources& program_sources);

}  // namespace damips
