// Files that are held in memory: an assignment, a submission, or what a guest may open.
#pragma once

#include <string>
#include <vector>

namespace damips {

struct NamedFile {
    std::string path;  // Relative, with "/".
    std::string bytes;
};

using Folder = std::vector<NamedFile>;

}  // namespace damips
