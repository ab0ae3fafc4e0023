// One line of a transcript, as the parser walks it.
#pragma once

#include <algorithm>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "emulator/text/advice.hpp"
#include "tools/grader/transcript/notation.hpp"

namespace damips::notation {

class LineScanner {
public:
    // `start` is the line's offset in file 0. Blanks at the end of the line do not count.
    LineScanner(std::string_view line, std::uint32_t start, std::vector<Diagnostic>& diagnostics)
        : whole_(line), line_(trim_end(line)), start_(start), diagnostics_(diagnostics) {}

    [[nodiscard]] std::size_t position() const { return at_; }
    [[nodiscard]] bool done() const { return at_ == line_.size(); }
    [[nodiscard]] std::string_view rest() const { return line_.substr(at_); }

    [[nodiscard]] Span span_from(std::size_t from) const { return span(from, at_ - from); }
    [[nodiscard]] Span rest_span() const { return span(at_, line_.size() - at_); }

    std::string_view take(std::size_t size) {
        const std::string_view taken = line_.substr(at_, size);
        at_ += taken.size();
        return taken;
    }

    bool accept(std::string_view text) {
        if (!rest().starts_with(text)) return false;
        at_ += text.size();
        return true;
    }

    // Shortens the line by an ending, if it has it.
    bool accept_ending(std::string_view text) {
        if (!rest().ends_with(text)) return false;
        line_.remove_suffix(text.size());
        return true;
    }

    void skip_blanks() { take(rest().find_first_not_of(blanks)); }
    std::string_view word() { return take(rest().find_first_of(blanks)); }

    // At an opening quote.
    std::optional<std::string> quoted() {
        Unquoted string = unquote(line_, at_);
        at_ = string.end;
        if (string.problem.empty()) return std::move(string.bytes);
        fail(span(at_, 1), {"bad-string", "{}", string.problem});
        return std::nullopt;
    }

    // Reports an error and gives up on the line.
    void fail(Span where, Message message, Advice advice = {}) {
        const std::string_view rest = whole_.substr(std::min<std::size_t>(where.offset - start_, whole_.size()));
        diagnostics_.push_back(diagnose(where, rest.substr(0, where.length), std::move(message), std::move(advice)));
        at_ = line_.size();
    }

private:
    [[nodiscard]] Span span(std::size_t from, std::size_t length) const {
        return {0, start_ + static_cast<std::uint32_t>(from), static_cast<std::uint32_t>(length)};
    }

    std::string_view whole_;
    std::string_view line_;  // Without an ending that was accepted.
    std::size_t at_ = 0;
    std::uint32_t start_;
    std::vector<Diagnostic>& diagnostics_;
};

}  // namespace damips::notation
