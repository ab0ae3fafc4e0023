// The program among some files, to run by itself and not under a test. It is chosen as marking would choose it.
#pragma once

#include "emulator/text/folder.hpp"
#include "tools/grader/assignment/assignment.hpp"
#include "tools/launch/prepare.hpp"

namespace damips::grading {

// Files that are passed over are named in a warning.
PreparedProgram prepare_lone_program(Folder files, const RunSettings& settings);

struct AssignedProgram {
    PreparedProgram prepared;
    std::shared_ptr<const Folder> files;  // Those that its first visible test may open. May be null.
};

// With the assignment's given and included files, and `settings` in place of its own. Of several programs, it is the
// first that has the file `focus`.
AssignedProgram prepare_assigned_program(const Assignment& assignment, Folder files, const RunSettings& settings,
                                         std::string_view focus);

}  // namespace damips::grading
