#include "tools/system/shared_library.hpp"

#ifdef _WIN32
#include <windows.h>
#else
#include <dlfcn.h>
#endif

namespace damips::system {

#ifdef _WIN32

// The default folders leave out the working one, which may hold a student's files.
void* open_library(const char* name) { return LoadLibraryExA(name, nullptr, LOAD_LIBRARY_SEARCH_DEFAULT_DIRS); }

void* find_function(void* library, const char* name) {
    return reinterpret_cast<void*>(GetProcAddress(static_cast<HMODULE>(library), name));
}

#elif defined(__EMSCRIPTEN__)

void* open_library(const char* /*name*/) { return nullptr; }

void* find_function(void* /*library*/, const char* /*name*/) { return nullptr; }

#else

void* open_library(const char* name) { return dlopen(name, RTLD_NOW | RTLD_LOCAL); }

void* find_function(void* library, const char* name) { return dlsym(library, name); }

#endif

}  // namespace damips::system
