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
    const Sources& sources = prepared.program.sources;
    for (std::uint32_t i = 0; i < sources.size(); ++i) {
        if (!sources[i].built_in() && files_.count(sources[i].name()) == 0)
            files_[sources[i].name()] = bytes_in(sources[i].name());
    }
}

bool SourceWatch::has_changed() const {
    return std::any_of(files_.begin(), files_.end(),
                       [](const auto& each) { return bytes_in(each.first) != each.second; });
}

}  // namespace damips::cli
