// The files of a submission that may be its source, and what their names and the starter say of each.
#pragma once

#include "tools/grader/marking/build.hpp"
#include "tools/grader/marking/linking.hpp"

namespace damips::grading {

// The files that `.include` or the assignment knows by a name that they lost on the way.
Renames restored_names(const Assignment::Details& details, const Part& part, const Submission& submission);

struct Candidate {
    const Unit* unit;
    bool is_starter = false;  // But for its comments and layout.
    bool is_draft =
        false;  // By its name, such as another part's driver has, or because it is the starter but for its strings.
    bool well_named = false;    // The assignment asks for this name.
    bool other_ending = false;  // Such as .txt, so only its contents suggest source.
    bool is_copy = false;       // Such as "main (1).s".
    std::size_t depth = 0;
};

// The likeliest first. If the part has no `sources`, source is known by its ending or its contents.
std::vector<Candidate> find_candidates(const Assignment::Details& details, const Part& part,
                                       const Submission& submission, const Renames& renames, Linker& linker);

// The ELF executable that stands for a submission with no assembly source. Null unless there is exactly one, and the
// marks depend only on what the program does when it is run alone.
const NamedFile* find_executable(const Assignment::Details& details, const Part& part, const Submission& submission);

}  // namespace damips::grading
