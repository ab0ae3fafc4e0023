#include "tools/grader/submissions/causes.hpp"

#include <cctype>

namespace damips::grading {

std::string cause_in_words(const std::error_code& code) {
    if (code == std::errc::no_such_file_or_directory) return "no such file or folder";
    if (code == std::errc::broken_pipe) return "the pipe was closed by its reader";
    std::string cause = code.message();
    if (!cause.empty()) cause[0] = static_cast<char>(std::tolower(static_cast<unsigned char>(cause[0])));
    return cause;
}

}  // namespace damips::grading
