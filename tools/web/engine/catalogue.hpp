// What the page can learn without a program: the bundled ones, and the checks.
#pragma once

#include "tools/web/engine/js.hpp"

namespace damips::web {

val bundled_programs();
val checks();

}  // namespace damips::web
