#pragma once

#include <functional>

namespace damips::system {

// For a C library that converts text to the locale's encoding. Only this thread's locale changes, and only meanwhile.
void with_utf8_locale(const std::function<void()>& work);

}  // namespace damips::system
