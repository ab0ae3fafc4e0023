#include "tools/web/engine/writing.hpp"

#include <algorithm>

#include "tools/debugger/engine/expression.hpp"
#include "tools/language/services.hpp"
#include "tools/web/engine/project.hpp"

namespace damips::web {
namespace {

using language::Cursor;
using language::Workspace;

val position_value(language::Position position) {
    return object({{"line", number(position.line)}, {"character", number(position.character)}});
}

val range_value(const language::Range& range) {
    return object({{"start", position_value(range.start)}, {"end", position_value(range.end)}});
}

val location_value(const language::Location& location) {
    return object({{"file", text(location.path)}, {"range", range_value(location.range)}});
}

val edit_value(const language::TextEdit& edit) {
    val value = location_value(edit.location);
    value.set("text", text(edit.text));
    return value;
}

val complete(Workspace& /*workspace*/, const Cursor& cursor, const val& /*args*/) {
    const language::Completions found = language::complete(cursor);
    const auto item_value = [](const language::Completion& item) {
        return object({{"label", text(item.label)},
                       {"detail", text(item.detail)},
                       {"summary", text(item.summary)},
                       {"snippet", text(item.snippet)},
                       {"filter", text(item.filter)}});
    };
    return object({{"range", range_value(found.replaced)}, {"items", list_of(found.items, item_value)}});
}

val hover(Workspace& /*workspace*/, const Cursor& cursor, const val& /*args*/) {
    const auto found = language::hover(cursor);
    if (!found) return val::null();
    const auto paragraph_value = [](const language::Paragraph& each) {
        return object({{"text", text(each.text)}, {"isCode", val(each.is_code)}});
    };
    return object({{"range", range_value(found->range)}, {"paragraphs", list_of(found->paragraphs, paragraph_value)}});
}

val definitions(Workspace& workspace, const Cursor& cursor, const val& /*args*/) {
    return list_of(language::definitions(workspace, cursor), location_value);
}

val references(Workspace& workspace, const Cursor& cursor, const val& /*args*/) {
    return list_of(language::references(workspace, cursor),
                   [](const language::Occurrence* each) { return location_value(each->location()); });
}

val outline_value(const language::OutlineEntry& entry) {
    val value = location_value(entry.definition->location());
    value.set("name", text(entry.definition->name));
    value.set("children", list_of(entry.children, outline_value));
    return value;
}

val outline(Workspace& /*workspace*/, const Cursor& cursor, const val& /*args*/) {
    return list_of(language::outline(cursor.project, cursor.document), outline_value);
}

val rename(Workspace& workspace, const Cursor& cursor, const val& args) {
    try {
        return list_of(language::rename(workspace, cursor, bytes_in(args[2])), edit_value);
    } catch (const language::CannotRename& error) {
        throw debug::RequestError(error.what());
    }
}

val format(Workspace& /*workspace*/, const Cursor& cursor, const val& /*args*/) {
    return list_of(language::formatting_edits(cursor.document), edit_value);
}

val call_hints(Workspace& /*workspace*/, const Cursor& cursor, const val& /*args*/) {
    return list_of(language::call_hints(cursor.project, cursor.document), [&](const language::CallHint& hint) {
        return object({{"range", range_value(language::location_of(cursor.document.file(), hint.span).range)},
                       {"name", text(hint.name)}});
    });
}

}  // namespace

std::optional<val> help_with_writing(const std::string& name, const val& args) {
    constexpr std::pair<std::string_view, val (*)(Workspace&, const Cursor&, const val&)> answers[] = {
        {"complete", complete}, {"hover", hover},          {"definitions", definitions}, {"rename", rename},
        {"format", format},     {"callHints", call_hints}, {"references", references},   {"outline", outline}};
    const auto* answer =
        std::find_if(std::begin(answers), std::end(answers), [&](const auto& each) { return each.first == name; });
    if (answer == std::end(answers)) return std::nullopt;

    const MemoryTree nothing("no such file");
    std::vector<std::string> paths;
    Workspace workspace(nothing,
                        [&](const std::string& folder) { return folder.empty() ? paths : std::vector<std::string>(); });
    for (const val& file : items_in(args[0]["files"]))
        workspace.open(paths.emplace_back(bytes_in(file["name"])), bytes_in(file["text"]));
    workspace.configure(settings_in(args[0]));
    const val at = args[1];
    const language::Position position{at["line"].as<std::uint32_t>(), at["character"].as<std::uint32_t>()};
    return answer->second(workspace, workspace.cursor(bytes_in(at["file"]), position), args);
}

val fix_value(const Diagnostic& diagnostic, const Sources& sources) {
    const auto fix = language::fix_for(diagnostic, sources);
    return fix ? object({{"title", text(fix->title)}, {"edits", list_of(fix->edits, edit_value)}}) : val::null();
}

}  // namespace damips::web
