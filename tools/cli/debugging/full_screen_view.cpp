#include "tools/cli/debugging/full_screen_view.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <utility>

#include "emulator/text/text.hpp"
#include "tools/system/console.hpp"

namespace damips::cli {
namespace {

using namespace std::chrono_literals;
using debug::Pane;
using Kind = system::Key::Kind;

constexpr std::size_t most_lines = 2000;
constexpr std::size_t longest_line = 2000;
constexpr int page = 8;
constexpr char32_t control_d = 4;
constexpr std::string_view key_hints = "F2 console  F5 continue  F6 back  F7 step  F8 next  F9 finish  PgUp scroll";

}  // namespace

FullScreenView::FullScreenView(const debug::Prompt& prompt, const std::vector<std::string>& history,
                               std::function<void()> idle)
    : prompt_(prompt), history_(history), idle_(std::move(idle)), screen_(system::FullScreen::open()) {}

void FullScreenView::keep(std::string line) {
    lines_.push_back(std::move(line));
    if (lines_.size() > most_lines) lines_.pop_front();
}

void FullScreenView::end_open_line() {
    if (!open_line_.empty()) keep(printable(std::exchange(open_line_, {})));
}

void FullScreenView::guest_printed(std::string_view bytes) {
    for (const char byte : bytes) {
        if (byte == '\n' || open_line_.size() >= longest_line) keep(printable(std::exchange(open_line_, {})));
        if (byte != '\n' && byte != '\r') open_line_ += byte;
    }
}

void FullScreenView::say(std::string_view lines) {
    end_open_line();
    for (std::size_t end = 0; (end = lines.find('\n')) != std::string_view::npos; lines.remove_prefix(end + 1)) {
        keep(std::string(lines.substr(0, end)));
    }
}

void FullScreenView::refresh() {
    if (std::chrono::steady_clock::now() - drawn_at_ > 50ms) draw();
}

std::optional<std::string> FullScreenView::next_command(std::string_view prompt_text) {
    end_open_line();
    for (;;) {
        system::forget_ctrl_c();
        std::string text;
        const Outcome outcome = edit(prompt_text, true, text);
        if (outcome == Outcome::Interrupted) continue;
        return outcome == Outcome::Entered ? std::optional(text) : std::nullopt;
    }
}

Input FullScreenView::read_line(std::string& input) {
    std::string text;
    const Outcome outcome = edit(printable(open_line_), false, text);
    if (outcome != Outcome::Entered) return outcome == Outcome::Ended ? Input::End : Input::Waiting;
    open_line_.clear();
    input += text + '\n';
    return Input::Ready;
}

Input FullScreenView::poll_keys(std::string& input) {
    const auto key = screen_->read_key(0ms);
    if (key && key->kind == Kind::Hangup) return Input::End;
    if (!key || (key->kind != Kind::Character && key->kind != Kind::Enter && key->kind != Kind::Backspace))
        return Input::Waiting;
    append_utf8(input, key->kind == Kind::Enter ? '\n' : key->kind == Kind::Backspace ? '\b' : key->code);
    return Input::Ready;
}

// Gives the command that a function key stands for.
std::optional<std::string_view> FullScreenView::obey_view_key(system::Key key) {
    constexpr std::string_view from_f5[] = {"continue", "reverse-step", "step", "next", "finish", "next", "step"};
    const int pages = key.kind == Kind::PageUp ? -1 : key.kind == Kind::PageDown ? 1 : 0;
    if (only_console_) console_scroll_ = std::clamp(console_scroll_ - pages * page, 0, static_cast<int>(lines_.size()));
    if (!only_console_) source_scroll_ += pages * page;
    if (key.kind != Kind::Function) return std::nullopt;
    if (key.code == 2) only_console_ = !only_console_;
    console_scroll_ = 0;
    return key.code >= 5 && key.code - 5 < std::size(from_f5) ? std::optional(from_f5[key.code - 5]) : std::nullopt;
}

FullScreenView::Outcome FullScreenView::edit(std::string_view prompt_text, bool is_command, std::string& text) {
    static const std::vector<std::string> no_history;
    TypedLine typed(is_command ? history_ : no_history);
    for (;;) {
        draw(prompt_text, &typed);
        std::optional<system::Key> key;
        while (!system::interrupted() && !(key = screen_->read_key(20ms))) idle_();
        if (!key) return Outcome::Interrupted;
        const char32_t character = key->kind == Kind::Character ? key->code : 0;
        if (key->kind == Kind::Hangup || (character == control_d && typed.text().empty())) return Outcome::Ended;
        const auto command = obey_view_key(*key);
        if (key->kind == Kind::Enter || (command && is_command)) {
            text = command ? *command : typed.text();
            keep(std::string(prompt_text) + printable(text));
            source_scroll_ = console_scroll_ = 0;
            return Outcome::Entered;
        }
        typed.press(*key);
        if (character != '\t' || !is_command) continue;
        const auto words = typed.complete(
            [&](std::string_view before, std::string_view word) { return prompt_.complete(before, word); });
        std::string choices;
        for (const std::string& word : words) choices += word + "  ";
        if (!choices.empty()) keep(std::move(choices));
    }
}

// The source and the console are always there. The other panes come as the terminal has room for them.
void FullScreenView::draw(std::string_view prompt_text, const TypedLine* typed) {
    const int rows = screen_->rows();
    const int columns = screen_->columns();
    const int upper = only_console_ || rows < 10 ? 0 : rows - std::max(6, rows * 3 / 10);
    screen_->erase_all();
    if (upper > 0 && columns >= 72) {
        const int right = columns >= 130 ? 52 : columns >= 80 ? 34 : 26;
        const int left = columns - right - 1;
        const int low = upper / 3;
        draw_pane(Pane::Source, {0, 0, upper - low, left});
        draw_pane(Pane::Memory, {upper - low, 0, low, left});
        const int registers = std::min(upper - low, right >= 52 ? 14 : 20);
        draw_pane(Pane::Registers, {0, left + 1, registers, right});
        draw_pane(Pane::Stack, {registers, left + 1, upper - registers, right});
    } else if (upper > 0) {
        draw_pane(Pane::Source, {0, 0, upper - upper / 3, columns});
        draw_pane(Pane::Registers, {upper - upper / 3, 0, upper / 3, columns});
    }
    draw_console({upper, 0, rows - upper, columns}, prompt_text, typed);
    drawn_at_ = std::chrono::steady_clock::now();
}

void FullScreenView::draw_title(Area area, std::string_view title) {
    Cells cells = cells_of(fmt::format(" {}", title));
    cells.resize(std::max(cells.size(), static_cast<std::size_t>(area.columns)));
    for (system::Cell& cell : cells) cell.reversed = true;
    screen_->put(area.row, area.column, area.columns, cells);
}

void FullScreenView::draw_pane(Pane which, Area area) {
    if (area.rows < 2) return;
    const auto room = static_cast<std::size_t>(area.rows - 1);
    const debug::PaneText pane = prompt_.pane(which, static_cast<std::size_t>(area.columns), room, source_scroll_);
    draw_title(area, pane.title);
    for (std::size_t i = 0; i < std::min(room, pane.lines.size()); ++i) {
        screen_->put(area.row + 1 + static_cast<int>(i), area.column, area.columns, cells_of(pane.lines[i]));
    }
}

void FullScreenView::draw_console(Area area, std::string_view prompt_text, const TypedLine* typed) {
    draw_title(area, typed != nullptr ? key_hints : "Running; Ctrl-C pauses");
    const auto width = static_cast<std::size_t>(std::max(area.columns, 2));
    const auto room = static_cast<std::size_t>(std::max(area.rows - 2, 0));
    std::deque<Cells> shown;
    for (auto line = lines_.rbegin() + console_scroll_; line != lines_.rend() && shown.size() < room; ++line) {
        const Cells cells = cells_of(*line);
        for (std::size_t part = cells.empty() ? 1 : (cells.size() + width - 1) / width;
             part-- > 0 && shown.size() < room;) {
            const auto piece = std::span(cells).subspan(part * width, std::min(width, cells.size() - part * width));
            shown.emplace_front(piece.begin(), piece.end());
        }
    }
    int row = std::min(area.row + 1, screen_->rows() - 1);
    for (const Cells& cells : shown) screen_->put(row++, 0, area.columns, cells);

    // A line that is too long slides to keep the cursor in sight.
    const std::string start = typed != nullptr ? std::string(prompt_text) : printable(open_line_);
    const Cells line = cells_of(start + (typed != nullptr ? printable(typed->text()) : ""));
    const std::size_t cursor = cells_of(start + (typed != nullptr ? printable(typed->before_cursor()) : "")).size();
    const std::size_t hidden = cursor - std::min(cursor, width - 2);
    screen_->put(row, 0, area.columns, std::span(line).subspan(hidden));
    screen_->show(row, screen_->put(row, 0, area.columns, std::span(line).subspan(hidden, cursor - hidden)));
}

}  // namespace damips::cli
