#pragma once

#include <string>
#include <system_error>

namespace damips::grading {

// For the end of a message, such as "no space left on device".
std::string cause_in_words(const std::error_code& code);

}  // namespace damips::grading
