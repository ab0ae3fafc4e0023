#include "tools/system/utf8_locale.hpp"

#include <clocale>
#ifdef __APPLE__
#include <xlocale.h>
#endif

namespace damips::system {

void with_utf8_locale(const std::function<void()>& work) {
#ifdef __APPLE__
    static auto* const utf8 = newlocale(LC_CTYPE_MASK, "UTF-8", nullptr);
#else
    static auto* const utf8 = newlocale(LC_CTYPE_MASK, "C.UTF-8", nullptr);
#endif
    const struct Restorer {
        locale_t before;
        ~Restorer() { uselocale(before); }
    } restorer{uselocale(utf8)};
    work();
}

}  // namespace damips::system
