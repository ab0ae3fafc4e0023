#include "tools/launch/memory_files.hpp"

#include <algorithm>

#include "emulator/text/paths.hpp"

namespace damips {
namespace {

constexpr std::size_t most_files = 256;
constexpr std::size_t longest_path = 1024;

}  // namespace

MemoryFiles::MemoryFiles(const Folder& files, std::size_t most_bytes) : room_(most_bytes) {
    for (const NamedFile& file : files) files_[file.path] = std::make_shared<std::string>(file.bytes);
}

std::optional<int> MemoryFiles::open(std::string_view path, OpenMode mode) {
    if (path.size() > longest_path || opened_.size() >= most_files) return std::nullopt;
    const std::string name = tidy_path(path);
    const bool exists = files_.count(name) != 0;
    if (!exists && !mode.create && !first_not_found_) first_not_found_ = {std::string(path), mode};
    if (exists ? mode.create && mode.exclusive : !mode.create || name.empty() || files_.size() >= most_files) {
        return std::nullopt;
    }
    std::shared_ptr<std::string>& bytes = files_[name];
    if (!exists) bytes = std::make_shared<std::string>();
    if (mode.truncate) bytes->clear();
    int handle = 0;
    while (opened_.count(handle) != 0) ++handle;
    opened_.emplace(handle, Opened{bytes, mode});
    return handle;
}

std::optional<std::string> MemoryFiles::read(int handle, std::size_t most) {
    const auto found = opened_.find(handle);
    if (found == opened_.end() || !found->second.mode.read) return std::nullopt;
    Opened& file = found->second;
    const std::string& whole = *file.bytes;
    std::string bytes = whole.substr(std::min(file.position, whole.size()), most);
    file.position += bytes.size();
    return bytes;
}

bool MemoryFiles::write(int handle, std::string_view bytes) {
    const auto found = opened_.find(handle);
    if (found == opened_.end() || !found->second.mode.write) return false;
    Opened& file = found->second;
    std::string& whole = *file.bytes;
    const std::size_t size = whole.size();
    if (file.mode.append) file.position = size;
    const std::size_t gap = file.position - std::min(file.position, size);
    if (!spend(gap + bytes.size())) return false;
    whole.resize(size + gap);
    whole.replace(file.position, bytes.size(), bytes);
    file.position += bytes.size();
    return true;
}

void MemoryFiles::close(int handle) { opened_.erase(handle); }

std::optional<std::uint64_t> MemoryFiles::seek(int handle, std::int64_t offset, SeekFrom from) {
    const auto found = opened_.find(handle);
    if (found == opened_.end()) return std::nullopt;
    Opened& file = found->second;
    const std::size_t origin = from == SeekFrom::End ? file.bytes->size() : file.position;
    const std::int64_t position = offset + (from == SeekFrom::Start ? 0 : static_cast<std::int64_t>(origin));
    if (position < 0 || position > INT32_MAX) return std::nullopt;
    return file.position = static_cast<std::size_t>(position);
}

bool MemoryFiles::remove(std::string_view path) {
    return path.size() <= longest_path && files_.erase(tidy_path(path)) != 0;
}

bool MemoryFiles::rename(std::string_view from, std::string_view to) {
    if (from.size() > longest_path || to.size() > longest_path || tidy_path(to).empty()) return false;
    auto moved = files_.extract(tidy_path(from));
    if (moved) files_[tidy_path(to)] = std::move(moved.mapped());
    return !moved.empty();
}

const std::string* MemoryFiles::contents(const std::string& path) const {
    const auto found = files_.find(path);
    return found != files_.end() ? found->second.get() : nullptr;
}

std::vector<std::string> MemoryFiles::changed_paths(const Folder& original) const {
    std::map<std::string_view, std::string_view> before;
    for (const NamedFile& file : original) before[file.path] = file.bytes;
    std::vector<std::string> paths;
    for (const auto& [path, bytes] : files_) {
        if (const auto old = before.find(path); old == before.end() || old->second != *bytes) paths.push_back(path);
    }
    return paths;
}

bool MemoryFiles::spend(std::size_t bytes) {
    if (bytes > room_) return false;
    room_ -= bytes;
    return true;
}

}  // namespace damips
