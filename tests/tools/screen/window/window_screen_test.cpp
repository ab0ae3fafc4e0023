// What a guest sees of a window, and a window of a guest, with the desktop left out.

#include "tools/screen/window/window_screen.hpp"

#include <algorithm>
#include <utility>

#include "tests/support/catch.hpp"

namespace damips::window {
namespace {

struct User {
    std::vector<DisplayEvent> does{};
    std::vector<Word> sees{};
    std::chrono::milliseconds longest_block{};
    int blocks_before_ctrl_c = 1000;
};

class UsersWindow : public Window {
public:
    explicit UsersWindow(User& user) : user_(user) {}

    void draw(std::span<const Word> cells) override { user_.sees.assign(cells.begin(), cells.end()); }
    void reshape(const DisplaySettings& /*settings*/) override {}
    void set_title(const std::string& /*title*/) override {}
    std::vector<DisplayEvent> take_events(std::chrono::milliseconds most) override {
        user_.longest_block = std::max(user_.longest_block, most);
        return std::exchange(user_.does, {});
    }

private:
    User& user_;
};

WindowScreen screen_for(User& user) {
    return {std::make_unique<UsersWindow>(user), "", [&user] { return user.blocks_before_ctrl_c-- > 0; }};
}

}  // namespace

TEST_CASE("a run of moves becomes its last, and a click between moves is kept") {
    User user;
    WindowScreen screen = screen_for(user);
    user.does = {{EventKind::Move, 0, 1}, {EventKind::Move, 0, 2}, {EventKind::Press, 1, 3}, {EventKind::Move, 0, 4}};
    std::vector<Word> places;
    while (const auto event = screen.next_event()) places.push_back(event->x);
    CHECK(places == std::vector<Word>{2, 3, 4});
}

TEST_CASE("a held key waits only once, and keys that are typed all arrive") {
    User user;
    WindowScreen screen = screen_for(user);
    user.does = {{EventKind::Key, 'l'}, {EventKind::Key, 'l'}, {EventKind::Key, 'a'}};
    user.does.insert(user.does.end(), 30, {EventKind::Key, 'a' | display::held_key});
    screen.show({.cells = std::vector<Word>{1}}, true);
    std::string keys;
    while (const auto event = screen.next_event()) keys += static_cast<char>(event->detail);
    CHECK(keys == "lla");
}

TEST_CASE("a new key displaces one that has long lain unread, unless the guest presents") {
    const bool presents = GENERATE(false, true);
    display::EventQueue queue;
    queue.push({EventKind::Key, 'a'}, presents, {});
    queue.push({EventKind::Key, 'b'}, presents, display::EventQueue::Time(std::chrono::seconds(1)));
    CHECK(queue.take().value_or(DisplayEvent{}).detail == (presents ? Word{'a'} : Word{'b'}));
}

TEST_CASE("a presented frame that came too soon is shown later, as it was presented") {
    User user;
    WindowScreen screen = screen_for(user);
    std::vector<Word> memory{1};
    screen.show({.cells = memory}, true);
    memory[0] = 2;
    screen.show({.cells = memory}, true);
    memory[0] = 3;
    while (user.sees == std::vector<Word>{1}) screen.tick();
    CHECK(user.sees == std::vector<Word>{2});
}

TEST_CASE("a wait that an event ends at once still draws") {
    User user{.does = {{EventKind::Move}}};
    WindowScreen screen = screen_for(user);
    screen.tick();
    const std::vector<Word> memory{5};
    screen.show({.cells = memory}, false);
    screen.wait(Screen::forever);
    CHECK(user.sees == memory);
}

TEST_CASE("an endless wait blocks in the window, and Ctrl-C ends it") {
    User user{.blocks_before_ctrl_c = 3};
    WindowScreen screen = screen_for(user);
    screen.wait(Screen::forever);
    CHECK(user.longest_block.count() == 100);
    CHECK(user.blocks_before_ctrl_c == -1);
}

}  // namespace damips::window
