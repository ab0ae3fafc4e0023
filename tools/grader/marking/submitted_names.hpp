// What browsers, editors and course sites do to the name of a student's file, and what the name says of the file.
#pragma once

#include <string>
#include <string_view>

namespace damips::grading {

// "main.s" for "main-2.s", as Canvas renames a file that is uploaded again. Any other path stays as it is.
std::string without_upload_number(std::string_view path);

// "main.s" for "main (1).s", "main.s (1)" and "main.s.txt".
std::string without_copy_marks(std::string_view path);

bool has_source_ending(std::string_view path);

// Whether a word of the path, such as "old" or "test", suggests that it is not the answer.
bool is_named_as_draft(std::string_view path);

}  // namespace damips::grading
