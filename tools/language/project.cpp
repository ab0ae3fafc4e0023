#include "tools/language/project.hpp"

#include <algorithm>
#include <unordered_set>

namespace damips::language {

bool Unit::holds(const Document& document) const {
    return std::find(documents.begin(), documents.end(), &document) != documents.end();
}

const Occurrence* Unit::definition_of(std::string_view name, bool as_operation) const {
    for (const Document* document : documents) {
        if (const Occurrence* found = document->definition_of(name, 0, as_operation)) return found;
    }
    return nullptr;
}

bool Unit::exports(std::string_view name) const {
    return std::any_of(documents.begin(), documents.end(), [&](const Document* each) { return each->exports(name); });
}

bool Unit::needs(const Unit& other) const {
    for (const Document* document : documents) {
        for (const std::string_view name : document->imports()) {
            if (other.exports(name) && other.definition_of(name) != nullptr && definition_of(name) == nullptr)
                return true;
        }
    }
    return false;
}

Project::Project(const SourceTree& tree, RunSettings settings, std::vector<Unit> units, std::vector<Unit> others)
    : tree_(tree), settings_(std::move(settings)), units_(std::move(units)), own_units_(units_.size()) {
    for (Unit& other : others) units_.push_back(std::move(other));
}

std::vector<std::string> Project::paths() const {
    std::vector<std::string> paths;
    for (const Unit& unit : units()) paths.push_back(unit.root().path());
    return paths;
}

const PreparedProgram& Project::prepared() const {
    if (!prepared_) prepared_ = prepare(tree_, paths(), settings_);
    return *prepared_;
}

const Unit& Project::unit_of(const Document& document) const {
    const auto found =
        std::find_if(units_.begin(), units_.end(), [&](const Unit& unit) { return unit.holds(document); });
    return found != units_.end() ? *found : units_.front();
}

const Occurrence* Project::resolve(const Occurrence& occurrence) const {
    return resolve(occurrence, unit_of(*occurrence.document));
}

const Occurrence* Project::resolve(const Occurrence& occurrence, const Unit& unit) const {
    const bool as_operation =
        occurrence.defines() ? occurrence.kind == NameKind::Macro : occurrence.role == Occurrence::Role::Operation;
    const std::string_view name = occurrence.name;
    if (const Occurrence* own = occurrence.document->definition_of(name, occurrence.macro, as_operation)) return own;
    if (const Occurrence* included = unit.definition_of(name, as_operation)) return included;
    if (as_operation) return nullptr;
    for (const Unit& other : units()) {
        const Occurrence* shared = other.exports(name) ? other.definition_of(name) : nullptr;
        if (shared != nullptr) return shared;
    }
    return nullptr;
}

std::vector<const Occurrence*> Project::references_to(const Occurrence& definition) const {
    std::vector<const Occurrence*> found;
    std::unordered_set<const Occurrence*> seen;
    for (const Unit& unit : units_) {
        for (const Document* document : unit.documents) {
            for (const Occurrence& each : document->occurrences()) {
                if (each.name == definition.name && resolve(each, unit) == &definition && seen.insert(&each).second)
                    found.push_back(&each);
            }
        }
    }
    return found;
}

std::vector<const Occurrence*> Project::visible_at(const Document& document, std::uint32_t offset) const {
    std::vector<const Occurrence*> visible;
    const std::uint32_t macro = document.macro_at(offset);
    const Unit& own = unit_of(document);
    for (const Unit& unit : units()) {
        for (const Document* each : unit.documents) {
            for (const Occurrence& name : each->occurrences()) {
                if (!name.defines() || (&unit != &own && !unit.exports(name.name))) continue;
                const bool is_macro = name.kind == NameKind::Macro;
                if (each->definition_of(name.name, each == &document ? macro : 0, is_macro) == &name)
                    visible.push_back(&name);
            }
        }
    }
    return visible;
}

}  // namespace damips::language
