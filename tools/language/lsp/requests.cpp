// Each question of an editor, put to tools/language, and the answer in the protocol's shapes.

#include <fmt/core.h>

#include <algorithm>

#include "tools/language/lsp/session.hpp"

namespace damips::lsp {
namespace {

using language::Completion;
using language::NameKind;

// The protocol's numbers for the icons that an editor shows.
struct Icons {
    int completion;
    int symbol;
};

Icons icons_of(NameKind kind) {
    constexpr Icons by_kind[] = {{3, 20}, {6, 13}, {21, 14}, {15, 6}, {25, 26}};
    return by_kind[static_cast<std::size_t>(kind)];
}

int icon_of(const Completion& item) {
    constexpr int by_kind[] = {14, 14, 6, 20};
    return item.kind == Completion::Kind::Name ? icons_of(item.name_kind).completion
                                               : by_kind[static_cast<std::size_t>(item.kind)];
}

Json json_of(language::Position position) { return {{"line", position.line}, {"character", position.character}}; }

Json edit_of(const language::TextEdit& edit) {
    return {{"range", lsp::json_of(edit.location.range)}, {"newText", edit.text}};
}

Json symbol_of(const language::OutlineEntry& entry) {
    constexpr int function_icon = 12;
    Json symbol = {{"name", entry.definition->name},
                   {"kind", entry.is_function ? function_icon : icons_of(entry.definition->kind).symbol},
                   {"range", lsp::json_of(entry.extent)},
                   {"selectionRange", lsp::json_of(entry.definition->location().range)}};
    for (const language::OutlineEntry& child : entry.children) symbol["children"].push_back(symbol_of(child));
    return symbol;
}

// The fence is longer than any run of backticks in the code, so nothing in it is taken for markup.
std::string fenced(const std::string& code) {
    std::string fence = "```";
    while (code.find(fence) != std::string::npos) fence += '`';
    return fmt::format("{0}mips\n{1}\n{0}", fence, code);
}

bool share_a_line(const language::Range& one, const Json& other) {
    return one.start.line <= position_in(other.at("end")).line && position_in(other.at("start")).line <= one.end.line;
}

}  // namespace

language::Position position_in(const Json& position) { return {position.at("line"), position.at("character")}; }

Json json_of(const language::Range& range) { return {{"start", json_of(range.start)}, {"end", json_of(range.end)}}; }

language::Cursor Session::cursor_in(const Json& params) {
    return workspace_.cursor(path_in(params), position_in(params.at("position")));
}

Json Session::place_of(const language::Location& location) const {
    return {{"uri", uri_of(location.path)}, {"range", json_of(location.range)}};
}

Json Session::diagnostic_of(const language::Problem& problem) const {
    Json diagnostic = {{"range", json_of(problem.range)},
                       {"severity", problem.severity == Severity::Error ? 1 : 2},
                       {"source", "damips"},
                       {"message", problem.message}};
    if (!problem.id.empty()) diagnostic["code"] = problem.id;
    for (const language::RelatedPlace& place : problem.related) {
        diagnostic["relatedInformation"].push_back(
            {{"location", place_of(place.location)}, {"message", place.message}});
    }
    return diagnostic;
}

Json Session::workspace_edit(const std::vector<language::TextEdit>& edits) const {
    Json changes = Json::object();
    for (const language::TextEdit& edit : edits) changes[uri_of(edit.location.path)].push_back(edit_of(edit));
    return {{"changes", std::move(changes)}};
}

Json Session::completion(const Json& params) {
    const language::Completions found = language::complete(cursor_in(params));
    const Json range = json_of(found.replaced);
    Json items = Json::array();
    for (const Completion& each : found.items) {
        const bool as_snippet = takes_snippets_ && !each.snippet.empty();
        Json item;
        item["label"] = each.label;
        item["kind"] = icon_of(each);
        item["sortText"] = fmt::format("{:06}", items.size());
        item["textEdit"]["range"] = range;
        item["textEdit"]["newText"] = as_snippet ? each.snippet : each.label;
        if (as_snippet) item["insertTextFormat"] = 2;
        if (!each.detail.empty()) item["labelDetails"]["description"] = item["detail"] = each.detail;
        if (!each.summary.empty()) item["documentation"] = each.summary;
        if (!each.filter.empty()) item["filterText"] = each.filter;
        items.push_back(std::move(item));
    }
    return {{"isIncomplete", false}, {"items", std::move(items)}};
}

Json Session::hover(const Json& params) {
    const auto found = language::hover(cursor_in(params));
    if (!found) return {};
    std::string text;
    for (const language::Paragraph& each : found->paragraphs) {
        text += (text.empty() ? "" : "\n\n") + (each.is_code ? fenced(each.text) : each.text);
    }
    return {{"contents", {{"kind", "markdown"}, {"value", text}}}, {"range", json_of(found->range)}};
}

Json Session::definition(const Json& params) {
    Json places = Json::array();
    for (const language::Location& each : language::definitions(workspace_, cursor_in(params)))
        places.push_back(place_of(each));
    return places;
}

Json Session::references(const Json& params) {
    const bool with_definition = params.value("context", Json::object()).value("includeDeclaration", true);
    Json places = Json::array();
    for (const language::Occurrence* each : language::references(workspace_, cursor_in(params))) {
        if (with_definition || !each->defines()) places.push_back(place_of(each->location()));
    }
    return places;
}

Json Session::highlights(const Json& params) {
    const language::Cursor cursor = cursor_in(params);
    Json ranges = Json::array();
    for (const language::Occurrence* each : language::references(workspace_, cursor)) {
        if (each->document == &cursor.document) ranges.push_back({{"range", json_of(each->location().range)}});
    }
    return ranges;
}

Json Session::prepare_rename(const Json& params) {
    return json_of(language::name_to_rename(cursor_in(params)).location().range);
}

Json Session::rename(const Json& params) {
    return workspace_edit(language::rename(workspace_, cursor_in(params), params.at("newName")));
}

Json Session::symbols(const Json& params) {
    const std::string path = path_in(params);
    Json found = Json::array();
    for (const language::OutlineEntry& each :
         language::outline(workspace_.project_of(path), workspace_.document(path))) {
        found.push_back(symbol_of(each));
    }
    return found;
}

Json Session::inlay_hints(const Json& params) {
    const std::string path = path_in(params);
    const language::Document& document = workspace_.document(path);
    Json hints = Json::array();
    for (const language::CallHint& each : language::call_hints(workspace_.project_of(path), document)) {
        const language::Range range = language::location_of(document.file(), each.span).range;
        if (!share_a_line(range, params.at("range"))) continue;
        hints.push_back(
            {{"position", json_of(range.end)}, {"label", each.name}, {"tooltip", each.summary}, {"paddingLeft", true}});
    }
    return hints;
}

Json Session::code_actions(const Json& params) {
    Json actions = Json::array();
    for (const language::Problem& problem : language::problems_in(workspace_, path_in(params))) {
        if (!share_a_line(problem.range, params.at("range"))) continue;
        for (const language::Fix& fix : problem.fixes) {
            actions.push_back({{"title", fix.title},
                               {"kind", "quickfix"},
                               {"isPreferred", true},
                               {"diagnostics", Json::array({diagnostic_of(problem)})},
                               {"edit", workspace_edit(fix.edits)}});
        }
    }
    return actions;
}

Json Session::formatting(const Json& params) {
    Json edits = Json::array();
    for (const language::TextEdit& each : language::formatting_edits(workspace_.document(path_in(params))))
        edits.push_back(edit_of(each));
    return edits;
}

// Our own request: the files to run when the user runs this one.
Json Session::program(const Json& params) { return workspace_.project_of(path_in(params)).paths(); }

}  // namespace damips::lsp
