#include "tools/cli/mars/project.hpp"

#include <set>

#include "tools/cli/files/files.hpp"
#include "tools/system/file_system.hpp"

namespace damips::cli::mars {
namespace {

std::vector<std::string> sources_beside(const std::string& path) {
    const std::string folder = system::folder_of(path);
    std::vector<std::string> paths;
    for (const std::string& name : names_in(folder + '.')) {
        const bool source = name.ends_with(".s") || name.ends_with(".asm");
        if (source && system::kind_of(folder + name) == system::FileKind::Ordinary) paths.push_back(folder + name);
    }
    return paths;
}

}  // namespace

std::vector<std::string> source_paths(const Request& request) {
    std::vector<std::string> paths;
    std::set<std::string> seen;
    const auto add = [&](const std::string& path) {
        if (seen.insert(system::real_path(path).value_or(path)).second) paths.push_back(path);
    };
    for (const std::string& path : request.files) add(path);
    if (request.project) {
        for (const std::string& path : sources_beside(request.files.front())) add(path);
    }
    return paths;
}

}  // namespace damips::cli::mars
