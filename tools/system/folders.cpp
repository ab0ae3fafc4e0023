#include "tools/system/folders.hpp"

#include <algorithm>

#include "tools/system/native_path.hpp"

namespace damips::system {

void for_each_name(const std::string& folder, const std::function<void(const std::string&)>& visit) {
    for (const fs::directory_entry& entry : fs::directory_iterator(to_path(folder))) {
        visit(to_text(entry.path().filename()));
    }
}

std::vector<std::string> names_in(const std::string& folder) {
    std::vector<std::string> names;
    for_each_name(folder, [&](const std::string& name) { names.push_back(name); });
    std::sort(names.begin(), names.end());
    return names;
}

void create_folders(const std::string& path) { fs::create_directories(to_path(path)); }

void rename(const std::string& from, const std::string& to) { fs::rename(to_path(from), to_path(to)); }

// A final slash would lead through a link.
void remove_all(const std::string& path) {
    const fs::path whole = to_path(path);
    fs::remove_all(whole.has_filename() ? whole : whole.parent_path());
}

void duplicate(const std::string& from, const std::string& to) {
    const fs::path original = to_path(from);
    const fs::path copy = to_path(to);
    fs::create_directories(copy.parent_path());
    if (fs::is_symlink(original)) return fs::copy_symlink(original, copy);
    std::error_code no_link;
    fs::create_hard_link(original, copy, no_link);
    if (no_link) fs::copy(original, copy);
}

}  // namespace damips::system
