// What no run of the program decides: the items that a person marks, and the cost of being late.
#include "tools/grader/assignment/reader.hpp"

namespace damips::grading {
namespace {

constexpr double most_points = 1e6;

void read_manual_item(Reader& reader, const Node& node) {
    Table table(reader, &node);
    const Node* name = table.require("name", "write such as `name = \"Style\"`");
    const Item item{.name = table.text("name"),
                    .group = table.text("group"),
                    .points = table.number("points", 1, most_points),
                    .bonus = table.flag("bonus"),
                    .manual = true};
    if (name != nullptr && name->kind == Node::Kind::Text && item.name.empty()) {
        reader.error(name->span, {"name-empty", "the name is empty"}, "hand marks find their item by its name");
    }
    if (!item.name.empty()) reader.add_item(item, table.span());
    table.report_unknown_keys();
}

LateRule read_late_rule(Reader& reader, const Node& node) {
    Table table(reader, &node);
    const Node* percent = table.find("percent");
    const Node* points = table.find("points");
    if ((percent == nullptr) == (points == nullptr) && node.kind == Node::Kind::Table) {
        reader.error(node.span, {"late-amount", "[late] needs either `percent` or `points`"},
                     "write such as `percent = 10` and `per = \"day\"`");
    }
    const double most = percent != nullptr ? 100 : most_points;
    LateRule rule{.unit = percent != nullptr ? LateRule::Unit::PercentOfScore : LateRule::Unit::Points,
                  .amount = table.number(percent != nullptr ? "percent" : "points", 0, most)};
    if (const Node* of = table.find("of")) {
        if (percent == nullptr) reader.error(of->key_span, {"late-of", "`of` goes only with `percent`"});
        if (reader.choice(*of, {"score", "maximum"}, "something to take a share of") == "maximum") {
            rule.unit = LateRule::Unit::PercentOfMaximum;
        }
    }
    if (const Node* per = table.find("per")) {
        const bool hourly = reader.choice(*per, {"day", "hour"}, "a period") == "hour";
        rule.period = hourly ? LateRule::Period::Hour : LateRule::Period::Day;
    }
    if (const Node* at_most = table.find("at_most")) rule.at_most = reader.number(*at_most, most);
    if (const Node* grace = table.find("grace_minutes")) {
        rule.grace_seconds = 60 * static_cast<std::uint64_t>(reader.integer(*grace, 0, 1'000'000));
    }
    table.report_unknown_keys();
    return rule;
}

}  // namespace

void read_course(Reader& reader, Table& root, Assignment::Details& details) {
    for (const Node* node : elements_of(root.find("manual"))) read_manual_item(reader, *node);
    if (const Node* late = root.find("late")) details.late = read_late_rule(reader, *late);
}

std::vector<ItemMark> marks_before_running(const Scheme& scheme) {
    std::vector<ItemMark> marks;
    marks.reserve(scheme.items.size());
    for (const Item& item : scheme.items) {
        marks.push_back({.verdict = item.manual ? "not yet marked" : "not run", .unmarked = item.manual});
    }
    return marks;
}

}  // namespace damips::grading
