// `sources`, `given` and `entry`: the program that a test runs.
#include <algorithm>

#include "emulator/text/text.hpp"
#include "tools/assembler/outline.hpp"
#include "tools/grader/assignment/reader.hpp"
#include "tools/launch/source_tree.hpp"

namespace damips::grading {
namespace {

bool has_main(const SourceFile& file) { return outline_of(file).has_main; }

bool same_path(const SourceFile& one, const SourceFile& other) { return one.name() == other.name(); }

// A test's files join the assignment's, but take the place of its `main` and of any with the same name.
Sources joined(Sources own, const Sources& common) {
    const bool has_driver = std::any_of(own.begin(), own.end(), has_main);
    std::set<std::string> names;
    for (const SourceFile& file : own) names.insert(name_key(file.name()));
    for (const SourceFile& file : common) {
        if (names.count(name_key(file.name())) == 0 && !(has_driver && has_main(file))) own.push_back(file);
    }
    return own;
}

bool same_program(const Part& one, const Part& other) {
    return one.entry == other.entry && one.source_globs == other.source_globs &&
           std::equal(one.given.begin(), one.given.end(), other.given.begin(), other.given.end(), same_path);
}

}  // namespace

std::vector<std::string> read_source_globs(Reader& reader, const Node* node) {
    std::vector<std::string> globs;
    for (const Node* glob : elements_of(node)) globs.push_back(lower_case(reader.text(*glob)));
    return globs;
}

std::string read_entry(Reader& reader, const Node* node) {
    if (node == nullptr) return "";
    std::string label = reader.text(*node);
    if (node->kind == Node::Kind::Text && (label.empty() || label.find_first_of(" \t:") != std::string::npos)) {
        reader.error(node->span, {"bad-entry", "`entry` must be a label's name"}, "such as `entry = \"main\"`");
    }
    return label;
}

std::size_t read_part(Reader& reader, Table& test, bool hidden, Assignment::Details& details) {
    const Node* sources = test.find("sources");
    const Node* given = test.find("given");
    const Node* entry = test.find("entry");
    const bool gives_nothing = given != nullptr && elements_of(given).empty();
    Part part{.given = gives_nothing ? Sources() : joined(reader.code(given), details.given),
              .source_globs = sources != nullptr ? read_source_globs(reader, sources) : details.source_globs,
              .entry = entry != nullptr ? read_entry(reader, entry) : details.entry,
              .secret = hidden && given != nullptr && !gives_nothing};
    for (std::size_t i = 0; i < details.parts.size(); ++i) {
        if (!same_program(details.parts[i], part)) continue;
        details.parts[i].secret &= part.secret;
        return i;
    }
    for (const SourceFile& file : details.includes) part.provided.insert(name_key(file.name()));
    for (const SourceFile& file : part.given) {
        part.provided.insert(name_key(file.name()));
        if (has_main(file)) details.drivers.insert(name_key(file.name()));
    }
    details.parts.push_back(std::move(part));
    return details.parts.size() - 1;
}

}  // namespace damips::grading
