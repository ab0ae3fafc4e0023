// Between our UTF-8 strings and the standard library's paths, which on Windows are not UTF-8.
#pragma once

#include <filesystem>
#include <memory>
#include <streambuf>
#include <string>
#include <string_view>

namespace damips::grading {

std::filesystem::path to_path(std::string_view text);
std::string to_text(const std::filesystem::path& path);

// What is there itself: a link, or a Windows junction, is not followed. `none` when it cannot be told.
std::filesystem::file_type own_type(const std::filesystem::directory_entry& entry);

// Throws std::system_error.
std::unique_ptr<std::streambuf> open_to_read(const std::string& path);

}  // namespace damips::grading
