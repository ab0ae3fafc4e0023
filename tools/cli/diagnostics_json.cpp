#include "tools/cli/diagnostics_json.hpp"

#include <algorithm>
#include <nlohmann/json.hpp>

namespace damips::cli {
namespace {

using Json = nlohmann::ordered_json;

Json place_of(Span span, const Sources& sources) {
    if (!span.known()) return nullptr;
    const SourceFile& file = sources[span.file];
    const auto end = std::min(span.offset + span.length, static_cast<std::uint32_t>(file.text().size()));
    return {{"file", file.name()},
            {"line", file.line_at(span.offset)},
            {"column", file.column_at(span.offset)},
            {"end_line", file.line_at(end)},
            {"end_column", file.column_at(end)}};
}

Json json_of(const Diagnostic& diagnostic, const Sources& sources, const LimitNamer& name_limit) {
    Json notes = Json::array();
    for (const Note& note : diagnostic.notes) {
        notes.push_back({{"message", note.message}, {"place", place_of(note.span, sources)}});
    }
    Json edits = Json::array();
    for (const SuggestedEdit& edit : diagnostic.edits) {
        edits.push_back({{"place", place_of(edit.span, sources)}, {"replacement", edit.replacement}});
    }
    return {{"severity", diagnostic.severity == Severity::Error ? "error" : "warning"},
            {"id", diagnostic.message.id},
            {"arguments", diagnostic.message.arguments},
            {"message", diagnostic.message.text},
            {"help", help_for(diagnostic, name_limit)},
            {"limit", diagnostic.limit ? Json(name_of(*diagnostic.limit)) : Json()},
            {"place", place_of(diagnostic.span, sources)},
            {"notes", notes},
            {"edits", edits}};
}

}  // namespace

std::string json_lines(std::span<const Diagnostic> diagnostics, const Sources& sources, const LimitNamer& name_limit) {
    std::string lines;
    for (const Diagnostic& diagnostic : diagnostics) {
        lines += json_of(diagnostic, sources, name_limit).dump(-1, ' ', true, Json::error_handler_t::replace) + "\n";
    }
    return lines;
}

}  // namespace damips::cli
