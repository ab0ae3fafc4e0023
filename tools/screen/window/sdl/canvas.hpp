// Draws the cells in a window. They are first enlarged a whole number of times, and only the remainder is smoothed, so
// that at any size they are both sharp and all equally wide.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "tools/screen/window/layout.hpp"
#include "tools/screen/window/sdl/library.hpp"

namespace damips::window {

class Canvas {
public:
    Canvas(const Sdl& sdl, SDL_Window* window, Size picture, Size cells);

    // Costs only a comparison when they are what is already shown.
    void show(std::span<const std::uint32_t> colours);

    void reshape(Size picture, Size cells);

    // After the window was uncovered or resized.
    void redraw();

private:
    [[nodiscard]] SDL_Texture* create_texture(SDL_TextureAccess access, Size size, const char* filter) const;
    SDL_Texture* enlarged_to_cover(Size size);

    const Sdl& sdl_;
    Size picture_;
    Size cells_;
    std::vector<std::uint32_t> colours_;
    Owned<SDL_Renderer> renderer_;
    Owned<SDL_Texture> texture_;
    Owned<SDL_Texture> enlarged_;
    Size enlarged_size_;
};

}  // namespace damips::window
