// `partial` and `scale`: the ways in which a test earns some of its points.
#include <algorithm>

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

}  // namespace

Scoring read_scoring(Reader& reader, Table& test, double points) {
    Scoring scoring{.partial = test.flag("partial")};
    Table scales(reader, test.find("scale"));
    if (const Node* steps = scales.find("steps")) {
        const bool sloping = steps->kind != Node::Kind::List;
        scoring.scales.push_back(
            {Measure::Steps, sloping ? read_slope(reader, *steps) : read_bands(reader, *steps, points), sloping});
    }
    scales.report_unknown_keys();
    if (scoring.partial && !scoring.scales.empty()) {
        reader.error(test.find("partial")->key_span, {"partial-and-scale", "a test has `partial` or `scale`, not both"},
                     "a scale measures runs that are all right; make it a test of its own");
    }
    return scoring;
}

}  // namespace damips::grading
