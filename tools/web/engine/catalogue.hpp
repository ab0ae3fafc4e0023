// What the page can learn without a program: the bundled ones, and the words of the language.
#pragma once

#include "tools/web/engine/js.hpp"

namespace damips::web {

val bundled_programs();
val language();

}  // namespace damips::web
