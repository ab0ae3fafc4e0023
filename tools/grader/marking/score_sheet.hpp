// The marks of one submission's items, as they are filled in.
#pragma once

#include <string_view>

#include "tools/grader/assignment/details.hpp"
#include "tools/grader/marking/mark.hpp"

namespace damips::grading {

constexpr std::string_view not_assembled = "did not assemble";
constexpr std::string_view not_met = "not met";
constexpr std::string_view not_run = "not run";

// An item that the options leave out is never changed.
class ScoreSheet {
public:
    ScoreSheet(const Assignment& assignment, const MarkingOptions& options, std::vector<ItemMark>& marks);

    [[nodiscard]] const Item& item(std::size_t index) const { return assignment_.scheme.items[index]; }
    [[nodiscard]] bool is_skipped(std::size_t index) const;

    void pass(std::size_t index, std::optional<std::uint64_t> steps = {});

    // It earns `share` of its points.
    void fail(std::size_t index, std::string_view verdict, ItemMark mark = {}, double share = 0);
    void fail_other_rules(std::string_view verdict, const ItemMark& mark);
    void judge_rule(std::size_t index, std::string complaint);

    // Of a test's runs, this share gave the right results, whatever they cost.
    void count_as_right(std::size_t index, double share);

    // The complaint if too few tests are right for a rule to mean anything.
    [[nodiscard]] std::string shortfall(double needs) const;

private:
    const Assignment& assignment_;
    const MarkingOptions& options_;
    std::vector<ItemMark>& marks_;
    double right_ = 0;
};

}  // namespace damips::grading
