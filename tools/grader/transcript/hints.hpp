#pragma once

#include <string>

#include "tools/grader/transcript/check.hpp"

namespace damips {

// The likely cause of a mismatch in plain words, or nothing if it is not one of the common slips.
std::string likely_cause(const Transcript& transcript, const Console& console, const Mismatch& mismatch);

}  // namespace damips
