// One program against an assignment, from the files that the command line names.
#pragma once

#include <span>
#include <string>

#include "tools/cli/options/command.hpp"
#include "tools/grader/marking/open_test.hpp"

namespace damips::cli {

// The options that an assignment leaves no room for. Passing over one in silence would mislead.
class SettledByAssignment {
public:
    OptionGroup watch(OptionGroup group);

    // A usage Failure if a watched option was given. Otherwise advice names no flag from now on.
    void refuse() const;

private:
    std::string_view given_;
};

// Those files and the ones that they include, under the names that were typed. One folder is read as `grade`
// would read it.
grading::Submission read_named_files(std::span<const std::string> paths);

// What cannot be read becomes the submission's problem, unless the folder is missing.
grading::Submission read_folder_of_work(const std::string& folder);

// A usage Failure that lists the names, unless the test exists. Whoever has a hidden test's files may open it.
grading::CaseInfo named_case(const grading::Assignment& assignment, const std::string& name);

struct AttemptOptions {
    bool hidden = false;  // Runs the hidden tests too, and shows them as it does the others.
    bool quiet = false;
    bool json = false;
    std::string classroom_file{};  // Where to write the results for GitHub Classroom.
};

// Prints the score and the feedback, and gives the exit status.
int try_assignment(const grading::Assignment& assignment, const grading::Submission& submission,
                   const AttemptOptions& options);

// Prints the tests that try_assignment would run.
void list_tests(const grading::Assignment& assignment, const AttemptOptions& options);

}  // namespace damips::cli
