#include "tools/grader/submissions/disk.hpp"

#include <cerrno>
#include <fstream>
#include <system_error>

#ifdef _WIN32
#include <windows.h>
#endif

namespace damips::grading {

std::filesystem::path to_path(std::string_view text) { return std::u8string(text.begin(), text.end()); }

std::string to_text(const std::filesystem::path& path) {
    const std::u8string text = path.generic_u8string();
    return {text.begin(), text.end()};
}

std::filesystem::file_type own_type(const std::filesystem::directory_entry& entry) {
#ifdef _WIN32
    // MinGW's library sees no links.
    WIN32_FIND_DATAW found{};
    if (HANDLE search = FindFirstFileW(entry.path().c_str(), &found); search != INVALID_HANDLE_VALUE) FindClose(search);
    if ((found.dwFileAttributes & FILE_ATTRIBUTE_REPARSE_POINT) != 0 && IsReparseTagNameSurrogate(found.dwReserved0)) {
        return std::filesystem::file_type::symlink;
    }
#endif
    std::error_code unknown;
    return entry.symlink_status(unknown).type();
}

std::unique_ptr<std::streambuf> open_to_read(const std::string& path) {
    auto file = std::make_unique<std::filebuf>();
    if (file->open(to_path(path), std::ios::in | std::ios::binary) == nullptr) {
        throw std::system_error(errno, std::generic_category());
    }
    return file;
}

}  // namespace damips::grading
