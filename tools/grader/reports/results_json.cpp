// Written as text, not built as a tree, which for a large class would take many times the memory.
#include <fmt/core.h>

#include <array>
#include <map>
#include <set>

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

std::string hand_fields(const ItemMark& mark) {
    return std::string(mark.unmarked ? R"(,"unmarked":true)" : "") + (mark.by_hand ? R"(,"by_hand":true)" : "") +
           optional_field("comment", mark.comment);
}

std::string adjustment_json(const Adjustment& adjustment) {
    constexpr std::array kinds = {"by_hand", "extension", "late_penalty", "floor"};
    return fmt::format(R"({{"kind":"{}","points":{},"reason":{}}})",
                       kinds.at(static_cast<std::size_t>(adjustment.kind)), score_text(adjustment.points),
                       json_string(adjustment.reason));
}

std::string submission_json(const Scheme& scheme, const Marks& marks) {
    std::size_t index = 0;
    const std::string items = json_array(marks.items, [&](const ItemMark& mark) {
        return fmt::format(
            R"({{"name":{},"passed":{},"score":{},"verdict":{}{}{}{}{}}})", json_string(scheme.items.at(index++).name),
            mark.passed, score_text(mark.score), json_string(mark.verdict),
            mark.steps ? fmt::format(R"(,"steps":{})", *mark.steps) : "", optional_field("feedback", mark.feedback),
            optional_field("debug_command", mark.debug_command), failure_fields(mark) + hand_fields(mark));
    });
    const Identity& who = marks.identity;
    return fmt::format(R"({{"name":{},"site_id":{},"score":{},"late":{},"late_known":{},"seconds_late":{},)"
                       R"("notes":{},"problem":{},"messages":{},"items":{},"adjustments":{}}})",
                       json_string(who.name), json_string(who.site_id), score_text(marks.score), who.late(),
                       who.lateness != Lateness::NotKnown,
                       who.seconds_late ? std::to_string(*who.seconds_late) : "null",
                       json_array(who.notes, json_string), json_string(marks.problem), json_string(marks.messages),
                       items, json_array(marks.adjustments, adjustment_json));
}

std::string similarity_fields(const ClassResults& results) {
    const auto name = [&](std::size_t at) { return json_string(results.submissions.at(at).identity.name); };
    std::map<std::size_t, std::set<std::size_t>> rings;
    const std::string pairs = json_array(results.comparisons, [&](const Comparison& comparison) {
        const SimilarPair& pair = comparison.pair;
        if (pair.ring != 0) rings[pair.ring].insert({pair.first, pair.second});
        return fmt::format("\n{{\"first\":{},\"second\":{},\"similarity\":{}}}", name(pair.first), name(pair.second),
                           score_text(pair.similarity));
    });
    return fmt::format("\"similar\":{},\n\"rings\":{},\n\"similar_left_out\":{}", pairs,
                       json_array(rings, [&](const auto& ring) { return json_array(ring.second, name); }),
                       left_out_json(results.left_out));
}

}  // namespace

std::string left_out_json(const LeftOut& left_out) {
    return fmt::format(R"({{"pairs":{},"highest":{},"within_rings":{},"all_below":{}}})", left_out.pairs,
                       score_text(left_out.highest), left_out.within_rings, score_text(least_similarity));
}

std::string scheme_json(const Scheme& scheme) {
    const std::string items = json_array(scheme.items, [](const Item& item) {
        return fmt::format(R"({{"name":{},"group":{},"points":{},"bonus":{},"hidden":{},"manual":{}}})",
                           json_string(item.name), json_string(item.group), score_text(item.points), item.bonus,
                           item.hidden, item.manual);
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
    json += "],\n" + similarity_fields(results) + "}\n";
    return json;
}

}  // namespace damips::grading::reports
