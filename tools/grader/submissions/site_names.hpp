// The names that course sites give to files in the download of a class.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "tools/grader/assignment/submission.hpp"

namespace damips::grading {

struct SiteName {
    Site site = Site::None;
    std::string student{};  // For Blackboard, this still starts with the assignment's title.
    std::string id{};
    std::string attempt{};   // Canvas's attachment number, or Blackboard's time.
    std::string original{};  // The student's name for the file. Empty for a folder, or a file that the site made.
    bool late = false;
    bool online_text = false;
    bool anonymous = false;
    bool ambiguous_id = false;  // As in team_1_77_100_a.s, which may be from "team" or from "team_1".
};

std::optional<SiteName> parse_site_name(std::string_view name);

// Whose the file or folder `name` is, at the top of a class. `site` is what parse_site_name() made of it.
Identity identity_of(const SiteName& site, std::string_view name, bool is_folder);

}  // namespace damips::grading
