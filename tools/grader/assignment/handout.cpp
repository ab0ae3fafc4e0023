#include "tools/grader/assignment/handout.hpp"

#include <algorithm>
#include <array>
#include <functional>

#include "emulator/text/paths.hpp"
#include "emulator/text/text.hpp"
#include "tools/grader/assignment/reader.hpp"

namespace damips::grading {
namespace {

// Each top-level table, and each table of a list such as [[test]].
std::vector<const Node*> tables_of(const Node& root) {
    std::vector<const Node*> tables;
    for (const Node& entry : root.children) {
        for (const Node* each : elements_of(&entry)) {
            if (each->kind == Node::Kind::Table) tables.push_back(each);
        }
    }
    return tables;
}

bool is_hidden(const Node& table) {
    return std::any_of(table.children.begin(), table.children.end(),
                       [](const Node& entry) { return entry.key == "hidden" && entry.integer != 0; });
}

bool holds(const Node& node, std::uint32_t offset) {
    return node.span.offset == offset || node.key_span.offset == offset ||
           std::any_of(node.children.begin(), node.children.end(),
                       [&](const Node& each) { return holds(each, offset); });
}

std::string_view folder_of(std::string_view path) { return path.substr(0, path.size() - base_name(path).size()); }

bool has_any(std::string_view path, std::initializer_list<std::string_view> words) {
    const std::string lower = lower_case(path);
    return std::any_of(words.begin(), words.end(),
                       [&](std::string_view word) { return lower.find(word) != std::string::npos; });
}

// As `damips new` writes it.
bool is_solution(std::string_view path) {
    const std::string lower = lower_case(path);
    return lower.starts_with("solution.") || lower.starts_with("solution/");
}

bool is_document(const NamedFile& file) {
    const std::string name = lower_case(base_name(file.path));
    constexpr std::array endings = {".md", ".pdf", ".html", ".docx", ".odt", ".rst"};
    const bool by_name =
        name.starts_with("readme") || name.starts_with("licen") ||
        std::any_of(endings.begin(), endings.end(), [&](const char* each) { return name.ends_with(each); });
    return by_name && !has_any(file.path, {"solu", "answer", "hidden", "secret", "private", "staff", "teacher",
                                           "rubric", "grad", "mark", "key", "note"});
}

class Stripper {
public:
    explicit Stripper(const Folder& folder) {
        for (const NamedFile& file : folder) {
            if (!is_solution(file.path)) files_.push_back(file);
        }
        toml_ = &*std::find_if(files_.begin(), files_.end(),
                               [](const NamedFile& file) { return file.path == assignment_file; });
    }

    // Returns how many tables went.
    std::size_t remove_tables(const std::function<bool(const Node&)>& goes) {
        const SourceFile source(toml_->path, toml_->bytes);
        std::vector<Diagnostic> none;
        const Node root = parse_toml(source, none).value_or(Node{});
        std::set<std::uint32_t> offsets;
        for (const Node* table : tables_of(root)) {
            if (goes(*table)) offsets.insert(table->span.offset);
        }
        toml_->bytes = toml_without(source, offsets);
        return offsets.size();
    }

    [[nodiscard]] const Folder& files() const { return files_; }

private:
    Folder files_;
    NamedFile* toml_;
};

}  // namespace

Handout make_handout(const Folder& folder) {
    Handout handout;
    Stripper stripper(folder);
    bool has_test = false;
    handout.hidden_tables = stripper.remove_tables([&](const Node& table) {
        has_test = has_test || (table.key == "test" && !is_hidden(table));
        return is_hidden(table);
    });

    // A rule that names a hidden test is now a mistake.
    const ParsedAssignment stripped = parse_assignment(stripper.files(), ".");
    handout.hidden_tables += stripper.remove_tables([&](const Node& table) {
        return table.key != "test" &&
               std::any_of(stripped.diagnostics.begin(), stripped.diagnostics.end(), [&](const Diagnostic& each) {
                   return each.span.file == 0 && holds(table, each.span.offset);
               });
    });
    ParsedAssignment visible = parse_assignment(stripper.files(), ".");
    if (has_test && !visible.ok()) return {.problem = visible.diagnostics.front().message.text};
    if (has_test) visible.used_files.emplace(assignment_file);

    std::set<std::string> secret_files = parse_assignment(folder, ".").used_files;
    std::erase_if(secret_files, [&](const std::string& path) { return visible.used_files.count(path) != 0; });
    std::set<std::string_view> secret_folders;
    for (const std::string& path : secret_files) secret_folders.insert(folder_of(path));
    secret_folders.erase("");

    std::set<std::string_view> given;
    for (const NamedFile& file : stripper.files()) {
        const bool apart = secret_files.count(file.path) == 0 && secret_folders.count(folder_of(file.path)) == 0;
        if (visible.used_files.count(file.path) == 0 && !(apart && is_document(file))) continue;
        handout.files.push_back(file);
        given.insert(file.path);
    }
    for (const NamedFile& file : folder) {
        if (given.count(file.path) == 0) handout.withheld.push_back(file.path);
    }
    return handout;
}

}  // namespace damips::grading
