// File names as archives and disks give them.
#pragma once

#include <string>
#include <string_view>

namespace damips::grading {

// A name that is valid UTF-8 stays as it is. Any other is read as code page 437, the zip format's default.
std::string name_in_utf8(std::string_view name);

std::string_view without_extension(std::string_view name);

// Without "." and empty parts. ".." and a leading "/" stay, so that they can be refused.
std::string entry_path(std::string_view path);

// Whether it is absolute, has "..", or holds a null byte.
bool leaves_its_folder(std::string_view path);

// What file managers, editors and version control leave behind, and all that is inside it.
bool is_litter(std::string_view path);
std::size_t start_of_litter(std::string_view path);  // npos if there is none.

// Judged by the name's ending.
enum class FileType { Source, Zip, OtherArchive, Document, Other };
FileType type_of(std::string_view path);
constexpr bool is_archive(FileType type) { return type == FileType::Zip || type == FileType::OtherArchive; }

}  // namespace damips::grading
