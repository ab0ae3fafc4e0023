// Between our UTF-8 strings and the standard library's paths, which on Windows are not UTF-8. For this folder only.
#pragma once

#include <filesystem>
#include <string>
#include <string_view>

namespace damips::system {

namespace fs = std::filesystem;

inline fs::path to_path(std::string_view text) { return std::u8string(text.begin(), text.end()); }

inline std::string to_text(const fs::path& path) {
    const std::u8string text = path.generic_u8string();
    return {text.begin(), text.end()};
}

}  // namespace damips::system
