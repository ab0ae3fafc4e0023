#include "tools/system/utf8_locale.hpp"

namespace damips::system {

// The program's manifest makes UTF-8 its code page.
void with_utf8_locale(const std::function<void()>& work) { work(); }

}  // namespace damips::system
