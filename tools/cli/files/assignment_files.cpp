#include "tools/cli/files/assignment_files.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "tools/cli/files/files.hpp"
#include "tools/cli/files/results_folder.hpp"
#include "tools/cli/print.hpp"
#include "tools/launch/source_tree.hpp"
#include "tools/system/file_system.hpp"

namespace damips::cli {
namespace {

using system::FileKind;

constexpr std::size_t most_bytes = 128U << 20;
constexpr std::size_t most_entries = 20'000;
constexpr std::string_view keep_apart = "keep submissions, results and other files outside the assignment's folder";

bool is_bundled(const std::string& name) {
    return name.find('/') == std::string::npos && !bundled_assignment_folder(name).empty();
}

std::string folder_named_by(std::string location) {
    const std::string folder = system::folder_of(location);
    if (location.substr(folder.size()) == assignment_file) location = folder.empty() ? "." : folder;
    while (location.size() > 1 && location.ends_with('/')) location.pop_back();
    return location;
}

bool holds_assignment(const std::string& folder) {
    return system::kind_of(fmt::format("{}/{}", folder, assignment_file)) != FileKind::Missing;
}

bool is_litter(std::string_view name) { return name.ends_with('~') || name.ends_with(".zip") || name == "__MACOSX"; }

class FolderReader {
public:
    explicit FolderReader(std::string root) : root_(std::move(root)) {}

    Folder read() {
        while (!waiting_.empty()) {
            const std::string inner = std::move(waiting_.back());
            waiting_.pop_back();
            read_folder(inner);
        }
        std::sort(files_.begin(), files_.end(), [](const auto& a, const auto& b) { return a.path < b.path; });
        return std::move(files_);
    }

private:
    void read_folder(const std::string& inner) {
        for (const std::string& name : results_in(root_ + '/' + inner)) results_.insert(inner + name);
        for (const std::string& name : names_in(root_ + '/' + inner)) {
            if (!is_litter(name) && !results_.contains(inner + name)) take(inner + name);
        }
    }

    void take(const std::string& inner) {
        if (++entries_ > most_entries) refuse(fmt::format("{} files", most_entries));
        const std::string path = root_ + '/' + inner;
        const FileKind kind = system::kind_of(path);
        if (kind == FileKind::Folder) waiting_.push_back(inner + '/');
        if (kind != FileKind::Ordinary) return;
        files_.push_back({inner, read_file(path, most_bytes)});
        bytes_ += files_.back().bytes.size();
        if (bytes_ > most_bytes) refuse(fmt::format("{} MB", most_bytes >> 20));
    }

    [[noreturn]] void refuse(const std::string& limit) const {
        throw Unreadable(root_, "it holds over " + limit + ", the most for an assignment", std::string(keep_apart));
    }

    std::string root_;
    std::vector<std::string> waiting_{""};
    Folder files_;
    std::set<std::string> results_;  // They hold students' names and marks.
    std::size_t entries_ = 0;
    std::size_t bytes_ = 0;
};

}  // namespace

bool is_assignment(const std::string& location) {
    return holds_assignment(folder_named_by(location)) ||
           (system::kind_of(location) == FileKind::Missing && is_bundled(location));
}

AssignmentFiles bundled_assignment(const std::string& name) {
    return {.location = name, .bundled = true, .files = bundled_assignment_folder(name)};
}

AssignmentFiles read_assignment(const std::string& location) {
    const std::string folder = folder_named_by(location);
    if (holds_assignment(folder)) return {.location = folder, .files = FolderReader(folder).read()};
    if (is_bundled(location)) return bundled_assignment(location);
    const FileKind kind = system::kind_of(location);
    throw Unreadable(location,
                     kind == FileKind::Missing  ? "no such file or folder"
                     : kind == FileKind::Folder ? fmt::format("it holds no {}", assignment_file)
                                                : "it is not an assignment",
                     "an assignment is a folder that `damips new DIR` starts, or `dama` for the bundled one");
}

grading::Assignment load_assignment(const AssignmentFiles& files) {
    grading::ParsedAssignment parsed = grading::parse_assignment(files.files, files.location);
    print_diagnostics(parsed.diagnostics, parsed.sources);
    if (!parsed.ok()) throw Failure(exit_status::does_not_assemble);
    return std::move(parsed.assignment);
}

grading::Assignment load_assignment(const std::string& location) { return load_assignment(read_assignment(location)); }

}  // namespace damips::cli
