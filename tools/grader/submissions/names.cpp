#include "tools/grader/submissions/names.hpp"

#include <algorithm>
#include <initializer_list>
#include <vector>

#include "emulator/text/encoding.hpp"
#include "emulator/text/paths.hpp"
#include "emulator/text/text.hpp"
#include "tools/grader/marking/submitted_names.hpp"

namespace damips::grading {
namespace {

std::vector<std::string_view> parts_of(std::string_view path) {
    std::vector<std::string_view> parts;
    while (!path.empty()) {
        const std::string_view part = path.substr(0, path.find('/'));
        if (!part.empty() && part != ".") parts.push_back(part);
        path.remove_prefix(std::min(path.size(), part.size() + 1));
    }
    return parts;
}

bool is_one_of(std::string_view word, std::initializer_list<std::string_view> lower_case_words) {
    return std::find(lower_case_words.begin(), lower_case_words.end(), lower_case(word)) != lower_case_words.end();
}

bool is_litter_name(std::string_view name) {
    if (name.starts_with("._") || name.starts_with(".#") || name.starts_with("~$") || name.ends_with('~')) return true;
    if (name.starts_with('.')) return name != ".." && type_of(name) != FileType::Source;
    return is_one_of(name, {"__macosx", "thumbs.db", "desktop.ini", "node_modules", "__pycache__"});
}

}  // namespace

std::string name_in_utf8(std::string_view name) { return is_utf8(name) ? std::string(name) : from_code_page_437(name); }

std::string_view without_extension(std::string_view name) {
    const std::size_t dot = name.rfind('.');
    if (dot == 0) return name;
    name = name.substr(0, dot);
    return name.size() > 4 && name.ends_with(".tar") ? name.substr(0, name.size() - 4) : name;
}

std::string entry_path(std::string_view path) {
    std::string tidy = path.starts_with('/') ? "/" : "";
    for (const std::string_view part : parts_of(path)) tidy.append(part) += '/';
    if (!tidy.empty()) tidy.pop_back();
    return tidy;
}

bool leaves_its_folder(std::string_view path) {
    const auto parts = parts_of(path);
    return path.starts_with('/') || path.find(":/") == 1 || path.find('\0') != std::string_view::npos ||
           std::find(parts.begin(), parts.end(), "..") != parts.end();
}

std::size_t start_of_litter(std::string_view path) {
    const auto parts = parts_of(path);
    const auto litter = std::find_if(parts.begin(), parts.end(), is_litter_name);
    return litter != parts.end() ? litter->data() - path.data() : std::string_view::npos;
}

bool is_litter(std::string_view path) { return start_of_litter(path) != std::string_view::npos; }

FileType type_of(std::string_view path) {
    const std::string name = without_copy_marks(base_name(path));
    const std::string_view ending = std::string_view(name).substr(stem_of(name).size());
    if (stem_of(name).empty()) return FileType::Other;
    if (has_source_ending(name)) return FileType::Source;
    if (is_one_of(ending, {".zip"})) return FileType::Zip;
    if (is_one_of(ending, {".rar", ".7z", ".tar", ".gz", ".tgz", ".bz2", ".xz", ".zst"})) return FileType::OtherArchive;
    if (is_one_of(ending, {".pdf", ".doc", ".docx", ".odt",  ".rtf", ".pages", ".ppt", ".pptx", ".xls", ".xlsx",
                           ".png", ".jpg", ".jpeg", ".heic", ".gif", ".mp4",   ".mov", ".jar",  ".exe", ".lnk"})) {
        return FileType::Document;
    }
    return FileType::Other;
}

}  // namespace damips::grading
