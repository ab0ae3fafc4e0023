// Testing one program against transcripts that belong to no assignment.
#pragma once

#include <map>
#include <set>
#include <string>

#include "tools/grader/marking/open_test.hpp"
#include "tools/grader/transcript/check.hpp"

namespace damips::grading {

// Settings whose limits end an endless loop within a second.
RunSettings loose_test_settings();

struct LooseResult {
    Outcome outcome;
    std::vector<Diagnostic> findings{};  // Those that no earlier transcript led to. They change no verdict.
    std::string same_as{};               // An earlier transcript that failed by the same mistake.
};

class LooseTests {
public:
    // The program must outlive it.
    explicit LooseTests(const PreparedProgram& prepared) : prepared_(prepared), runner_(prepared) {}

    LooseResult run(const Transcript& transcript, Files* files);

private:
    const PreparedProgram& prepared_;
    TranscriptRunner runner_;
    std::set<std::pair<Check, Address>> found_;
    std::map<std::string, std::string> mistakes_;  // Each, and the first transcript that it failed.
};

// Runs a test again under the checks, to tell what went wrong and at which step. Both are empty if it passes.
struct Diagnosis {
    std::string text{};
    std::uint64_t step = 0;
};

Diagnosis diagnose(const OpenedTest& test);

}  // namespace damips::grading
