// Expressions over registers, labels and memory, with C's operators on 32-bit signed words and on reals.
//
//   $t0  $pc  $hi  $f2  $d2     registers; $d2 is the double in $f2 and $f3
//   items  &items               a label is its address
//   *items  items[2]  8($sp)    a word of memory; an index counts in the label's own items
//   byte(a)  half(a)  word(a)  float(a)  double(a)  *(char *)a      memory of other sizes
#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <stdexcept>
#include <string>
#include <string_view>

#include "tools/debugger/engine/place.hpp"

namespace damips::debug {

// Something that the user asked for makes no sense; what() says why.
class RequestError : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

struct Value {
    Word word = 0;
    std::optional<double> real{};   // Set for a floating-point value, in place of `word`.
    std::optional<Place> place{};   // Where it was read from.
    const Symbol* label = nullptr;  // Set when it is just a label.

    [[nodiscard]] double as_real() const { return real.value_or(static_cast<std::int32_t>(word)); }
};

class Expression {
public:
    // Labels local to the file that holds `near` win over others. Throws RequestError.
    Expression(std::string_view text, const Program& program, Address near = 0);

    [[nodiscard]] const std::string& text() const { return text_; }

    // Throws RequestError for memory that does not exist, or a division by zero.
    [[nodiscard]] Value evaluate(const Viewpoint& view) const;

    // Whether it is not zero, or cannot be evaluated.
    [[nodiscard]] bool holds(const Viewpoint& view) const;

    // What to watch, set or ask about. A bare label stands for its whole object, and any other number for the word
    // at that address.
    [[nodiscard]] Place place(const Viewpoint& view) const;

    // Where `set THIS = value` writes, and the bytes; a bare label stands for its first item. Throws RequestError.
    [[nodiscard]] std::pair<Place, std::string> assignment(const Value& value, const Viewpoint& view) const;

    struct Node;

private:
    std::string text_;
    std::shared_ptr<const Node> root_;
};

}  // namespace damips::debug
