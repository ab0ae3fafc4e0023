// The names that course sites give to files in the download of a class.
#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace damips::grading {

enum class Site { None, Moodle, Canvas, Blackboard };

struct SiteName {
    Site site = Site::None;
    std::string student{};  // For Blackboard, this still starts with the assignment's title.
    std::string id{};
    std::string attempt{};   // Canvas's attachment number, or Blackboard's time.
    std::string original{};  // The student's name for the file. Empty for a folder, or a file that the site made.
    bool late = false;
    bool online_text = false;
};

std::optional<SiteName> parse_site_name(std::string_view name);

}  // namespace damips::grading
