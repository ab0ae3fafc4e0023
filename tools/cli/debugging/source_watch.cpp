#include "tools/cli/debugging/source_watch.hpp"

#include <algorithm>

#include "tools/cli/files/load.hpp"
#include "tools/cli/options/settings.hpp"

namespace damips::cli {
namespace {

std::optional<std::string> bytes_in(const std::string& path) {
    return DiskTree(true).read(path, largest_size, SourceTree::Role::Named).bytes;
}

}  // namespace

SourceWatch::SourceWatch(std::span<const std::string> named, const PreparedProgram& prepared) {
    for (const std::string& path : named) files_[path] = bytes_in(path);
    if (std::any_of(files_.begin(), files_.end(), [](const auto& each) { return !each.second; })) {
        files_.clear();
        return;
    }
    for (const SourceFile& file : prepared.program.sources) {
        if (!file.built_in() && files_.count(file.name()) == 0) files_[file.name()] = bytes_in(file.name());
    }
}

bool SourceWatch::has_changed() const {
    return std::any_of(files_.begin(), files_.end(),
                       [](const auto& each) { return bytes_in(each.first) != each.second; });
}

}  // namespace damips::cli
