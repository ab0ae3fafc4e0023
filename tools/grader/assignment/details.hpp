// All that an assignment asks, as parse_assignment leaves it for marking.
#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "tools/grader/assignment/assignment.hpp"
#include "tools/grader/assignment/calls.hpp"
#include "tools/grader/assignment/late_rule.hpp"
#include "tools/grader/transcript/transcript.hpp"
#include "tools/launch/settings.hpp"

namespace damips::grading {

struct ScreenTest;

// One of the programs that a submission is built into. Tests with the same `sources`, `given` and `entry` share one.
struct Part {
    Sources given{};
    std::vector<std::string> source_globs{};  // In lower case.
    std::string entry{};
    std::set<std::string> provided{};  // The name_key() of each file that is given or may be included.
    bool secret = false;               // It has given code that only hidden tests use.
    std::vector<std::size_t> cases{};
};

// What a run costs.
enum class Measure { Steps, Cycles, IcacheMisses, DcacheMisses, Mispredictions };

// The share of a test's points that each cost earns.
struct Scale {
    struct Level {
        std::uint64_t at_most = 0;
        double share = 0;
    };

    Measure measure = Measure::Steps;
    std::vector<Level> levels{};  // The cheapest first. A cost above the last earns nothing.
    bool sloping = false;         // The share falls evenly from one level to the next.
};

struct Scoring {
    bool partial = false;  // Each case that passes earns its share.
    std::vector<Scale> scales{};
};

struct ExpectedFile {
    std::string name;                  // As the program opens it.
    std::string path;                  // In the assignment's folder. Empty if recording may not replace it.
    std::optional<std::string> bytes;  // None until it is recorded.
};

// One run of the program. A test has one or more.
struct Case {
    std::string name;             // For --test: the test's, or TEST/file if it has several.
    std::size_t item = 0;         // The test's place in the scheme.
    std::string transcript_path;  // In the folder. Empty for a call test that has none.
    std::shared_ptr<const Transcript> transcript{};
    MachineOptions options{};  // With the limits and the transcript's arguments.
    std::optional<Call> call{};
    std::shared_ptr<const Folder> files{};
    std::shared_ptr<const std::vector<ExpectedFile>> expected_files{};
    std::shared_ptr<const MemoryTest> memory{};  // Of a test that is not a call.
    std::shared_ptr<const ScreenTest> screen{};
    std::size_t part = 0;
    Scoring scoring{};  // The test's.
};

struct CaptureRule {
    std::size_t item = 0;
    std::string capture;
    std::vector<std::size_t> cases{};
    bool differ = false;
};

struct TextPattern {
    std::string source;
    std::shared_ptr<const Transcript> compiled;

    [[nodiscard]] bool matches(std::string_view text) const;
};

struct FileNameRule {
    std::size_t item = 0;
    TextPattern pattern;
    std::string example{};
};

struct CommentRule {
    std::size_t item = 0;
    std::size_t min_words = 0;
    std::vector<TextPattern> contains{};
};

struct BannedRule {
    std::optional<std::size_t> item{};  // Without one, a breach fails every test.
    std::set<std::string, std::less<>> instructions{};
    double needs = 0;
};

struct ChecksRule {
    std::size_t item = 0;
    CheckSet checks{};
    double needs = 0;
    bool partial = false;  // Each check without a finding earns its share.
};

struct FunctionsRule {
    std::size_t item = 0;
    std::size_t at_least = 0;
    double needs = 0;
};

// The other ways of typing that are accepted, as the parts of a Typing.
struct TypingRule {
    std::optional<std::size_t> item{};  // Without one, they cost nothing.
    double needs = 0;
    std::vector<std::size_t> settled_by{};  // Cases.
    std::vector<std::string> before{};
    std::vector<std::size_t> enter_every{};
    std::vector<std::string> after{};
};

struct Assignment::Details {
    RunSettings settings;  // The checks are those that marking runs with.
    MatchSettings matching;
    std::size_t file_bytes = 0;
    Sources given;  // With `source_globs` and `entry`, what a part has unless its test says otherwise.
    Sources includes;
    Sources starters;
    std::vector<std::string> source_globs;  // In lower case.
    std::string entry;

    std::vector<Part> parts;
    std::set<std::string> drivers;  // The name_key() of each part's given files that have a `main`.
    std::vector<Case> cases;        // Those of a test are together.
    std::vector<CaptureRule> comparisons;
    std::optional<FileNameRule> file_name;
    std::optional<CommentRule> opening_comment;
    std::optional<BannedRule> banned;
    std::optional<ChecksRule> checks;
    std::optional<FunctionsRule> functions;
    TypingRule typing;
    std::optional<LateRule> late;
};

// "not run", or "not yet marked" for a manual item.
std::vector<ItemMark> marks_before_running(const Scheme& scheme);

// A sum of points, without the noise of adding fractions.
double rounded_points(double points);

}  // namespace damips::grading
