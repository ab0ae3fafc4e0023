// From names on the command line to transcripts.
#pragma once

#include <cstddef>
#include <span>
#include <string>
#include <vector>

#include "tools/grader/transcript/transcript.hpp"

namespace damips::cli {

struct TestPaths {
    std::vector<std::string> sources;
    std::vector<std::string> transcripts;  // Files and folders.
};

// A folder or a .transcript file is never a source. Of the rest, the first is one, and so is each .s, .asm or .mips.
TestPaths sort_test_paths(std::span<const std::string> paths);

// A folder stands for the transcripts in and below it, by name. Every mistake in them goes to standard error, and is
// then a Failure. `most` is the size of the largest file that is read.
std::vector<Transcript> load_transcripts(std::span<const std::string> paths, std::size_t most);

}  // namespace damips::cli
