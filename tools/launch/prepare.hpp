// The one way from files to a program that is ready to run. It does no I/O but through the tree.
#pragma once

#include <span>
#include <string>
#include <vector>

#include "tools/launch/settings.hpp"
#include "tools/launch/source_tree.hpp"

namespace damips {

// Whose the mistake is, when a program cannot run.
enum class Obstacle { Source, Unreadable, Settings };

struct PreparedProgram {
    Program program{};       // Must not be run unless ok(); its sources always serve to render the diagnostics.
    RunSettings settings{};  // As asked, with all that the source adds to them.
    std::vector<Diagnostic> diagnostics{};
    Obstacle obstacle = Obstacle::Source;

    [[nodiscard]] bool ok() const { return !has_errors(diagnostics); }
};

// `sources` are assembled first, and then the files at `paths`. One path alone may be an ELF executable.
PreparedProgram prepare(const SourceTree& tree, std::span<const std::string> paths, RunSettings settings,
                        Sources sources = {});

}  // namespace damips
