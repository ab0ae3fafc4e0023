// From a submission to a program for a test.
#pragma once

#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "tools/grader/assignment/details.hpp"
#include "tools/launch/prepare.hpp"

namespace damips::grading {

// From the paths of some submitted files to those that they are marked under.
using Renames = std::map<std::string, std::string>;

// The files of a submission that make one part.
struct Selection {
    struct Stray {
        std::string path;
        std::string reason;
    };

    const Part* part = nullptr;
    Sources files{};                            // The main one first. Empty if the submission has no source.
    Sources included{};                         // The other submitted files that are assembled with them.
    std::set<std::string> included_by_given{};  // Paths.
    bool is_executable = false;  // The one file is an ELF executable, of which `files` has only the name.
    Renames renames{};
    std::vector<std::string> notes{};  // What was renamed and chosen.
    std::string choice{};              // The note that tells of another file that could have been the answer.
    std::vector<Stray> strays{};       // The other files that were passed over.
};

const std::string& path_of(const NamedFile& file, const Renames& renames);

// Whether the part has its own file of this name, which is used in place of one that is handed in.
bool is_provided(const Part& part, std::string_view path);

// The assignment's own files, and then the student's. Both must outlive it.
MemoryTree tree_of(const Assignment::Details& details, const Part& part, const Submission& submission,
                   const Renames& renames);

// With the given files and, for a call, its caller, which makes the call itself.
PreparedProgram prepare_for(const Assignment& assignment, const Submission& submission, const Selection& selection,
                            const Call* call);

// For the transcripts, or with a caller that calls nothing if every test of the part is a call.
PreparedProgram prepare_plain(const Assignment& assignment, const Submission& submission, const Selection& selection);

// Whether a place in such a program was written by the student.
bool is_submitted(const Part& part, const Program& program, Span span);

}  // namespace damips::grading
