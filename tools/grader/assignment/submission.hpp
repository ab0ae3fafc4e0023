// One student's work, in memory. Marking sees nothing else, so a submission cannot reach the host's files.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "emulator/text/folder.hpp"

namespace damips::grading {

enum class Site { None, Moodle, Canvas, Blackboard };

// What the class's download calls a submission.
struct Origin {
    Site site = Site::None;
    std::string name{};         // Of a student or a team, with nothing added to tell namesakes apart.
    std::string folder{};       // Its folder, or its first file, exactly as the download names it.
    bool anonymous = false;     // Canvas has replaced the user's id with one that no sheet has.
    bool ambiguous_id = false;  // The number taken for Canvas's id could also be the end of the name.
};

enum class Lateness { NotKnown, OnTime, Late };

// Who handed it in. All of it is untrusted text.
struct Identity {
    std::string name;       // Unique in the class: the `submission` column.
    std::string site_id{};  // Moodle's participant or group number, Canvas's user id or Blackboard's user name.
    Lateness lateness = Lateness::NotKnown;
    std::vector<std::string> notes{};             // For the teacher, such as "the last of 3 attempts".
    std::optional<std::uint64_t> seconds_late{};  // Where the site says. Moodle rounds down to two units.
    Origin origin{};

    [[nodiscard]] bool late() const { return lateness == Lateness::Late; }
};

struct Submission {
    Identity identity;
    Folder files{};                   // As the student named them: without what the course site added.
    std::string problem{};            // Why there is nothing to mark, when there is not.
    std::string folder{};             // If a command line named one, it stands for the files in the debugger's command.
    bool has_upload_numbers = false;  // The site may have made main.s into main-1.s.
};

}  // namespace damips::grading
