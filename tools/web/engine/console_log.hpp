// What was printed and typed, so that the page's console can be brought to any step. Both what is kept and what is
// handed over at once are bounded.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "tools/web/engine/js.hpp"

namespace damips::web {

class ConsoleLog {
public:
    void printed(std::string_view bytes);
    void typed(std::uint64_t step, std::string line);

    // After an edit, which changes what comes after that many bytes and that step.
    void forget_after(std::uint64_t bytes, std::uint64_t step);

    // What the page lacks, to show that many bytes of output and the lines read before `step`. Null if nothing.
    val update(std::uint64_t bytes, std::uint64_t step);

    // The offset that is so many UTF-16 units of text after `offset`.
    [[nodiscard]] std::uint64_t offset_after(std::uint64_t offset, std::uint64_t units) const;

private:
    struct Typed {
        std::uint64_t step;
        std::uint64_t offset;  // In the output.
        std::string line;
    };

    struct Position {
        std::uint64_t bytes = 0;
        std::size_t lines = 0;

        bool operator==(const Position&) const = default;
    };

    [[nodiscard]] std::size_t lines_before(std::uint64_t step) const;
    [[nodiscard]] bool is_in_head(std::uint64_t to) const { return to <= head_.size(); }
    [[nodiscard]] std::string_view between(std::uint64_t from, std::uint64_t to) const;
    [[nodiscard]] std::uint64_t size_between(Position from, Position to) const;
    [[nodiscard]] Position start_of_tail(Position end) const;
    [[nodiscard]] val parts(Position from, Position to, bool clear) const;

    std::string head_;           // The first of the output, once there is too much to keep it all.
    std::string output_;         // The latest.
    std::uint64_t dropped_ = 0;  // What came before that.
    std::vector<Typed> typed_;
    Position shown_;
    std::uint64_t shown_size_ = 0;
    bool fresh_ = true;
    bool moves_cursor_ = false;  // What was printed long ago may then still be in sight.
};

}  // namespace damips::web
