#include "tools/grader/marking/ways_of_typing.hpp"

#include <fmt/core.h>

#include "tools/grader/transcript/notation.hpp"

namespace damips::grading {
namespace {

// A program that hangs does so however it is typed to, and each try costs all its steps.
constexpr int most_hangs = 3;

class Search {
public:
    Search(const Assignment::Details& details, std::vector<std::size_t> cases, CaseRunner& runner)
        : details_(details), cases_(std::move(cases)), runner_(runner) {}

    Typing run() && {
        const TypingRule& rule = details_.typing;
        try_with("");
        // A program that has passed the first test has no start screen left to get through.
        for (std::size_t i = 0; i < rule.before.size() && furthest_.front() != whole_way; ++i) try_with(rule.before[i]);
        return std::move(best_);
    }

private:
    void try_with(const std::string& before) {
        try_way({.before = before});
        for (const std::size_t keys : details_.typing.enter_every) try_way({.before = before, .enter_every = keys});
    }

    // The tests count in their order, so a way is given up at the first in which it falls behind.
    void try_way(Typing way) {
        if (settled_ || hangs_ >= most_hangs) return;
        runner_.type_as(way);
        std::vector<std::size_t> reached;
        bool hung = false;
        bool passed = true;
        for (const std::size_t index : cases_) {
            const Outcome outcome = runner_.run(details_.cases[index]).outcome;
            hung |= outcome.verdict == Verdict::StepLimit;
            passed &= outcome.passed();
            reached.push_back(outcome.progress());
            if (!furthest_.empty() && reached.back() < furthest_[reached.size() - 1] && reached < furthest_) break;
        }
        hangs_ += hung ? 1 : 0;
        if (reached <= furthest_) return;
        furthest_ = std::move(reached);
        best_ = std::move(way);
        settled_ = passed;
    }

    const Assignment::Details& details_;
    std::vector<std::size_t> cases_;
    CaseRunner& runner_;
    Typing best_;
    std::vector<std::size_t> furthest_;  // By test.
    bool settled_ = false;
    int hangs_ = 0;
};

// A program that never finishes its work may still have a command to quit, which it would take at its first read too.
bool quits_at_once(CaseRunner& runner, const Case& test, Typing way, const std::string& keys) {
    way.before += keys;
    runner.type_as(std::move(way));
    const Outcome outcome = runner.run(test).outcome;
    return outcome.stop.reason == StopReason::Exited && outcome.console.size() == 1 &&
           test.transcript->exchanges.size() > 1;
}

}  // namespace

void settle_typing(const Assignment::Details& details, const Part& part, CaseRunner& runner) {
    std::vector<std::size_t> cases = details.typing.settled_by;
    std::erase_if(cases, [&](std::size_t index) { return &details.parts[details.cases[index].part] != &part; });
    if (!cases.empty()) runner.type_as(Search(details, std::move(cases), runner).run());
}

Result run_to_its_end(const TypingRule& rule, CaseRunner& runner, const Case& test) {
    Result result = runner.run(test);
    const bool only_waits = result.outcome.verdict == Verdict::WantedMoreInput && !result.outcome.mismatch;
    if (!only_waits || rule.after.empty() || test.call || test.transcript->redirection) return result;
    const Typing settled = result.typing;
    for (const std::string& keys : rule.after) {
        if (quits_at_once(runner, test, settled, keys)) continue;
        Typing way = settled;
        way.after = keys;
        runner.type_as(std::move(way));
        result = runner.run(test);
        if (result.passed()) break;
    }
    runner.type_as(settled);
    return result.passed() ? result : runner.run(test);
}

std::string describe(const Typing& typing) {
    std::string text;
    if (!typing.before.empty()) {
        text += fmt::format("the program reads something before the input that is asked for, so {} was typed first\n",
                            notation::quote(typing.before));
    }
    if (typing.enter_every == 0U) {
        text +=
            "the program leaves the newline after a line unread, and its next read takes that leftover newline as "
            "input, so the lines were typed without Enter\n";
    } else if (typing.enter_every) {
        text += fmt::format("the program reads a line in parts, so Enter was pressed after every {}\n",
                            typing.enter_every == 1U ? "key" : fmt::format("{} keys", *typing.enter_every));
    }
    if (!typing.after.empty()) {
        text += fmt::format("the program reads again where it should end, so {} was typed last\n",
                            notation::quote(typing.after));
    }
    return text;
}

}  // namespace damips::grading
