// `partial` and `scale`: the ways in which a test earns some of its points; and `timing`, the model that a scale may
// use.
#include <algorithm>
#include <array>
#include <list>

#include "tools/grader/assignment/reader.hpp"

namespace damips::grading {
namespace {

std::uint64_t read_cost(Reader& reader, const Node* node) {
    return node != nullptr ? static_cast<std::uint64_t>(reader.integer(*node, 0, most_steps)) : 0;
}

// { full = 1000, zero = 5000 }
std::vector<Scale::Level> read_slope(Reader& reader, const Node& node) {
    const std::size_t errors = reader.error_count();
    Table table(reader, &node);
    const std::string example = "write it as `{ full = 1000, zero = 5000 }`";
    const std::uint64_t full = read_cost(reader, table.require("full", example));
    const std::uint64_t zero = read_cost(reader, table.require("zero", example));
    table.report_unknown_keys();
    if (zero <= full && errors == reader.error_count()) {
        reader.error(node.span, {"scale-out-of-order", "`zero` must be more than `full`"});
    }
    return {{full, 1}, {zero, 0}};
}

// [{ at_most = 1000, points = 3 }, ...]
std::vector<Scale::Level> read_bands(Reader& reader, const Node& node, double points) {
    const std::size_t errors = reader.error_count();
    std::vector<Scale::Level> levels;
    for (const Node* band : elements_of(&node)) {
        Table table(reader, band);
        const std::uint64_t at_most = read_cost(reader, table.require("at_most"));
        const Node* earned = table.require("points");
        const double worth = earned != nullptr ? reader.number(*earned, points) : 0;
        levels.push_back({at_most, points > 0 ? worth / points : 1});
        table.report_unknown_keys();
    }
    std::sort(levels.begin(), levels.end(), [](const auto& a, const auto& b) { return a.at_most < b.at_most; });
    const auto out_of_order = [](const auto& a, const auto& b) { return a.at_most == b.at_most || a.share < b.share; };
    if (errors != reader.error_count()) return levels;
    if (std::adjacent_find(levels.begin(), levels.end(), out_of_order) != levels.end()) {
        reader.error(node.span, {"scale-out-of-order", "each `at_most` must differ, and a higher one earn no more"});
    } else if (levels.empty() || levels.front().share != 1) {
        reader.error(node.span, {"scale-never-full", "the lowest `at_most` must earn the test's {:g} points", points});
    }
    return levels;
}

Scale read_scale(Reader& reader, const Node& node, Measure measure, double points) {
    if (node.kind == Node::Kind::Integer) return {measure, {{read_cost(reader, &node), 1}}};
    if (node.kind == Node::Kind::List) return {measure, read_bands(reader, node, points)};
    return {measure, read_slope(reader, node), true};
}

// The line that the model lacks for it, or nothing.
std::string_view lack_for(Measure measure, const std::optional<timing::Settings>& model) {
    if (measure == Measure::IcacheMisses && !(model && model->icache)) return "[timing] with `icache = \"size=512\"`";
    if (measure == Measure::DcacheMisses && !(model && model->dcache)) return "[timing] with `dcache = \"size=512\"`";
    return measure != Measure::Steps && !model ? "a [timing] table, which may be empty" : "";
}

}  // namespace

std::optional<timing::Settings> read_timing(Reader& reader, const Node* node) {
    if (node == nullptr) return std::nullopt;
    timing::Settings settings;
    Table table(reader, node);
    std::list<std::string> keys;  // The table keeps views of them.
    for (const timing::SettingInfo& info : timing::all_settings()) {
        std::string& key = keys.emplace_back(info.name);
        std::replace(key.begin(), key.end(), '-', '_');
        const Node* value = table.find(key);
        if (value == nullptr) continue;
        const std::size_t errors = reader.error_count();
        const std::string words = value->kind == Node::Kind::Boolean   ? (value->integer != 0 ? "on" : "off")
                                  : value->kind == Node::Kind::Integer ? std::to_string(value->integer)
                                                                       : reader.text(*value);
        try {
            if (errors == reader.error_count()) timing::apply(settings, info.name, words);
        } catch (const timing::SettingError& error) {
            reader.error(value->span, {"bad-timing", "{}", std::string(error.what())});
        }
    }
    table.report_unknown_keys();
    return settings;
}

Scoring read_scoring(Reader& reader, Table& test, double points, const RunSettings& settings) {
    Scoring scoring{.partial = test.flag("partial")};
    Table scales(reader, test.find("scale"));
    // In the order of Measure.
    constexpr std::array keys = {"steps", "cycles", "icache_misses", "dcache_misses", "mispredictions"};
    for (std::size_t index = 0; index < keys.size(); ++index) {
        const Node* node = scales.find(keys[index]);
        if (node == nullptr) continue;
        const auto measure = static_cast<Measure>(index);
        scoring.scales.push_back(read_scale(reader, *node, measure, points));
        if (const std::string_view lack = lack_for(measure, settings.timing); !lack.empty())
            reader.error(node->key_span, {"scale-needs-timing", "nothing counts this"}, "add " + std::string(lack));
    }
    scales.report_unknown_keys();
    if (scoring.partial && !scoring.scales.empty()) {
        reader.error(test.find("partial")->key_span, {"partial-and-scale", "a test has `partial` or `scale`, not both"},
                     "a scale measures runs that are all right; make it a test of its own");
    }
    return scoring;
}

}  // namespace damips::grading
