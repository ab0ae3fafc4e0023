#include "emulator/text/paths.hpp"

#include <algorithm>
#include <vector>

namespace damips {
namespace {

// Numbers are padded to one width.
std::string sort_key(std::string_view text) {
    constexpr std::size_t width = 20;
    std::string key;
    while (!text.empty()) {
        const std::size_t digits = std::min(text.find_first_not_of("0123456789"), text.size());
        if (digits > 0 && digits < width) key.append(width - digits, '0');
        const std::size_t size = std::max<std::size_t>(digits, 1);
        key += text.substr(0, size);
        text.remove_prefix(size);
    }
    return key;
}

}  // namespace

std::string_view base_name(std::string_view path) { return path.substr(path.rfind('/') + 1); }

std::string_view stem_of(std::string_view path) {
    const std::string_view name = base_name(path);
    return name.substr(0, name.rfind('.'));
}

std::string tidy_path(std::string_view path) {
    std::vector<std::string_view> parts;
    while (!path.empty()) {
        const std::string_view part = path.substr(0, path.find_first_of("/\\"));
        path.remove_prefix(std::min(part.size() + 1, path.size()));
        if (part == ".." && !parts.empty() && parts.back() != "..") {
            parts.pop_back();
        } else if (!part.empty() && part != ".") {
            parts.push_back(part);
        }
    }
    std::string tidy;
    for (const std::string_view part : parts) tidy.append(tidy.empty() ? "" : "/").append(part);
    return tidy;
}

bool has_wildcard(std::string_view glob) { return glob.find_first_of("*?") != std::string_view::npos; }

bool glob_matches(std::string_view glob, std::string_view path) {
    // Whether the glob so far matches the first i bytes of the path.
    std::vector<bool> reached(path.size() + 1);
    reached[0] = true;
    while (!glob.empty()) {
        const bool folders = glob.starts_with("**/");
        const bool anything = glob.starts_with("**");
        std::vector<bool> next(reached.size());
        next[0] = reached[0] && glob[0] == '*';
        bool begun = reached[0];
        for (std::size_t i = 1; i <= path.size(); ++i) {
            const char c = path[i - 1];
            if (folders) {
                next[i] = reached[i] || (begun && c == '/');
            } else if (glob[0] == '*') {
                next[i] = reached[i] || (next[i - 1] && (anything || c != '/'));
            } else {
                next[i] = reached[i - 1] && (glob[0] == '?' ? c != '/' : glob[0] == c);
            }
            begun = begun || reached[i];
        }
        reached = std::move(next);
        glob.remove_prefix(folders ? 3 : anything ? 2 : 1);
    }
    return reached.back();
}

bool naturally_before(std::string_view a, std::string_view b) {
    const int order = sort_key(a).compare(sort_key(b));
    return order != 0 ? order < 0 : a < b;
}

}  // namespace damips
