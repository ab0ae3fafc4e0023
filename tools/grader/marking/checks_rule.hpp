// [checks]: what the checks find in a submission's own code, over all its tests.
#pragma once

#include <span>

#include "tools/grader/marking/build.hpp"

namespace damips::grading {

class CheckFindings {
public:
    CheckFindings(const Assignment& assignment, const Submission& submission, const ChecksRule& rule)
        : assignment_(assignment), submission_(submission), rule_(rule) {}

    void add(std::span<const Finding> findings, const Case& test, const Selection& selection, const Program& program);

    [[nodiscard]] bool any() const { return failed_.any(); }

    // Of the rule's points, if there are findings.
    [[nodiscard]] double share() const;
    [[nodiscard]] ItemMark explanation() const;

private:
    const Assignment& assignment_;
    const Submission& submission_;
    const ChecksRule& rule_;
    CheckSet failed_;
    std::set<std::pair<Check, std::string>> shown_;  // These two come from visible tests only.
    ItemMark mark_;
};

}  // namespace damips::grading
