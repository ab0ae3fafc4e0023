// The files that an editor has open, in front of those that are saved. It works out which of them make a program.
#pragma once

#include <functional>
#include <map>
#include <memory>
#include <string>
#include <vector>

#include "tools/language/project.hpp"

namespace damips::language {

// A position in a file, with all that a question about it needs. It lasts until the workspace changes.
struct Cursor {
    const Project& project;
    const Document& document;
    std::uint32_t offset;
};

class Workspace final : private SourceTree {
public:
    // A larger file is not indexed, and is refused when it is assembled.
    static constexpr std::size_t largest_file = 4U << 20;
    static constexpr std::size_t most_neighbours = 500;

    // The sources in a folder, which is given with its last separator, or is empty for the top.
    using FolderLister = std::function<std::vector<std::string>(const std::string& folder)>;

    // The tree must outlive the workspace.
    Workspace(const SourceTree& saved, FolderLister list) : saved_(saved), list_(std::move(list)) {}

    void open(const std::string& path, std::string text);  // Also for each change.
    void close(const std::string& path);
    void reread_saved_files();
    void configure(RunSettings settings);

    // For an editor whose user says which files make the program.
    void fix_program(std::vector<std::string> paths);

    // A file that cannot be read is empty.
    const Document& document(const std::string& path);

    // The program that the file is part of: whatever includes it or calls it, and whatever they need from beside them.
    const Project& project_of(const std::string& path);

    Cursor cursor(const std::string& path, Position position);

    // Null if there is no such file.
    const Document* included(const Document& from, const Include& include);
    Unit unit_from(const Document& root);

private:
    [[nodiscard]] std::string locate(const std::string& name, const std::string& from) const override;
    [[nodiscard]] FileContents read(const std::string& path, std::size_t most, Role role) const override;

    const Document* find(const std::string& path);
    std::vector<Unit> units_in(const std::string& folder);
    std::vector<Unit> users_of(const Unit& unit);
    std::vector<Unit> link(Unit first, const Unit& opened);

    const SourceTree& saved_;
    FolderLister list_;
    RunSettings settings_{.assembly = {.max_source = 4 * largest_file}};
    std::vector<std::string> fixed_program_;
    std::map<std::string, std::unique_ptr<Document>> open_;
    std::map<std::string, std::unique_ptr<Document>> read_;  // Null for one that could not be.
    std::map<std::string, std::vector<std::string>> listings_;
    std::map<std::string, Project> projects_;
    Document nothing_{"", ""};
};

}  // namespace damips::language
