#include "tools/web/engine/console_log.hpp"

#include <algorithm>

#include <utility>
#include "emulator/text/text.hpp"

namespace damips::web {
namespace {

constexpr std::size_t most_kept = 16U << 20;
constexpr std::uint64_t most_at_once = 64U << 10;
constexpr std::uint64_t most_shown = 256U << 10;
constexpr std::size_t longest_echo = 4096;

}  // namespace

void ConsoleLog::printed(std::string_view bytes) {
    output_ += bytes;
    moves_cursor_ = moves_cursor_ || (bytes.starts_with("\x1b[") && bytes.ends_with('H'));
    if (output_.size() <= most_kept) return;
    if (dropped_ == 0) head_ = output_.substr(0, most_kept);
    const std::size_t excess = output_.size() - most_kept / 2;
    output_.erase(0, excess);
    dropped_ += excess;
}

void ConsoleLog::typed(std::uint64_t step, std::string line) {
    if (line.size() > longest_echo) line = line.substr(0, longest_echo) + "...\n";
    typed_.push_back({step, dropped_ + output_.size(), std::move(line)});
}

std::size_t ConsoleLog::lines_before(std::uint64_t step) const {
    const auto is_read = [&](const Typed& each) { return each.step < step; };
    return static_cast<std::size_t>(std::partition_point(typed_.begin(), typed_.end(), is_read) - typed_.begin());
}

void ConsoleLog::forget_after(std::uint64_t bytes, std::uint64_t step) {
    typed_.resize(lines_before(step));
    if (is_in_head(bytes)) {
        output_ = std::exchange(head_, {});
        dropped_ = 0;
    }
    dropped_ = std::min(dropped_, bytes);
    output_.resize(static_cast<std::size_t>(bytes - dropped_));
    shown_ = {};
    fresh_ = true;
}

std::uint64_t ConsoleLog::offset_after(std::uint64_t offset, std::uint64_t units) const {
    const std::uint64_t end = offset + 4 * (units + 1);
    for (std::string_view rest = between(offset, end); !rest.empty();) {
        const Character next = first_character(rest);
        const std::uint64_t width = next.code > 0xffff ? 2 : 1;
        if (width > units) break;
        units -= width;
        offset += next.size;
        rest.remove_prefix(next.size);
    }
    return offset;
}

std::string_view ConsoleLog::between(std::uint64_t from, std::uint64_t to) const {
    if (is_in_head(to) && from < to)
        return std::string_view(head_).substr(static_cast<std::size_t>(from), static_cast<std::size_t>(to - from));
    from = std::max(from, dropped_);
    if (to <= from) return {};
    return std::string_view(output_).substr(static_cast<std::size_t>(from - dropped_),
                                            static_cast<std::size_t>(to - from));
}

std::uint64_t ConsoleLog::size_between(Position from, Position to) const {
    std::uint64_t size = to.bytes - from.bytes;
    for (std::size_t i = from.lines; i < to.lines; ++i) size += typed_[i].line.size();
    return size;
}

ConsoleLog::Position ConsoleLog::start_of_tail(Position end) const {
    Position start = end;
    std::uint64_t room = most_at_once;
    for (; start.lines > 0; --start.lines) {
        const Typed& last = typed_[start.lines - 1];
        const std::uint64_t size = start.bytes - last.offset + last.line.size();
        if (size > room) break;
        room -= size;
        start.bytes = last.offset;
    }
    start.bytes -= std::min(room, start.bytes - (start.lines > 0 ? typed_[start.lines - 1].offset : 0));
    return start;
}

val ConsoleLog::parts(Position from, Position to, bool clear) const {
    val list = val::array();
    const auto add = [&](std::string_view kind, std::string_view bytes) {
        if (bytes.empty()) return;
        push(list, object({{"kind", text(kind)}, {"text", text(bytes)}, {"offset", number(from.bytes)}}));
    };
    if (clear && from != Position{}) add("notice", "[Earlier output is not shown.]\n");
    if (from.bytes < dropped_ && !is_in_head(to.bytes) && to.bytes > from.bytes)
        add("notice", "[The output from here was not kept.]\n");
    for (; from.lines < to.lines; ++from.lines) {
        const Typed& next = typed_[from.lines];
        add("output", between(from.bytes, next.offset));
        add("input", next.line);
        from.bytes = next.offset;
    }
    add("output", between(from.bytes, to.bytes));
    return list;
}

val ConsoleLog::update(std::uint64_t bytes, std::uint64_t step) {
    const Position end{bytes, lines_before(step)};
    if (!fresh_ && end == shown_) return val::null();

    const bool went_back = end.bytes < shown_.bytes || end.lines < shown_.lines;
    const std::uint64_t added = went_back ? 0 : size_between(shown_, end);
    // What looked like a last Windows-1252 letter may turn out to have begun a UTF-8 character.
    const bool continued =
        !went_back && end.bytes > shown_.bytes &&
        unfinished_bytes(between(shown_.lines > 0 ? typed_[shown_.lines - 1].offset : 0, shown_.bytes)) > 0;
    const bool clear = fresh_ || went_back || continued || added > most_at_once ||
                       (shown_size_ + added > most_shown && !moves_cursor_);
    const Position start = clear ? start_of_tail(end) : shown_;
    shown_size_ = (clear ? 0 : shown_size_) + size_between(start, end);
    shown_ = end;
    fresh_ = false;
    return object({{"clear", val(clear)}, {"parts", parts(start, end, clear)}});
}

}  // namespace damips::web
