// The functions of SDL2 that the window and the speaker use, found when one opens. `sdl.PollEvent` is SDL_PollEvent.
#pragma once

#define SDL_MAIN_HANDLED
#include <SDL.h>

#include <memory>

// clang-format off
#define DAMIPS_SDL_FUNCTIONS(X) \
    X(CreateRenderer) X(CreateTexture) X(CreateWindow) X(DestroyRenderer) X(DestroyTexture) X(DestroyWindow) \
    X(GetCurrentVideoDriver) X(GetDisplayUsableBounds) X(GetError) X(GetRendererOutputSize) X(GetWindowSize) X(Init) \
    X(QuitSubSystem) X(RenderClear) X(RenderCopy) X(RenderPresent) X(SetHint) X(SetRenderDrawColor) \
    X(SetRenderTarget) X(SetWindowTitle) X(ShowWindow) X(StartTextInput) X(UpdateTexture) X(WaitEventTimeout) \
    X(CloseAudioDevice) X(OpenAudioDevice) X(PauseAudioDevice)
// clang-format on

namespace damips::window {

template <typename Object>
using Owned = std::unique_ptr<Object, void (*)(Object*)>;

// One of SDL's subsystems runs for as long as this lasts.
class Sdl {
public:
    // Throws NoWindow without the library, or without a screen or sound.
    explicit Sdl(Uint32 subsystem = SDL_INIT_VIDEO);
    Sdl(const Sdl&) = delete;
    Sdl& operator=(const Sdl&) = delete;
    ~Sdl();

    // Takes what an SDL_Create function returned, and throws NoWindow if that failed.
    template <typename Object>
    Owned<Object> own(Object* object, void (*destroy)(Object*)) const {
        if (object == nullptr) fail();
        return {object, destroy};
    }

#define DAMIPS_DECLARE(name)                      \
    using name##Function = decltype(&SDL_##name); \
    name##Function name = nullptr;
    DAMIPS_SDL_FUNCTIONS(DAMIPS_DECLARE)
#undef DAMIPS_DECLARE

private:
    [[noreturn]] void fail() const;

    Uint32 subsystem_;
};

}  // namespace damips::window
