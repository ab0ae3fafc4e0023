// Brings a transcript's expected output into line with a run. It edits the text, so typed input, comments, directives
// and every exchange that already matches stay as they were written.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "tools/grader/transcript/transcript.hpp"

namespace damips {

struct ReplacedLine {
    std::uint32_t number;  // In the old file.
    std::string text;
};

struct Refreshed {
    std::string text{};
    std::size_t exchanges = 0;  // How many were rewritten.
    std::vector<ReplacedLine> replaced{};

    // Those of the replaced lines that had a wildcard or the like. The text keeps each as a comment.
    std::vector<ReplacedLine> patterns{};
};

// The console has an exchange for each of the transcript's. An exit status is changed only where one is written.
Refreshed refresh(const Transcript& transcript, const Console& console, std::optional<int> exit_status);

}  // namespace damips
