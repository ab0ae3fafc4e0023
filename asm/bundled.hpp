// Files embedded at build time: every *.s and *.inc under asm/, and everything under tools/grader/assignments/.
// Paths are from the repository root, such as "asm/ARCHxx.s". The views last as long as the program.

#pragma once

#include <optional>
#include <string_view>
#include <vector>

namespace damips {

struct BundledFile {
    std::string_view path;
    std::string_view content;
};

std::optional<std::string_view> bundled_file(std::string_view path);

// The files whose path starts with `prefix`, sorted by path.
std::vector<BundledFile> bundled_files(std::string_view prefix);

}  // namespace damips
