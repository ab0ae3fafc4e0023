#include "tools/language/workspace.hpp"

#include <algorithm>

namespace damips::language {
namespace {

std::string folder_of(std::string_view path) { return std::string(path.substr(0, path.find_last_of("/\\") + 1)); }

bool has_root(const std::vector<Unit>& units, const Unit& unit) {
    return std::any_of(units.begin(), units.end(), [&](const Unit& each) { return each.holds(unit.root()); });
}

}  // namespace

void Workspace::open(const std::string& path, std::string text) {
    projects_.clear();
    open_[path] = std::make_unique<Document>(path, std::move(text));
}

void Workspace::close(const std::string& path) {
    reread_saved_files();
    open_.erase(path);
}

void Workspace::reread_saved_files() {
    projects_.clear();
    read_.clear();
    listings_.clear();
}

void Workspace::configure(RunSettings settings) {
    projects_.clear();
    settings.assembly.max_source = settings_.assembly.max_source;
    settings_ = std::move(settings);
}

void Workspace::fix_program(std::vector<std::string> paths) {
    projects_.clear();
    fixed_program_ = std::move(paths);
}

std::string Workspace::locate(const std::string& name, const std::string& from) const {
    const std::string beside = folder_of(from) + name;
    return open_.count(beside) != 0 ? beside : saved_.locate(name, from);
}

FileContents Workspace::read(const std::string& path, std::size_t most, Role role) const {
    const auto found = open_.find(path);
    return found != open_.end() ? FileContents{found->second->file().text()} : saved_.read(path, most, role);
}

const Document* Workspace::find(const std::string& path) {
    if (const auto found = open_.find(path); found != open_.end()) return found->second.get();
    const auto [entry, is_new] = read_.try_emplace(path);
    if (is_new) {
        FileContents file = saved_.read(path, largest_file, Role::Included);
        if (file.bytes && file.bytes->size() <= largest_file)
            entry->second = std::make_unique<Document>(path, std::move(*file.bytes));
    }
    return entry->second.get();
}

const Document& Workspace::document(const std::string& path) {
    const Document* found = find(path);
    return found != nullptr ? *found : nothing_;
}

const Document* Workspace::included(const Document& from, const Include& include) {
    return find(locate(include.name, from.path()));
}

Unit Workspace::unit_from(const Document& root) {
    Unit unit{{&root}};
    for (std::size_t i = 0; i < unit.documents.size() && i < most_neighbours; ++i) {
        const Document& from = *unit.documents[i];
        for (const Include& include : from.includes()) {
            const Document* next = included(from, include);
            if (next != nullptr && !unit.holds(*next)) unit.documents.push_back(next);
        }
    }
    return unit;
}

std::vector<Unit> Workspace::units_in(const std::string& folder) {
    const auto [entry, is_new] = listings_.try_emplace(folder);
    if (is_new) entry->second = list_(folder);
    std::vector<std::string> paths = entry->second;
    paths.resize(std::min(paths.size(), most_neighbours));
    for (const auto& [path, text] : open_) {
        if (folder_of(path) == folder && std::find(paths.begin(), paths.end(), path) == paths.end())
            paths.push_back(path);
    }
    std::vector<Unit> units;
    for (const std::string& path : paths) {
        if (const Document* root = find(path)) units.push_back(unit_from(*root));
    }
    return units;
}

// The files that include a unit, from its folder or the one above, or else those beside it that call it. Whole
// programs come first.
std::vector<Unit> Workspace::users_of(const Unit& unit) {
    const std::string folder = folder_of(unit.root().path());
    std::vector<Unit> beside = units_in(folder);
    std::vector<Unit> users =
        folder.empty() ? std::vector<Unit>() : units_in(folder_of(folder.substr(0, folder.size() - 1)));
    users.insert(users.begin(), beside.begin(), beside.end());
    std::erase_if(users, [&](const Unit& each) { return unit.holds(each.root()) || !each.holds(unit.root()); });
    if (users.empty()) {
        users = std::move(beside);
        std::erase_if(users, [&](const Unit& each) { return unit.holds(each.root()) || !each.needs(unit); });
    }
    std::stable_sort(users.begin(), users.end(), [](const Unit& a, const Unit& b) {
        return std::pair(a.has_main(), a.documents.size()) > std::pair(b.has_main(), b.documents.size());
    });
    return users;
}

// A folder often holds separate programs, or several answers to one exercise. So a file joins only if it has no
// `main`, and supplies a name that is still missing.
std::vector<Unit> Workspace::link(Unit first, const Unit& opened) {
    std::vector<Unit> units = {std::move(first)};
    if (!has_root(units, opened)) units.push_back(opened);
    const auto is_missing = [&](std::string_view name, const Unit& user) {
        return std::none_of(units.begin(), units.end(), [&](const Unit& each) {
            return (&each == &user || each.exports(name)) && each.definition_of(name) != nullptr;
        });
    };
    std::optional<std::vector<Unit>> beside;
    for (std::size_t i = 0; i < units.size(); ++i) {
        for (const Document* document : std::vector(units[i].documents)) {
            for (const std::string_view name : document->imports()) {
                if (!is_missing(name, units[i])) continue;
                if (!beside) beside = units_in(folder_of(units.front().root().path()));
                const auto supplier = std::find_if(beside->begin(), beside->end(), [&](const Unit& each) {
                    return each.exports(name) && each.definition_of(name) != nullptr && !each.has_main() &&
                           !has_root(units, each);
                });
                if (supplier != beside->end()) units.push_back(*supplier);
            }
        }
    }
    return units;
}

const Project& Workspace::project_of(const std::string& path) {
    if (const auto found = projects_.find(path); found != projects_.end()) return found->second;
    const Unit opened = unit_from(document(path));
    std::vector<Unit> units;
    std::vector<Unit> others;
    for (const std::string& each : fixed_program_) units.push_back(unit_from(document(each)));
    if (!has_root(units, opened)) {
        if (!opened.has_main()) others = users_of(opened);
        Unit first = others.empty() ? opened : others.front();
        // What calls this file may itself be a library, whose caller has `main`.
        for (int level = 0; level < 3 && !first.has_main() && !others.empty(); ++level) {
            std::vector<Unit> above = users_of(first);
            if (above.empty()) break;
            first = std::move(above.front());
        }
        units = link(std::move(first), opened);
        std::erase_if(others, [&](const Unit& each) { return has_root(units, each); });
    }
    const SourceTree& tree = *this;
    return projects_.try_emplace(path, tree, settings_, std::move(units), std::move(others)).first->second;
}

Cursor Workspace::cursor(const std::string& path, Position position) {
    const Document& own = document(path);
    return {project_of(path), own, offset_of(own.file(), position)};
}

}  // namespace damips::language
