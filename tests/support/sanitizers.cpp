#include "tests/support/sanitizers.hpp"

namespace damips {

bool is_sanitized() { return DAMIPS_SANITIZED != 0; }

}  // namespace damips
