// window.hpp through SDL2.

#include "tools/screen/window/window.hpp"

#include <array>
#include <optional>
#include <string_view>
#include <utility>

#include "tools/launch/display_events.hpp"
#include "tools/screen/window/sdl/canvas.hpp"

namespace damips::window {
namespace {

using Events = std::vector<DisplayEvent>;

static_assert(SDL_BUTTON_LEFT == button::left && SDL_BUTTON_MIDDLE == button::middle &&
              SDL_BUTTON_RIGHT == button::right);

// The keys that type no text.
std::optional<Word> special_key(SDL_Keycode code) {
    if (code >= SDLK_F1 && code <= SDLK_F12) return first_function_key + static_cast<Word>(code - SDLK_F1);
    switch (code) {
        case SDLK_BACKSPACE:
            return key::backspace;
        case SDLK_TAB:
            return key::tab;
        case SDLK_RETURN:
        case SDLK_KP_ENTER:
            return key::enter;
        case SDLK_ESCAPE:
            return key::escape;
        case SDLK_DELETE:
            return '\x7f';
        case SDLK_UP:
            return key::up;
        case SDLK_DOWN:
            return key::down;
        case SDLK_LEFT:
            return key::left;
        case SDLK_RIGHT:
            return key::right;
        default:
            return std::nullopt;
    }
}

// Text has been through the user's keyboard layout. Guests know only ASCII.
void add_text(std::string_view text, Word held, Events& events) {
    for (const unsigned char byte : text) {
        if (byte >= ' ' && byte <= '~') events.push_back({EventKind::Key, byte | held});
    }
}

SDL_Window* open_on_desktop(const Sdl& sdl, Size picture, const std::string& title) {
    SDL_Rect desktop{};
    const bool known = sdl.GetDisplayUsableBounds(0, &desktop) == 0;
    const Size size = known ? opening_size(picture, {desktop.w, desktop.h}) : picture;
    return sdl.CreateWindow(title.c_str(), SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED, size.width, size.height,
                            SDL_WINDOW_HIDDEN | SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI);
}

Size size_of(Word width, Word height) { return {static_cast<int>(width), static_cast<int>(height)}; }

class SdlWindow : public Window {
public:
    SdlWindow(Size picture, Size cells, const std::string& title)
        : picture_(picture),
          cells_(cells),
          window_(sdl_.own(open_on_desktop(sdl_, picture, title), sdl_.DestroyWindow)),
          canvas_(sdl_, window_.get(), picture, cells) {
        // Only now, since making the renderer may replace the window with another.
        sdl_.ShowWindow(window_.get());
        sdl_.GetWindowSize(window_.get(), &size_.width, &size_.height);
        sdl_.StartTextInput();
    }

    void draw(std::span<const Word> cells) override { canvas_.show(cells); }
    void reshape(const DisplaySettings& settings) override {
        picture_ = size_of(settings.width, settings.height);
        cells_ = size_of(settings.columns(), settings.rows());
        canvas_.reshape(picture_, cells_);
    }
    void set_title(const std::string& title) override { sdl_.SetWindowTitle(window_.get(), title.c_str()); }

    Events take_events(std::chrono::milliseconds most) override {
        Events events;
        SDL_Event event;
        for (auto wait = static_cast<int>(most.count()); sdl_.WaitEventTimeout(&event, wait) != 0; wait = 0) {
            handle(event, events);
        }
        if (std::exchange(damaged_, false)) canvas_.redraw();
        return events;
    }

private:
    void handle(const SDL_Event& event, Events& events) {
        switch (event.type) {
            case SDL_QUIT:
                events.push_back({EventKind::Close});
                break;
            case SDL_KEYDOWN:
                held_ = event.key.repeat != 0 ? display::held_key : 0;
                if (const auto code = special_key(event.key.keysym.sym))
                    events.push_back({EventKind::Key, *code | held_});
                break;
            case SDL_TEXTINPUT:
                add_text(event.text.text, held_, events);
                break;
            case SDL_MOUSEMOTION:
                events.push_back(mouse_event(EventKind::Move, 0, {event.motion.x, event.motion.y}));
                break;
            case SDL_MOUSEBUTTONDOWN:
            case SDL_MOUSEBUTTONUP:
                add_button(event.button, events);
                break;
            case SDL_WINDOWEVENT:
                note_change(event.window);
                break;
            case SDL_RENDER_TARGETS_RESET:
                damaged_ = true;
                break;
            default:
                break;
        }
    }

    void note_change(const SDL_WindowEvent& event) {
        if (event.event == SDL_WINDOWEVENT_SIZE_CHANGED) size_ = {event.data1, event.data2};
        if (event.event == SDL_WINDOWEVENT_SIZE_CHANGED || event.event == SDL_WINDOWEVENT_EXPOSED) damaged_ = true;
    }

    // A click on the border is not the guest's, but a drag that began on the picture may end anywhere.
    void add_button(const SDL_MouseButtonEvent& event, Events& events) {
        if (event.button < button::left || event.button > button::right) return;
        const Point point{event.x, event.y};
        const bool pressed = event.state == SDL_PRESSED && letterbox(picture_, size_).contains(point);
        const bool was_pressed = std::exchange(pressed_[event.button - button::left], pressed);
        if (pressed == was_pressed) return;
        events.push_back(mouse_event(pressed ? EventKind::Press : EventKind::Release, event.button, point));
    }

    [[nodiscard]] DisplayEvent mouse_event(EventKind kind, Word detail, Point point) const {
        const Point cell = cell_at(point, letterbox(picture_, size_), cells_);
        return {kind, detail, static_cast<Word>(cell.x), static_cast<Word>(cell.y)};
    }

    Size picture_;
    Size cells_;
    Sdl sdl_;
    Owned<SDL_Window> window_;
    Canvas canvas_;
    Size size_;  // In points, as the mouse's place is.
    std::array<bool, 3> pressed_{};
    Word held_ = 0;  // Of the last key to go down, whose text follows it.
    bool damaged_ = false;
};

}  // namespace

std::unique_ptr<Window> create_window(const DisplaySettings& settings, const std::string& title) {
    const Size picture = size_of(settings.columns() * settings.cell_width, settings.rows() * settings.cell_height);
    return std::make_unique<SdlWindow>(picture, size_of(settings.columns(), settings.rows()), title);
}

}  // namespace damips::window
