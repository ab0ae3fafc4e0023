// The students' copy of an assignment. A file is in it only where that is known to be safe.
#pragma once

#include <string>
#include <vector>

#include "tools/grader/assignment/assignment.hpp"

namespace damips::grading {

struct Handout {
    Folder files{};                       // Without assignment.toml if every test is hidden.
    std::vector<std::string> withheld{};  // The paths of the other files.
    std::size_t hidden_tables = 0;        // Hidden tests and rules, and the rules that need them.
    std::string problem{};                // Why there can be no handout.
};

// `folder` holds an assignment with no mistake. The copy has what the visible tests use, and any documents that lie
// apart from the solution and the hidden tests. Its assignment.toml has no comments, which are the teacher's notes.
Handout make_handout(const Folder& folder);

}  // namespace damips::grading
