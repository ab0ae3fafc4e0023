// Files for another computer, which may include damips itself.
#pragma once

#include <list>
#include <string>
#include <vector>

#include "tools/grader/submissions/zip.hpp"

namespace damips::cli {

class Package {
public:
    // The bytes must outlive the package.
    void add(std::string path, std::string_view bytes, bool executable = false);

    // Adds the script FOLDER/damips, and the program that it starts. `binary` is a damips for x86-64 Linux, which is
    // what `service` runs. If it is empty, the running program is packed, with its C library.
    void add_damips(const std::string& folder, const std::string& binary, std::string_view service);

    [[nodiscard]] std::span<const grading::ZipFile> files() const { return files_; }

private:
    std::string_view add_program(std::string path, const std::string& from);

    std::list<std::string> held_;
    std::vector<grading::ZipFile> files_;
};

}  // namespace damips::cli
