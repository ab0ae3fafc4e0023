// Written as text, not built as a tree, which for a large class would take many times the memory.
#include <fmt/core.h>

#include "tools/grader/reports/escaping.hpp"
#include "tools/grader/reports/formats.hpp"
#include "tools/grader/reports/reports.hpp"

namespace damips::grading::reports {
namespace {

constexpr int format_version = 1;

std::string optional_field(std::string_view name, std::string_view text) {
    return text.empty() ? "" : fmt::format(R"(,"{}":{})", name, json_string(text));
}

std::string failure_fields(const ItemMark& mark) {
    std::string fields;
    if (const auto& at = mark.failing_step) {
        fields = fmt::format(R"(,"failing_case":{},"failing_step":{})", json_string(at->test_case), at->step);
    }
    if (mark.diagnostics.empty()) return fields;
    return fields + R"(,"diagnostics":)" + json_array(mark.diagnostics, [](const PlacedMessage& each) {
               return fmt::format(R"({{"id":{},"arguments":{},"message":{},"file":{},"line":{}}})",
                                  json_string(each.message.id), json_array(each.message.arguments, json_string),
                                  json_string(each.message.text), json_string(each.file), each.line);
           });
}

std::string submission_json(const Scheme& scheme, const Marks& marks) {
    std::size_t index = 0;
    const std::string items = json_array(marks.items, [&](const ItemMark& mark) {
        return fmt::format(R"({{"name":{},"passed":{},"score":{},"verdict":{}{}{}{}}})",
                           json_string(scheme.items.at(index++).name), mark.passed, score_text(mark.score),
                           json_string(mark.verdict), optional_field("feedback", mark.feedback),
                           optional_field("debug_command", mark.debug_command), failure_fields(mark));
    });
    const Identity& who = marks.identity;
    return fmt::format(
        R"({{"name":{},"site_id":{},"score":{},"late":{},"late_known":{},"seconds_late":{},)"
        R"("notes":{},"problem":{},"messages":{},"items":{}}})",
        json_string(who.name), json_string(who.site_id), score_text(marks.score), who.late(),
        who.lateness != Lateness::NotKnown, who.seconds_late ? std::to_string(*who.seconds_late) : "null",
        json_array(who.notes, json_string), json_string(marks.problem), json_string(marks.messages), items);
}

}  // namespace

std::string scheme_json(const Scheme& scheme) {
    const std::string items = json_array(scheme.items, [](const Item& item) {
        return fmt::format(R"({{"name":{},"group":{},"points":{},"bonus":{},"hidden":{}}})", json_string(item.name),
                           json_string(item.group), score_text(item.points), item.bonus, item.hidden);
    });
    return fmt::format(R"({{"title":{},"max_score":{},"items":{}}})", json_string(scheme.title),
                       score_text(scheme.max_score), items);
}

std::string results_json(const ClassResults& results) {
    std::string json = fmt::format("{{\"version\":{},\n\"assignment\":{},\n\"submissions\":[", format_version,
                                   scheme_json(results.scheme));
    for (const Marks& marks : results.submissions) {
        json += &marks == results.submissions.data() ? "\n" : ",\n";
        json += submission_json(results.scheme, marks);
    }
    json += "],\n\"similar\":" + json_array(results.comparisons, [&](const Comparison& comparison) {
                const auto name = [&](std::size_t at) { return json_string(results.submissions.at(at).identity.name); };
                return fmt::format("\n{{\"first\":{},\"second\":{},\"similarity\":{}}}", name(comparison.pair.first),
                                   name(comparison.pair.second), score_text(comparison.pair.similarity));
            });
    json += "}\n";
    return json;
}

}  // namespace damips::grading::reports
