#include "tools/launch/source_tree.hpp"

#include <algorithm>

#include "asm/bundled.hpp"
#include "emulator/text/accents.hpp"
#include "emulator/text/paths.hpp"
#include "emulator/text/text.hpp"

namespace damips {
namespace {

std::string folded(std::string_view path) { return lower_case(decomposed(tidy_path(path))); }

// The folders that two paths share count most, and then how few others the first has.
std::ptrdiff_t nearness(const std::string& path, const std::string& other) {
    const auto fork = std::mismatch(path.begin(), path.end(), other.begin(), other.end()).first;
    constexpr std::ptrdiff_t weight = 1024;
    return weight * std::count(path.begin(), fork, '/') - std::count(fork, path.end(), '/');
}

}  // namespace

void MemoryTree::add(const std::string& path, std::string_view bytes) { files_[name_key(path)].emplace(path, bytes); }

std::string MemoryTree::locate(const std::string& name, const std::string& from) const {
    const auto named = files_.find(name_key(name));
    if (named == files_.end()) return name;
    const std::string beside = from.substr(0, from.size() - base_name(from).size()) + name;
    for (const std::string& path : {beside, tidy_path(beside), name, tidy_path(name)}) {
        if (named->second.count(path) != 0) return path;
    }
    const std::string wanted = folded(beside);
    const auto further = [&](const auto& one, const auto& other) {
        return nearness(folded(one.first), wanted) < nearness(folded(other.first), wanted);
    };
    constexpr std::size_t most_compared = 32;
    const auto first = named->second.begin();
    const auto count = static_cast<std::ptrdiff_t>(std::min(named->second.size(), most_compared));
    return std::max_element(first, std::next(first, count), further)->first;
}

FileContents MemoryTree::read(const std::string& path, std::size_t most, Role /*role*/) const {
    const auto named = files_.find(name_key(path));
    if (named == files_.end() || named->second.count(path) == 0) return {.cause = absence_};
    return {std::string(within_reach(named->second.at(path), most))};
}

std::string_view within_reach(std::string_view bytes, std::size_t max_source) {
    return bytes.size() / 4 > max_source ? bytes.substr(0, 4 * max_source + 8) : bytes;
}

std::string name_key(std::string_view path) { return std::string(base_name(folded(path))); }

MemoryTree bundled_tree(std::string_view prefix) {
    MemoryTree tree("it is not built into damips");
    for (const BundledFile& file : bundled_files(prefix)) tree.add(std::string(file.path), file.content);
    return tree;
}

Folder bundled_assignment_folder(std::string_view name) {
    const std::string prefix = "tools/grader/assignments/" + std::string(name) + '/';
    Folder folder;
    for (const BundledFile& file : bundled_files(prefix)) {
        folder.push_back({std::string(file.path.substr(prefix.size())), std::string(file.content)});
    }
    return folder;
}

}  // namespace damips
