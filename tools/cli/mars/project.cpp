#include "tools/cli/mars/project.hpp"

#include <filesystem>
#include <set>

#include "tools/cli/files.hpp"
#include "tools/cli/platform/file_system.hpp"

namespace damips::cli::mars {
namespace {

// Hidden files, such as those that macOS adds to an archive, are left out.
std::set<std::string> sources_beside(const std::string& path) {
    const std::string folder = platform::folder_of(path);
    const std::string listed = folder + '.';
    std::set<std::string> paths;
    try {
        for (const auto& entry : std::filesystem::directory_iterator(std::u8string(listed.begin(), listed.end()))) {
            const std::u8string name = entry.path().filename().u8string();
            const bool source = name.ends_with(u8".s") || name.ends_with(u8".asm");
            if (!source || name.starts_with(u8'.') || !entry.is_regular_file()) continue;
            paths.insert(folder + std::string(name.begin(), name.end()));
        }
    } catch (const std::filesystem::filesystem_error& error) {
        throw Unreadable(listed, cause_of(error));
    }
    return paths;
}

}  // namespace

std::vector<std::string> source_paths(const Request& request) {
    std::vector<std::string> paths;
    std::set<std::string> seen;
    const auto add = [&](const std::string& path) {
        if (seen.insert(platform::real_path(path).value_or(path)).second) paths.push_back(path);
    };
    for (const std::string& path : request.files) add(path);
    if (request.project) {
        for (const std::string& path : sources_beside(request.files.front())) add(path);
    }
    return paths;
}

}  // namespace damips::cli::mars
