#include <poll.h>
#include <unistd.h>

#include <algorithm>
#include <clocale>
#include <cstdio>
#include <cwchar>
#include <stdexcept>
#include <utility>

#include "tools/system/full_screen/full_screen.hpp"

#define NCURSES_NOMACROS
#define NCURSES_WIDECHAR 1
#include <curses.h>

namespace damips::system {
namespace {

using Kind = Key::Kind;

constexpr std::pair<int, Kind> named_keys[] = {
    {KEY_ENTER, Kind::Enter},  {KEY_BACKSPACE, Kind::Backspace}, {KEY_DC, Kind::Delete},
    {KEY_LEFT, Kind::Left},    {KEY_RIGHT, Kind::Right},         {KEY_UP, Kind::Up},
    {KEY_DOWN, Kind::Down},    {KEY_HOME, Kind::Home},           {KEY_END, Kind::End},
    {KEY_PPAGE, Kind::PageUp}, {KEY_NPAGE, Kind::PageDown},      {KEY_RESIZE, Kind::Resize}};

bool has_hung_up() {
    pollfd input{STDIN_FILENO, POLLIN, 0};
    return poll(&input, 1, 0) == 1 && (input.revents & (POLLHUP | POLLERR | POLLNVAL)) != 0;
}

class NcursesScreen final : public FullScreen {
public:
    explicit NcursesScreen(SCREEN* screen) : screen_(screen) {
        cbreak();
        noecho();
        keypad(stdscr, true);
        if (start_color() == ERR || use_default_colors() == ERR) return;
        for (short colour = 1; colour < 8; ++colour) init_pair(colour, colour, -1);
    }
    NcursesScreen(const NcursesScreen&) = delete;
    NcursesScreen& operator=(const NcursesScreen&) = delete;

    ~NcursesScreen() override {
        endwin();
        delscreen(screen_);
    }

    [[nodiscard]] int rows() const override { return getmaxy(stdscr); }
    [[nodiscard]] int columns() const override { return getmaxx(stdscr); }
    void erase_all() override { werase(stdscr); }

    int put(int row, int column, int width, std::span<const Cell> cells) override {
        const int end = std::min(column + width, columns());
        for (const Cell& cell : cells) {
            auto character = static_cast<wchar_t>(cell.character);
            if (wcwidth(character) < 0) character = L'?';
            if (column + wcwidth(character) > end) break;
            wattr_set(stdscr, (cell.bold ? A_BOLD : 0) | (cell.faint ? A_DIM : 0) | (cell.reversed ? A_REVERSE : 0),
                      cell.colour, nullptr);
            mvwaddnwstr(stdscr, row, column, &character, 1);
            column += wcwidth(character);
        }
        return column;
    }

    void show(int cursor_row, int cursor_column) override {
        wmove(stdscr, cursor_row, cursor_column);
        wrefresh(stdscr);
    }

    std::optional<Key> read_key(std::chrono::milliseconds patience) override {
        wtimeout(stdscr, static_cast<int>(patience.count()));
        wint_t code = 0;
        const int status = wget_wch(stdscr, &code);
        if (status == ERR) return has_hung_up() ? std::optional(Key{Kind::Hangup}) : std::nullopt;
        if (status == OK && code == '\n') return Key{Kind::Enter};
        if (status == OK)
            return Key{code == '\b' || code == 0x7f ? Kind::Backspace : Kind::Character, static_cast<char32_t>(code)};
        const auto number = static_cast<int>(code);
        if (number > KEY_F0 && number <= KEY_F(24)) return Key{Kind::Function, static_cast<char32_t>(number - KEY_F0)};
        for (const auto& [named, kind] : named_keys) {
            if (named == number) return Key{kind};
        }
        return std::nullopt;
    }

private:
    SCREEN* screen_;
};

}  // namespace

std::unique_ptr<FullScreen> FullScreen::open() {
    std::setlocale(LC_CTYPE, "");
    SCREEN* screen = newterm(nullptr, stdout, stdin);
    if (screen == nullptr)
        throw std::runtime_error("the terminal that TERM names is unknown, so there is no full-screen view");
    auto opened = std::make_unique<NcursesScreen>(screen);
    if (tigetstr("cup") == nullptr)
        throw std::runtime_error("this terminal cannot place its cursor, so there is no full-screen view");
    return opened;
}

}  // namespace damips::system
