// The files that were marked for each student. They are kept compressed, so that a large class's fit in memory and
// make a small report.
#pragma once

#include <map>
#include <optional>
#include <string>
#include <string_view>

#include "emulator/text/folder.hpp"

namespace damips::grading {

// A zlib stream of each file's name and text, with a NUL after each. The page's script unpacks it too.
using PackedSources = std::string;

// By the submission's name.
using ClassSources = std::map<std::string, PackedSources>;

// The files must be decoded text. They are kept as plain_lines() shows them, each ending in a newline, and are cut at
// 256 KB in all.
PackedSources pack_sources(const Folder& files);

// Empty for a student of whom none are kept.
Folder sources_of(const ClassSources& sources, const std::string& name);

// One after another. Similar passages count their lines in this.
std::string joined_text(const Folder& files);

constexpr std::string_view sources_file = "sources.dat";

// The bytes of that file, and what they hold. Nothing is returned for a damaged file.
std::string write_sources(const ClassSources& sources);
std::optional<ClassSources> read_sources(std::string_view bytes);

}  // namespace damips::grading
