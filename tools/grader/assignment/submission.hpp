// One student's work, in memory. Marking sees nothing else, so a submission cannot reach the host's files.
#pragma once

#include <string>
#include <vector>

#include "emulator/text/folder.hpp"

namespace damips::grading {

// Who handed it in. All of it is untrusted text.
struct Identity {
    std::string name;       // Unique in the class: the `submission` column.
    std::string site_id{};  // Moodle's participant number, Canvas's user id or Blackboard's user name.
    bool late = false;
    std::vector<std::string> notes{};  // For the teacher, such as "the last of 3 attempts".
};

struct Submission {
    Identity identity;
    Folder files{};                   // As the student named them: without what the course site added.
    std::string problem{};            // Why there is nothing to mark, when there is not.
    bool has_upload_numbers = false;  // The site may have made main.s into main-1.s.
};

}  // namespace damips::grading
