#include "tools/screen/window/sdl/library.hpp"

#include <array>
#include <string>
#include <string_view>

#include "tools/screen/window/window.hpp"
#include "tools/system/shared_library.hpp"

namespace damips::window {
namespace {

#if defined(_WIN32)
constexpr std::array library_names = {"SDL2.dll"};
#elif defined(__APPLE__)
constexpr std::array library_names = {"libSDL2-2.0.0.dylib", "/opt/homebrew/lib/libSDL2-2.0.0.dylib",
                                      "/usr/local/lib/libSDL2-2.0.0.dylib", "/opt/local/lib/libSDL2-2.0.0.dylib",
                                      "/Library/Frameworks/SDL2.framework/SDL2"};
#else
constexpr std::array library_names = {"libSDL2-2.0.so.0", "libSDL2.so"};
#endif

void* open_sdl() {
    for (const char* name : library_names) {
        if (void* library = system::open_library(name)) return library;
    }
    throw NoWindow("the SDL2 library is not installed");
}

template <typename Function>
void find(void* library, const char* name, Function& function) {
    function = reinterpret_cast<Function>(system::find_function(library, name));
    if (function == nullptr) throw NoWindow(std::string("the SDL2 library is too old to have ") + name);
}

// With no screen SDL may still start, on a driver whose windows nobody can see.
bool shows_nothing(std::string_view driver) { return driver == "dummy" || driver == "offscreen" || driver == "evdev"; }

}  // namespace

Sdl::Sdl(Uint32 subsystem) : subsystem_(subsystem) {
    void* library = open_sdl();
#define DAMIPS_FIND(name) find(library, "SDL_" #name, name);
    DAMIPS_SDL_FUNCTIONS(DAMIPS_FIND)
#undef DAMIPS_FIND

    // SDL's defaults suit a game that has the computer to itself. Older versions ignore the hints that they lack.
    SetHint("SDL_NO_SIGNAL_HANDLERS", "1");
    SetHint("SDL_VIDEO_ALLOW_SCREENSAVER", "1");
    SetHint("SDL_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR", "0");
    SetHint("SDL_MOUSE_FOCUS_CLICKTHROUGH", "1");
    SetHint("SDL_WINDOWS_DPI_SCALING", "1");
    const bool video = subsystem == SDL_INIT_VIDEO;
    if (Init(subsystem) != 0 || (video && shows_nothing(GetCurrentVideoDriver()))) {
        QuitSubSystem(subsystem);
        throw NoWindow(video ? "there is no screen" : "there is no sound");
    }
}

Sdl::~Sdl() { QuitSubSystem(subsystem_); }

void Sdl::fail() const { throw NoWindow(std::string("SDL2 says: ") + GetError()); }

}  // namespace damips::window
