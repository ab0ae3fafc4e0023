// The part of file_system.hpp that the standard library does alike on every system.

#include "tools/system/file_system.hpp"

#include <cerrno>
#include <fstream>

#include "emulator/text/text.hpp"
#include "tools/system/native_path.hpp"

namespace damips::system {

// MinGW's library sees no links, so is_link is asked.
FileKind own_kind_of(const std::string& path) {
    const fs::file_status status = fs::symlink_status(to_path(path));
    if (is_link(path)) return FileKind::Link;
    if (fs::is_directory(status)) return FileKind::Folder;
    if (fs::is_regular_file(status)) return FileKind::Ordinary;
    return fs::exists(status) ? FileKind::Special : FileKind::Missing;
}

std::uint64_t size_of(const std::string& path) { return fs::file_size(to_path(path)); }

std::string canonical_path(const std::string& path) { return to_text(fs::canonical(to_path(path))); }

std::string absolute_path(const std::string& path, const std::string& folder) {
    const fs::path base = folder.empty() ? fs::current_path() : to_path(folder);
    const std::u8string whole = (base / to_path(path)).lexically_normal().u8string();
    return {whole.begin(), whole.end()};
}

std::string cause_of(const std::system_error& error) {
    if (error.code() == std::errc::no_such_file_or_directory) return "no such file or folder";
    if (error.code() == std::errc::broken_pipe) return "the pipe was closed by its reader";
    std::string cause = error.code().message();
    if (!cause.empty()) cause[0] = to_lower(cause[0]);
    return cause;
}

std::unique_ptr<std::streambuf> open_to_read(const std::string& path) {
    auto file = std::make_unique<std::filebuf>();
    if (file->open(to_path(path), std::ios::in | std::ios::binary) == nullptr) {
        throw std::system_error(errno, std::generic_category());
    }
    return file;
}

// Through a symbolic link it is the file that is replaced, not the link.
Replacement::Replacement(const std::string& path) : target_(real_path(path).value_or(path)) {}

Replacement::~Replacement() {
    std::error_code ignored;
    if (!temporary_.empty()) fs::remove(to_path(temporary_), ignored);
}

}  // namespace damips::system
