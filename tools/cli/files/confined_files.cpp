#include "tools/cli/files/confined_files.hpp"

#include <system_error>

#include "tools/system/folders.hpp"

namespace damips::cli {
namespace {

constexpr std::size_t longest_path = 4096;

std::string as_folder(const std::string& path) { return path.ends_with('/') ? path : path + '/'; }

// An absolute path, cut where it stops existing.
struct Destination {
    std::string real;  // Free of links and dots.
    std::string rest;

    [[nodiscard]] std::string whole() const { return rest.empty() ? real : as_folder(real) + rest; }
};

Destination follow(const std::string& path) {
    for (std::string start = path; !start.empty();) {
        if (auto real = system::real_path(start)) return {std::move(*real), path.substr(start.size())};
        start.pop_back();
        start = system::folder_of(start);
    }
    return {};
}

}  // namespace

ConfinedFiles::ConfinedFiles(std::string folder, std::function<void(const Diagnostic&)> warn)
    : folder_(std::move(folder)), warn_(std::move(warn)) {}

std::optional<std::string> ConfinedFiles::resolve(std::string_view path) {
    const auto root = system::real_path(folder_);
    if (!root || path.size() > longest_path || path.find('\0') != std::string_view::npos) return std::nullopt;
    if (!system::is_plain_path(path)) {
        explain_refusal(path, *root);
        return std::nullopt;
    }

    const Destination destination = follow((system::is_absolute(path) ? "" : as_folder(*root)) + std::string(path));
    const bool inside = as_folder(destination.real).starts_with(as_folder(*root));
    if (inside && !system::folder_of(destination.rest).empty()) return std::nullopt;  // A folder is missing.

    // A link that is left leads to nothing yet, and creating its target could put a file anywhere.
    if (!inside || system::is_link(destination.whole())) {
        explain_refusal(path, *root);
        return std::nullopt;
    }
    return destination.whole();
}

std::optional<std::string> ConfinedFiles::resolve_name(std::string_view path) {
    auto real = resolve(path);
    const std::string written = (system::is_absolute(path) ? "" : as_folder(folder_)) + std::string(path);
    return real && !system::is_link(written) ? real : std::nullopt;
}

std::optional<int> ConfinedFiles::open(std::string_view path, OpenMode mode) {
    const auto real = resolve(path);
    if (!real) return std::nullopt;
    int handle = 0;
    while (open_.contains(handle)) ++handle;
    try {
        open_.emplace(handle, OpenFile{system::File::open_ordinary(*real, mode), mode});
        return handle;
    } catch (const std::system_error&) {
        return std::nullopt;
    }
}

std::optional<std::string> ConfinedFiles::read(int handle, std::size_t most) {
    if (!open_.at(handle).mode.read) return std::nullopt;
    try {
        return open_.at(handle).file.read(most);
    } catch (const std::system_error&) {
        return std::nullopt;
    }
}

bool ConfinedFiles::write(int handle, std::string_view bytes) {
    if (!open_.at(handle).mode.write) return false;
    try {
        open_.at(handle).file.write(bytes);
        return true;
    } catch (const std::system_error&) {
        return false;
    }
}

void ConfinedFiles::close(int handle) { open_.erase(handle); }

std::optional<std::uint64_t> ConfinedFiles::seek(int handle, std::int64_t offset, SeekFrom from) {
    try {
        return open_.at(handle).file.seek(offset, from);
    } catch (const std::system_error&) {
        return std::nullopt;
    }
}

bool ConfinedFiles::remove(std::string_view path) {
    const auto real = resolve_name(path);
    try {
        if (!real || system::own_kind_of(*real) != system::FileKind::Ordinary) return false;
        system::remove_all(*real);
        return true;
    } catch (const std::system_error&) {
        return false;
    }
}

bool ConfinedFiles::rename(std::string_view from, std::string_view to) {
    const auto source = resolve_name(from);
    const auto target = resolve_name(to);
    try {
        if (!source || !target || system::own_kind_of(*source) != system::FileKind::Ordinary) return false;
        const system::FileKind replaced = system::own_kind_of(*target);
        if (replaced != system::FileKind::Ordinary && replaced != system::FileKind::Missing) return false;
        system::rename(*source, *target);
        return true;
    } catch (const std::system_error&) {
        return false;
    }
}

void ConfinedFiles::explain_refusal(std::string_view path, const std::string& root) {
    if (std::exchange(warned_, true)) return;
    warn_(
        {.severity = Severity::Warning,
         .message = {"file-outside-folder", "the program may not open {}, which is not under `{}`", Quoted{path}, root},
         .help = "--files DIR chooses the folder whose files the program may use"});
}

}  // namespace damips::cli
