#include "tools/cli/testing/attempt_json.hpp"

#include <algorithm>
#include <nlohmann/json.hpp>

namespace damips::cli {
namespace {

using Json = nlohmann::ordered_json;

Json result_of(const grading::ItemMark& mark) {
    const auto placed =
        std::find_if(mark.diagnostics.begin(), mark.diagnostics.end(), [](const auto& each) { return each.line != 0; });
    return {
        {"passed", mark.passed},
        {"score", mark.score},
        {"verdict", mark.verdict},
        {"feedback", mark.feedback},
        {"debug_command", mark.debug_command},
        {"place", placed != mark.diagnostics.end() ? Json{{"file", placed->file}, {"line", placed->line}} : Json()}};
}

}  // namespace

std::string attempt_json(const grading::Scheme& scheme, const grading::Marks* marks) {
    Json attempt = {{"version", 1}, {"title", scheme.title}, {"max_score", scheme.max_score}, {"tests", Json::array()}};
    for (std::size_t i = 0; i < scheme.items.size(); ++i) {
        const grading::Item& item = scheme.items[i];
        Json test = {{"name", item.name},
                     {"group", item.group},
                     {"points", item.points},
                     {"bonus", item.bonus},
                     {"manual", item.manual}};
        if (marks != nullptr) test["result"] = result_of(marks->items[i]);
        attempt["tests"].push_back(std::move(test));
    }
    if (marks != nullptr) attempt.update({{"score", marks->score}, {"problem", marks->problem}});
    return attempt.dump(-1, ' ', false, Json::error_handler_t::replace) + '\n';
}

}  // namespace damips::cli
