// Loading a library while the program runs, so that runs which do not use it neither need it nor wait for it.
#pragma once

namespace damips::system {

// Null when it is not installed. It stays loaded.
void* open_library(const char* name);

// Null when the library has no such function.
void* find_function(void* library, const char* name);

}  // namespace damips::system
