// The help for a mistake, with what a tool could do about it.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <utility>

#include "emulator/text/diagnostic.hpp"

namespace damips {

struct Advice {
    Advice() = default;
    Advice(std::string words) : text(std::move(words)) {}
    Advice(const char* words) : text(words) {}
    Advice(std::string words, Limit met) : text(std::move(words)), limit(met) {}
    Advice(std::string words, std::string_view written, std::string_view meant)
        : text(std::move(words)), wrong(written), right(meant) {}

    std::string text;
    std::optional<Limit> limit;
    std::string wrong;  // If it is not empty, writing `right` in its place mends the mistake.
    std::string right;
    Span wrong_at{};  // Where that word is, if it is outside the place of the message.
};

// "did you mean `meant`?" with its edit, or nothing if `meant` is empty.
Advice respell(std::string_view written, std::string_view meant);

// An error. `spanned` is the text at `span`. There is an edit only if the wrong word is there, and not, say, a macro
// parameter that stands for it.
Diagnostic diagnose(Span span, std::string_view spanned, Message message, Advice advice);

// Empty for a span that is nowhere.
std::string_view text_at(const Sources& sources, Span span);

}  // namespace damips
