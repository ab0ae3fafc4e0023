#include "tests/tools/screen/window/desktop/desktop.hpp"

#include <fmt/core.h>

#include <chrono>
#include <stdexcept>
#include <thread>

// These come last, since their macros have common names.
#include <X11/Xlib.h>
#include <X11/Xutil.h>

namespace damips {
namespace {

using namespace std::chrono_literals;

std::string first_line(const std::string& text) { return text.substr(0, text.find('\n')); }

}  // namespace

bool eventually(const std::function<bool()>& condition) {
    const auto deadline = std::chrono::steady_clock::now() + 20s;
    while (!condition()) {
        if (std::chrono::steady_clock::now() > deadline) return false;
        std::this_thread::sleep_for(20ms);
    }
    return true;
}

struct Desktop::Server {
    std::string name;
    Display* display = nullptr;
};

// The server picks a free number, and ends by itself when its last client has gone.
Desktop::Desktop() : server_(std::make_unique<Server>()) {
    const std::string number = write("number", "");
    run_process({"sh", "-c", R"(Xvfb -displayfd 3 -screen 0 800x600x24 -nolisten tcp -terminate 3>"$0" &)", number});
    if (!eventually([&] { return read_file(number).ends_with('\n'); })) throw std::runtime_error("Xvfb did not start");
    server_->name = ":" + first_line(read_file(number));
    server_->display = XOpenDisplay(server_->name.c_str());
    if (server_->display == nullptr) throw std::runtime_error("Xvfb does not answer");
}

Desktop::~Desktop() {
    if (run_.valid()) run_.wait();
    XCloseDisplay(server_->display);
}

ProcessResult Desktop::shell(const std::string& command) const {
    return run_process(
        {"sh", "-c", command, damips_path()}, {},
        {.cwd = path(),
         // SDL's libraries keep memory until the process ends.
         .env = {{"DISPLAY", server_->name}, {"SDL_VIDEODRIVER", "x11"}, {"ASAN_OPTIONS", "detect_leaks=0"}},
         .timeout = 40});
}

void Desktop::start(const std::string& command) {
    run_ = std::async(std::launch::async, [this, command] { return shell(command); });
    const bool opened = eventually([&] {
        window_ = first_line(shell("xdotool search --onlyvisible --name damips").out);
        return !window_.empty();
    });
    if (!opened) throw std::runtime_error("no window opened: " + finish().err);
    xdotool(fmt::format("windowmove {0} 0 0 windowfocus --sync {0}", window_));
}

void Desktop::resize(int width, int height) const {
    xdotool(fmt::format("windowsize {} {} {}", window_, width, height));
}

void Desktop::xdotool(const std::string& commands) const {
    const ProcessResult result = shell("xdotool " + commands);
    if (result.status != 0) throw std::runtime_error("xdotool " + commands + ": " + result.err);
}

// What a window manager sends.
void Desktop::press_close_button() const {
    XEvent event{};
    event.xclient.type = ClientMessage;
    event.xclient.window = std::stoul(window_);
    event.xclient.message_type = XInternAtom(server_->display, "WM_PROTOCOLS", False);
    event.xclient.format = 32;
    event.xclient.data.l[0] = static_cast<long>(XInternAtom(server_->display, "WM_DELETE_WINDOW", False));
    XSendEvent(server_->display, event.xclient.window, False, NoEventMask, &event);
    XSync(server_->display, False);
}

std::uint32_t Desktop::colour_at(int x, int y) const {
    XImage* image = XGetImage(server_->display, DefaultRootWindow(server_->display), x, y, 1, 1, AllPlanes, ZPixmap);
    const auto colour = static_cast<std::uint32_t>(XGetPixel(image, 0, 0));
    XDestroyImage(image);
    return colour;
}

bool Desktop::comes_to_show(int x, int y, std::uint32_t colour) const {
    return eventually([&] { return colour_at(x, y) == colour; });
}

bool Desktop::title_comes_to_hold(const std::string& part) const {
    return eventually([&] { return shell("xdotool getwindowname " + window_).out.find(part) != std::string::npos; });
}

}  // namespace damips
