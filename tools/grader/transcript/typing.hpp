// A way of typing a transcript's input, for a program that does not read it just as it is written.
#pragma once

#include <cstddef>
#include <optional>
#include <set>
#include <string>

#include "tools/grader/transcript/transcript.hpp"

namespace damips {

struct Typing {
    std::string before{};  // Typed first. What is printed meanwhile belongs to the first exchange.
    std::string after{};   // Typed if the program reads on after the last line. What it prints then is not compared.
    std::optional<std::size_t> enter_every{};  // Keys between newlines, in place of a line's own; 0 for none at all.
    std::set<std::size_t> without_enter{};     // Exchanges whose line is typed with no newline in any case.

    // What stands for the input of one exchange.
    [[nodiscard]] std::string keys(const Transcript& transcript, std::size_t exchange) const;

    // All that is typed, as a pipe would carry it.
    [[nodiscard]] std::string input(const Transcript& transcript) const;

    bool operator==(const Typing&) const = default;
};

}  // namespace damips
