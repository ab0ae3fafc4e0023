// The whole terminal as a grid of characters. The terminal is as it was again once this is destroyed.
#pragma once

#include <chrono>
#include <cstdint>
#include <memory>
#include <optional>
#include <span>

namespace damips::system {

struct Cell {
    char32_t character = ' ';
    std::uint8_t colour = 0;  // ANSI's 1 to 7, or 0 for the terminal's own.
    bool bold = false;
    bool faint = false;
    bool reversed = false;
};

struct Key {
    enum class Kind : std::uint8_t {
        Character,
        Function,
        Enter,
        Backspace,
        Delete,
        Left,
        Right,
        Up,
        Down,
        Home,
        End,
        PageUp,
        PageDown,
        Resize,
        Hangup,
    };

    Kind kind;
    char32_t code = 0;  // The character, or the number of a function key.
};

class FullScreen {
public:
    // Throws std::runtime_error, in words for the user.
    static std::unique_ptr<FullScreen> open();
    virtual ~FullScreen() = default;

    [[nodiscard]] virtual int rows() const = 0;
    [[nodiscard]] virtual int columns() const = 0;

    // Nothing appears until show(). put() draws at most `width` columns, and gives the column that follows them.
    virtual void erase_all() = 0;
    virtual int put(int row, int column, int width, std::span<const Cell> cells) = 0;
    virtual void show(int cursor_row, int cursor_column) = 0;

    virtual std::optional<Key> read_key(std::chrono::milliseconds patience) = 0;
};

}  // namespace damips::system
