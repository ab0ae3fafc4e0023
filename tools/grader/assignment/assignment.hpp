// An assignment is a folder with assignment.toml, transcripts and given files. docs/assignments.md gives the format.
#pragma once

#include <memory>
#include <set>
#include <string>
#include <vector>

#include "emulator/text/diagnostic.hpp"
#include "tools/grader/assignment/marks.hpp"

namespace damips::grading {

constexpr std::string_view assignment_file = "assignment.toml";

// The id of the error for an input with no expected output beside it. Its first argument is the missing file's path.
constexpr std::string_view missing_output_id = "no-expected-output";

// "tests/1.out" for "tests/1.in".
std::string output_beside(std::string_view input_path);

struct Assignment {
    struct Details;

    Scheme scheme;
    std::string location;    // As users name it on a command line: its folder, or "dama".
    std::string given_code;  // All that students were given, for similarity to ignore.
    std::shared_ptr<const Details> details;
};

struct ParsedAssignment {
    Assignment assignment;  // Must not be used unless ok().
    Sources sources;
    std::vector<Diagnostic> diagnostics;
    bool for_recording = false;
    std::set<std::string> used_files;  // The paths of those that assignment.toml names.

    [[nodiscard]] bool ok() const { return !has_errors(diagnostics); }
};

// For recording, an expected value may be "?" and an expected picture may be missing.
ParsedAssignment parse_assignment(const Folder& folder, std::string location, bool for_recording = false);

}  // namespace damips::grading
