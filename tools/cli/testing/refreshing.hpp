// `damips record` without -o: the expected output of existing transcripts, from a reference solution.
#pragma once

#include <optional>
#include <span>
#include <string>

#include "tools/grader/transcript/transcript.hpp"
#include "tools/launch/prepare.hpp"

namespace damips::cli {

// The assignment that `path` names, or that it lies in.
std::optional<std::string> assignment_around(const std::string& path);

// Each gives the exit status. `targets` are the assignment itself, or transcripts and folders within it.
int refresh_in_assignment(const std::string& location, std::span<const std::string> sources,
                          std::span<const std::string> targets, bool force);
int refresh_transcripts(const PreparedProgram& prepared, std::span<const Transcript> transcripts,
                        const std::string& files_folder, bool force);

}  // namespace damips::cli
