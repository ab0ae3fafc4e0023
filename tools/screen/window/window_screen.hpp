// A guest's Screen in a window. There is no thread: the window is served whenever the machine calls, and all through
// its waits.
#pragma once

#include <chrono>
#include <functional>
#include <memory>
#include <string>
#include <vector>

#include "emulator/machine/devices/screen.hpp"
#include "tools/launch/display_events.hpp"
#include "tools/launch/pace.hpp"
#include "tools/screen/window/window.hpp"

namespace damips::window {

class WindowScreen : public Screen {
public:
    // `may_wait` is asked before a wait and several times a second during it, and ends it by answering false.
    WindowScreen(std::unique_ptr<Window> window, std::string title, std::function<bool()> may_wait);

    std::optional<DisplayEvent> next_event() override;
    void show(const Bitmap& bitmap, bool presented) override;
    std::uint32_t wait(std::uint32_t milliseconds) override;
    void sleep(std::uint32_t milliseconds) override;
    void tick() override;
    unsigned close_requests() override;
    void finish() override;

    // To be called often while the guest is blocked on something else. False once the user has closed the window.
    bool keep_alive();

    // Lets the function keys change the settings and the pace. Both must last for as long as the window is served.
    void control(const Machine& machine, Pace& pace);

    // Waits while the guest is held to its pace, perhaps halfway through drawing.
    void hold(std::uint32_t milliseconds);

private:
    using Clock = std::chrono::steady_clock;

    void serve_until(Clock::time_point end, const std::function<bool()>& done);
    void receive(std::chrono::milliseconds most);
    void receive_if_due();
    void enqueue(const DisplayEvent& event);
    void obey(Word function_key);
    void show_title(const std::string& remark);
    void draw_if_due();
    void forget_offer();
    [[nodiscard]] bool is_overdue() const;

    std::unique_ptr<Window> window_;
    std::string title_;
    std::function<bool()> may_wait_;

    const Machine* machine_ = nullptr;
    Pace* pace_ = nullptr;
    std::optional<DisplaySettings> view_;  // Once the user has changed a setting.
    bool finished_ = false;

    display::EventQueue events_;
    std::optional<Clock::time_point> closed_at_;
    unsigned close_requests_ = 0;

    std::span<const Word> undrawn_;  // In frame_ once the guest presents, and until then in its memory.
    std::vector<Word> frame_;
    Clock::time_point next_draw_;
    Clock::time_point next_look_;
    Clock::time_point last_rest_;
};

}  // namespace damips::window
