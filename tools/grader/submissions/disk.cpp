#include "tools/grader/submissions/disk.hpp"

#include <cerrno>
#include <fstream>
#include <system_error>

namespace damips::grading {

std::filesystem::path to_path(std::string_view text) { return std::u8string(text.begin(), text.end()); }

std::string to_text(const std::filesystem::path& path) {
    const std::u8string text = path.generic_u8string();
    return {text.begin(), text.end()};
}

std::unique_ptr<std::streambuf> open_to_read(const std::string& path) {
    auto file = std::make_unique<std::filebuf>();
    if (file->open(to_path(path), std::ios::in | std::ios::binary) == nullptr) {
        throw std::system_error(errno, std::generic_category());
    }
    return file;
}

}  // namespace damips::grading
