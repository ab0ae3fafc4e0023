// What stands between {{ and }}.
#pragma once

#include "tools/grader/transcript/line_scanner.hpp"
#include "tools/grader/transcript/transcript.hpp"

namespace damips::notation {

struct Marker {
    enum class Kind { Output, NoNewline, EndOfInput, MayEnd };

    Kind kind = Kind::Output;
    Piece piece{};  // Its span is the marker's, whatever the kind.
};

// At the opening braces. Nothing, after an error.
std::optional<Marker> parse_marker(LineScanner& line);

}  // namespace damips::notation
