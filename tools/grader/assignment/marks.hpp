// What marking gives, and all that reports are made from. Its text is plain and bounded in length, and may hold
// anything that a student wrote or printed, so each report escapes it.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "emulator/isa/dialect.hpp"
#include "emulator/text/diagnostic.hpp"
#include "tools/grader/assignment/submission.hpp"

namespace damips::grading {

// Something that carries points: a test, or a rule such as the file's name or passing the checks.
struct Item {
    std::string name;  // Unique in the assignment.
    std::string group{};
    double points = 0;
    bool bonus = false;         // Not counted in max_score.
    bool hidden = false;        // Students learn its score and nothing else, not even its name.
    bool manual = false;        // A person marks it.
    bool needs_hidden = false;  // A rule that cannot be judged without running a hidden test.
};

// A diagnostic that outlives its program's sources.
struct PlacedMessage {
    Message message;
    std::string file{};
    std::uint32_t line = 0;  // 0 for nowhere.
};

// Where the debugger should open.
struct FailingStep {
    std::string test_case;  // As `--test` names it.
    std::uint64_t step = 0;
};

// Of a failed test that draws: what was expected, what was drawn, or where they differ.
struct Picture {
    std::string caption;  // "expected", "actual" or "difference".
    std::string png;      // Small, so it is best shown enlarged, with sharp edges.
};

struct ItemMark {
    bool passed = false;
    double score = 0;
    std::string verdict{};        // Such as "passed", "wrong output", "did not assemble" or "not met".
    std::string feedback{};       // For a failure: lines that say what went wrong, where, and why.
    std::string debug_command{};  // The one command that opens the test at that moment, quoted for a shell.
    std::uint32_t mistake = 0;    // Failures that share a number other than 0 have one cause.
    std::optional<FailingStep> failing_step{};
    std::vector<PlacedMessage>
        diagnostics{};      // The faults, findings and assembler's errors that the feedback tells of.
    bool unmarked = false;  // A manual item that waits for a person. It scores 0, and has neither passed nor failed.
    bool by_hand = false;   // A person gave the score, and the verdict says so.
    std::string comment{};  // That person's, for the student. It may have several lines, and may come with no score.
    std::vector<Picture> pictures{};
    std::optional<std::uint64_t> steps{};  // For a test: the instructions that its runs took.
};

// A line between the items and the total. It may be a remark alone, worth no points.
struct Adjustment {
    enum class Kind { ByHand, Extension, LatePenalty, Floor };

    Kind kind = Kind::ByHand;
    double points = 0;
    std::string reason{};  // Whole and for the student, such as "Late penalty: 2 days at 10% a day".
};

struct Marks {
    Identity identity;
    double score = 0;        // The sum of the items and the adjustments.
    std::string problem{};   // One line on why nothing could be run: missing, empty, unreadable, did not assemble.
    std::string messages{};  // For the student: the assembler's errors and warnings.
    std::vector<ItemMark> items{};             // One for each of the scheme's.
    std::optional<Dialect> guessed_dialect{};  // Unless the assignment names one.
    std::string choice{};  // Which files were marked, if others could have been. The notes have it too.
    std::vector<Adjustment> adjustments{};
};

struct Scheme {
    std::string title;
    double max_score = 0;
    std::vector<Item> items{};
    bool hidden_released = false;  // Students may now see the hidden items too.
};

}  // namespace damips::grading
