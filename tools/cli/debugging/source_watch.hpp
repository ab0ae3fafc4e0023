// Tells whether the files that a program was made from have changed since.
#pragma once

#include <map>
#include <optional>
#include <span>
#include <string>

#include "tools/launch/prepare.hpp"

namespace damips::cli {

// A source that came from a pipe cannot be read twice, so a program with one never counts as changed.
class SourceWatch {
public:
    SourceWatch(std::span<const std::string> named, const PreparedProgram& prepared);
    [[nodiscard]] bool has_changed() const;

private:
    std::map<std::string, std::optional<std::string>> files_;
};

}  // namespace damips::cli
