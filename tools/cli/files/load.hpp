// From names on the command line to a program that can run.
#pragma once

#include <span>
#include <string>

#include "tools/launch/prepare.hpp"

namespace damips::cli {

class DiskTree final : public SourceTree {
public:
    // An included file is never a pipe or a device, and with `only_files` nor is a named one.
    explicit DiskTree(bool only_files = false) : only_files_(only_files) {}

    // Beside the including file, or failing that in the working folder.
    [[nodiscard]] std::string locate(const std::string& name, const std::string& from) const override;
    [[nodiscard]] FileContents read(const std::string& path, std::size_t most, Role role) const override;

private:
    bool only_files_;
};

// Prints the diagnostics on standard error, and throws Failure unless the program can run.
PreparedProgram require_ready(PreparedProgram prepared);

// A usage Failure if writing `output` would replace someone's program or assignment.
void refuse_replacing_source(const std::string& output);

// prepare() from the disk, and then that.
PreparedProgram load_program(std::span<const std::string> paths, const RunSettings& settings, Sources sources = {});

}  // namespace damips::cli
