// Decides whether an exchange's output matches. Each step of a plan maps the set of places that the match can have
// reached to the next such set, in one pass over the text, so nothing is tried twice.
#pragma once

#include "tools/grader/transcript/check.hpp"
#include "tools/grader/transcript/plan.hpp"

namespace damips::matching {

enum class Fit {
    Exact,
    CutShort,
    RunsOn,
    Lacks,  // Something that could have come later was not found.
    Differs,
};

struct Comparison {
    Fit fit = Fit::Exact;
    std::size_t expected_offset = 0;
    std::size_t actual_offset = 0;
    Cause cause = Cause::Differs;
};

// Keeps its buffers from one exchange to the next.
class Matcher {
public:
    Comparison compare(const ExpectedExchange& expected, std::string_view actual, Captures& captures);

private:
    struct Range {
        std::size_t from;
        std::size_t to;
    };

    void prepare(std::string_view actual);
    void find_forbidden(const Step& rule, Positions& ends) const;
    bool reach_end(Comparison* failure);
    std::size_t leap(std::size_t index);
    [[nodiscard]] std::size_t next_wildcard(std::size_t index) const;
    void advance(const Step& step, const Positions& starts, Positions& ends) const;
    [[nodiscard]] std::size_t line_end(std::size_t at) const;
    [[nodiscard]] std::optional<std::size_t> pass(const Step& step, std::size_t at) const;
    [[nodiscard]] std::size_t wildcard_stop(const Step& step, std::size_t at) const;

    [[nodiscard]] Comparison blame(std::size_t index, const Positions& starts) const;
    [[nodiscard]] Comparison blame_forbidden(std::size_t at) const;

    Comparison capture(Captures& captures);
    [[nodiscard]] std::size_t start_of(const Step& step, const Positions& starts, std::size_t end) const;
    [[nodiscard]] std::string captured_text(const Capture& capture) const;

    const Plan* plan_ = nullptr;
    std::string_view text_;  // Tidied.
    std::string tidied_;
    TidiedLines known_lines_;
    mutable Range last_line_{};  // From a place in the text to the end of its line, as last looked up.
    Positions forbidden_ends_;
    Positions reached_;
    Positions next_;
    Positions spare_;
    std::vector<Positions> before_;            // By step. Kept for an Optional, and for all if there are captures.
    std::vector<std::optional<Range>> taken_;  // By step.
};

}  // namespace damips::matching
