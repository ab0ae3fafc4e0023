// Where this checkout and its program are.

#include "tests/support/files.hpp"
#include "tests/support/process.hpp"

namespace damips {

std::string source_path(std::string_view relative) { return DAMIPS_SOURCE_DIR "/" + std::string(relative); }

std::string damips_path() { return DAMIPS_PROGRAM; }

}  // namespace damips
