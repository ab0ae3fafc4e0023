// Holds the code to the table of folders in docs/architecture.md.
#include <set>
#include <sstream>

#include "tests/support/catch.hpp"
#include "tests/support/files.hpp"

namespace damips {
namespace {

struct Layer {
    std::string folder;
    std::vector<std::string> uses;  // The last parts of their folders' names.
};

std::vector<std::string> split(const std::string& text, char separator) {
    std::vector<std::string> parts;
    std::istringstream in(text);
    for (std::string part; std::getline(in, part, separator);) parts.push_back(part);
    return parts;
}

// The words in backticks.
std::vector<std::string> quoted_in(const std::string& cell) {
    const std::vector<std::string> parts = split(cell, '`');
    std::vector<std::string> words;
    for (std::size_t i = 1; i < parts.size(); i += 2) words.push_back(parts[i]);
    return words;
}

// row = "|" folder "|" job "|" uses "|"
std::vector<Layer> documented_layers() {
    const std::string page = read_file(source_path("docs/architecture.md"));
    std::vector<Layer> layers;
    for (const std::string& line : split(page.substr(0, page.find("\n## ")), '\n')) {
        if (!line.starts_with("| `")) continue;
        const std::vector<std::string> cells = split(line, '|');
        layers.push_back({quoted_in(cells.at(1)).at(0), quoted_in(cells.at(3))});
    }
    return layers;
}

// The innermost folder that holds a file, or nothing.
std::string folder_of(const std::string& path, const std::vector<Layer>& layers) {
    std::string found;
    for (const Layer& layer : layers) {
        if (path.starts_with(layer.folder + "/") && layer.folder.size() > found.size()) found = layer.folder;
    }
    return found;
}

// Only later rows are looked at, so there can be no cycle.
std::set<std::string> reachable_from(const std::string& folder, const std::vector<Layer>& layers) {
    std::set<std::string> folders;
    std::set<std::string> wanted;
    for (const Layer& layer : layers) {
        if (wanted.erase(layer.folder.substr(layer.folder.rfind('/') + 1)) == 0 && layer.folder != folder) continue;
        folders.insert(layer.folder);
        wanted.insert(layer.uses.begin(), layer.uses.end());
    }
    if (!wanted.empty()) FAIL(folder << " uses " << *wanted.begin() << ", which is not below it in the table");
    return folders;
}

struct Include {
    std::string from;
    std::string header;
};

std::vector<Include> includes_under(const std::string& top) {
    const std::string root = source_path(top);
    std::vector<Include> includes;
    for (const std::string& path : files_in(root, "pp")) {
        for (const std::string& line : split(read_file(path), '\n')) {
            if (!line.starts_with("#include ")) continue;
            includes.push_back({top + path.substr(root.size()), line.substr(10, line.find_first_of("\">", 10) - 10)});
        }
    }
    return includes;
}

}  // namespace

TEST_CASE("a folder includes only from the folders that it may use") {
    const std::vector<Layer> layers = documented_layers();
    for (const auto& [from, header] : includes_under(GENERATE("asm", "emulator", "tools"))) {
        INFO(from << " includes " << header);
        const std::string own = folder_of(from, layers);
        REQUIRE_FALSE(own.empty());
        CHECK_FALSE((header.starts_with("tests/") || header.starts_with("../")));
        const std::string other = folder_of(header, layers);
        if (!other.empty()) CHECK(reachable_from(own, layers).contains(other));
    }
}

TEST_CASE("the emulator has no files, terminal, clock or threads") {
    const std::set<std::string> outside = {"chrono",   "cstdio", "ctime",  "filesystem", "fstream",
                                           "iostream", "random", "thread", "unistd.h"};
    for (const auto& [from, header] : includes_under("emulator")) {
        INFO(from << " includes " << header);
        if (from.ends_with("/c_numbers.cpp") && header == "cstdio") continue;  // Only for snprintf, which does no I/O.
        CHECK_FALSE(outside.contains(header));
    }
}

}  // namespace damips
