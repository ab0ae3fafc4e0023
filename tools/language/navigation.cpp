// Definitions, references, renaming and the outline.
#include <fmt/core.h>

#include <algorithm>
#include <unordered_set>

#include "emulator/text/paths.hpp"
#include "emulator/text/text.hpp"
#include "tools/assembler/pseudo_instructions.hpp"
#include "tools/language/services.hpp"

namespace damips::language {
namespace {

const Occurrence* definition_at(const Cursor& cursor) {
    const Occurrence* name = cursor.document.occurrence_at(cursor.offset);
    return name != nullptr ? cursor.project.resolve(*name) : nullptr;
}

void require_valid(const std::string& name, const Occurrence& definition) {
    assembler::Statement read;
    assembler::StatementReader(name).next(read);
    const bool is_one_word = read.tokens.size() == 1 && read.tokens[0].text == name;
    if (definition.name.starts_with('%')) {
        if (is_one_word && name.starts_with('%') && name.size() > 1) return;
        throw CannotRename("a macro's parameter is % and a word, such as %value");
    }
    if (!is_one_word || read.tokens[0].kind != assembler::TokenKind::Word || name.starts_with('.'))
        throw CannotRename(quoted_name(name) + " cannot be a name: use letters, digits and _, with no digit first");
    if (!is_name(read.tokens[0])) throw CannotRename(quoted_name(name) + " is a register");
    if (mnemonics().count(lower_case(name)) != 0 && !is_mipsy_word(lower_case(name)))
        throw CannotRename(quoted_name(name) + " is an instruction");
}

Position end_of_code(const SourceFile& file, std::uint32_t first_line, std::uint32_t next_line) {
    std::uint32_t line = std::max(next_line - 1, first_line);
    for (; line > first_line; --line) {
        const std::string_view text = trim(file.line_text(line), " \t");
        if (!text.empty() && !text.starts_with('#')) break;
    }
    return position_of(file, file.line_start(line) + static_cast<std::uint32_t>(file.line_text(line).size()));
}

// Each entry reaches to the code before the next one.
void set_extents(std::vector<OutlineEntry>& entries, const SourceFile& file, std::uint32_t line_after) {
    for (std::size_t i = entries.size(); i-- > 0;) {
        OutlineEntry& entry = entries[i];
        const std::uint32_t line = file.line_at(entry.definition->span.offset);
        const bool one_line = entry.definition->kind == NameKind::Constant;
        entry.extent = {{line - 1, 0}, end_of_code(file, line, one_line ? line : line_after)};
        set_extents(entry.children, file, line_after);
        line_after = line;
    }
}

}  // namespace

std::vector<Location> definitions(Workspace& workspace, const Cursor& cursor) {
    for (const Include& include : cursor.document.includes()) {
        if (cursor.offset - include.span.offset > include.span.length) continue;
        if (const Document* included = workspace.included(cursor.document, include)) return {{included->path()}};
    }
    std::vector<Location> found;
    if (const Occurrence* definition = definition_at(cursor)) {
        for (const Occurrence* each : cursor.project.references_to(*definition)) {
            if (each->defines()) found.push_back(each->location());
        }
    }
    return found;
}

// Other programs may use the file that has the definition, and only its own project knows of them.
std::vector<const Occurrence*> references(Workspace& workspace, const Cursor& cursor) {
    const Occurrence* definition = definition_at(cursor);
    if (definition == nullptr) return {};
    std::vector<const Occurrence*> found = cursor.project.references_to(*definition);
    const std::unordered_set<const Occurrence*> known(found.begin(), found.end());
    for (const Occurrence* each : workspace.project_of(definition->document->path()).references_to(*definition)) {
        if (known.count(each) == 0) found.push_back(each);
    }
    return found;
}

const Occurrence& name_to_rename(const Cursor& cursor) {
    if (definition_at(cursor) == nullptr)
        throw CannotRename("only a label, a constant or a macro that the program defines can be renamed");
    return *cursor.document.occurrence_at(cursor.offset);
}

std::vector<TextEdit> rename(Workspace& workspace, const Cursor& cursor, const std::string& name) {
    require_valid(name, name_to_rename(cursor));
    std::vector<TextEdit> edits;
    for (const Occurrence* each : references(workspace, cursor)) {
        Occurrence renamed = *each;
        renamed.name = name;
        const Occurrence* taken = workspace.project_of(each->document->path()).resolve(renamed);
        if (taken != nullptr && name != each->name) {
            throw CannotRename(fmt::format("{} is already defined, on line {} of {}", quoted_name(name),
                                           taken->location().range.start.line + 1, base_name(taken->document->path())));
        }
        edits.push_back({each->location(), name});
    }
    return edits;
}

std::vector<OutlineEntry> outline(const Project& project, const Document& document) {
    std::unordered_set<std::string_view> functions = {"main"};
    for (const Unit& unit : project.units()) {
        for (const Document* each : unit.documents) {
            for (const Occurrence& name : each->occurrences()) {
                if (name.role == Occurrence::Role::Call || name.role == Occurrence::Role::Export)
                    functions.insert(name.name);
            }
        }
    }
    std::vector<OutlineEntry> entries;
    for (const Occurrence& name : document.occurrences()) {
        if (!name.defines() || name.macro != 0) continue;
        const bool is_code = name.kind == NameKind::CodeLabel;
        const bool is_function = is_code && functions.count(name.name) != 0;
        const bool is_inner = is_code && !is_function && !entries.empty() && entries.back().is_function;
        (is_inner ? entries.back().children : entries).push_back({&name, is_function, {}});
    }
    set_extents(entries, document.file(), document.file().line_count() + 1);
    return entries;
}

}  // namespace damips::language
