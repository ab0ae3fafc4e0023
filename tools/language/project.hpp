// The files that make one program, and what each name in them refers to.
#pragma once

#include <memory>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "tools/language/document.hpp"
#include "tools/launch/prepare.hpp"

namespace damips::language {

// A file that would be named on the command line, and then all that it includes. They share their names.
struct Unit {
    std::vector<const Document*> documents;

    [[nodiscard]] const Document& root() const { return *documents.front(); }
    [[nodiscard]] bool holds(const Document& document) const;
    [[nodiscard]] const Occurrence* definition_of(std::string_view name, bool as_operation = false) const;
    [[nodiscard]] bool exports(std::string_view name) const;
    [[nodiscard]] bool has_main() const { return definition_of("main") != nullptr; }

    // Whether it uses a name that it lacks, and that `other` shares.
    [[nodiscard]] bool needs(const Unit& other) const;
};

class Project {
public:
    // `others` are not in the program, but use its files: a second program that includes the same macros, say.
    Project(const SourceTree& tree, RunSettings settings, std::vector<Unit> units, std::vector<Unit> others);

    // As they would be named to `damips run`.
    [[nodiscard]] std::vector<std::string> paths() const;

    [[nodiscard]] std::span<const Unit> units() const { return {units_.data(), own_units_}; }

    // The program is assembled when this is first asked for.
    [[nodiscard]] const PreparedProgram& prepared() const;

    // Null for a name that nothing defines. A name that is defined twice refers to its first definition.
    [[nodiscard]] const Occurrence* resolve(const Occurrence& occurrence) const;

    // With the definition itself.
    [[nodiscard]] std::vector<const Occurrence*> references_to(const Occurrence& definition) const;

    // The definitions that code at a place could name.
    [[nodiscard]] std::vector<const Occurrence*> visible_at(const Document& document, std::uint32_t offset) const;

private:
    [[nodiscard]] const Occurrence* resolve(const Occurrence& occurrence, const Unit& unit) const;
    [[nodiscard]] const Unit& unit_of(const Document& document) const;

    const SourceTree& tree_;
    RunSettings settings_;
    std::vector<Unit> units_;
    std::size_t own_units_;
    mutable std::optional<PreparedProgram> prepared_;
};

}  // namespace damips::language
