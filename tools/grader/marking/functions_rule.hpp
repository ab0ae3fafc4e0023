#pragma once

#include <string>

#include "emulator/machine/machine.hpp"
#include "tools/grader/assignment/details.hpp"

namespace damips::grading {

// Counts the student's functions over all the parts.
class FunctionCount {
public:
    explicit FunctionCount(const FunctionsRule& rule) : rule_(rule) {}

    // The machine has a part's program, and has not run it.
    void add(const Part& part, const Machine& machine);

    // As lines, or nothing if the rule is met.
    [[nodiscard]] std::string complaint() const;

private:
    [[nodiscard]] bool is_met() const { return returns_ && functions_.size() >= rule_.at_least; }

    const FunctionsRule& rule_;
    std::set<std::string> functions_;  // By where each is written, since its address differs from part to part.
    bool returns_ = false;
};

}  // namespace damips::grading
