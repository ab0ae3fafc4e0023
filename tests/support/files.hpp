// Files for tests. Paths are plain strings, which keeps <filesystem> out of every test. Failures throw.

#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace damips {

// The absolute path of a file in the repository, such as source_path("asm/ARCHxx.s").
std::string source_path(std::string_view relative);

std::string read_file(const std::string& path);

// Creates any missing folders.
void write_file(const std::string& path, std::string_view content);

// The sorted paths of the files in and below `folder` whose names end in `suffix`, such as ".s". Finding none throws,
// since a loop over no files would pass without checking anything.
std::vector<std::string> files_in(const std::string& folder, std::string_view suffix);

// A new empty folder, removed with all it holds on destruction.
class TempDir {
public:
    TempDir();
    ~TempDir();
    TempDir(const TempDir&) = delete;
    TempDir& operator=(const TempDir&) = delete;

    const std::string& path() const { return path_; }
    std::string path(std::string_view name) const;

    // Writes a file in the folder and returns its path.
    std::string write(std::string_view name, std::string_view content) const;

private:
    std::string path_;
};

}  // namespace damips
