#include "tools/screen/window/sdl/canvas.hpp"

#include <algorithm>

namespace damips::window {
namespace {

constexpr Uint8 border_grey = 24;  // Not black, so that a black picture has edges.

int round_up(int value, int unit) { return (value + unit - 1) / unit * unit; }

}  // namespace

Canvas::Canvas(const Sdl& sdl, SDL_Window* window, Size picture, Size cells)
    : sdl_(sdl),
      picture_(picture),
      cells_(cells),
      colours_(static_cast<std::size_t>(cells.width) * cells.height),
      renderer_(sdl.own(sdl.CreateRenderer(window, -1, 0), sdl.DestroyRenderer)),
      texture_(sdl.own(create_texture(SDL_TEXTUREACCESS_STREAMING, cells, "nearest"), sdl.DestroyTexture)),
      enlarged_(nullptr, sdl.DestroyTexture) {
    redraw();
}

SDL_Texture* Canvas::create_texture(SDL_TextureAccess access, Size size, const char* filter) const {
    sdl_.SetHint("SDL_RENDER_SCALE_QUALITY", filter);
    return sdl_.CreateTexture(renderer_.get(), SDL_PIXELFORMAT_RGB888, access, size.width, size.height);
}

void Canvas::show(std::span<const std::uint32_t> colours) {
    if (colours.size() != colours_.size() || std::equal(colours.begin(), colours.end(), colours_.begin())) return;
    colours_.assign(colours.begin(), colours.end());
    redraw();
}

void Canvas::reshape(Size picture, Size cells) {
    picture_ = picture;
    cells_ = cells;
    colours_.assign(static_cast<std::size_t>(cells.width) * cells.height, 0);
    texture_.reset(create_texture(SDL_TEXTUREACCESS_STREAMING, cells, "nearest"));
    redraw();
}

void Canvas::redraw() {
    Size output;  // In the screen's own pixels, of which a high-density one has several to a point.
    if (sdl_.GetRendererOutputSize(renderer_.get(), &output.width, &output.height) != 0) return;
    const Area area = letterbox(picture_, output);
    const SDL_Rect place{area.corner.x, area.corner.y, area.size.width, area.size.height};

    sdl_.UpdateTexture(texture_.get(), nullptr, colours_.data(), cells_.width * int{sizeof(std::uint32_t)});
    SDL_Texture* source = enlarged_to_cover(area.size);
    sdl_.SetRenderDrawColor(renderer_.get(), border_grey, border_grey, border_grey, SDL_ALPHA_OPAQUE);
    sdl_.RenderClear(renderer_.get());
    sdl_.RenderCopy(renderer_.get(), source, nullptr, &place);
    sdl_.RenderPresent(renderer_.get());
}

// Gives the cells as they are when they divide the size, or when the renderer cannot draw on a texture that large.
SDL_Texture* Canvas::enlarged_to_cover(Size size) {
    const Size whole{round_up(size.width, cells_.width), round_up(size.height, cells_.height)};
    if (whole == size) return texture_.get();
    if (whole != enlarged_size_) {
        enlarged_.reset(create_texture(SDL_TEXTUREACCESS_TARGET, whole, "linear"));
        enlarged_size_ = whole;
    }
    if (!enlarged_ || sdl_.SetRenderTarget(renderer_.get(), enlarged_.get()) != 0) return texture_.get();
    sdl_.RenderCopy(renderer_.get(), texture_.get(), nullptr, nullptr);
    sdl_.SetRenderTarget(renderer_.get(), nullptr);
    return enlarged_.get();
}

}  // namespace damips::window
