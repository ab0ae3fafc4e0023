#include "tools/grader/transcript/transcript.hpp"

#include <algorithm>

namespace damips {

bool ExpectedExchange::has_markers() const {
    return std::any_of(output.begin(), output.end(),
                       [](const Piece& piece) { return piece.kind != Piece::Kind::Text; });
}

std::string ExpectedExchange::output_text() const {
    std::string text;
    for (const Piece& piece : output) text += piece.text;
    return text;
}

Span ExpectedExchange::span_at(std::size_t offset) const {
    for (const Piece& piece : output) {
        if (offset >= piece.text.size() && &piece != &output.back()) {
            offset -= piece.text.size();
            continue;
        }
        if (piece.span.length != piece.text.size()) return piece.span;
        // Past the end there is nothing to point at, but the place must stay on the piece's last line.
        if (offset >= piece.text.size()) offset = piece.text.size() - (piece.text.ends_with('\n') ? 1 : 0);
        return {piece.span.file, piece.span.offset + static_cast<std::uint32_t>(offset), 1};
    }
    return span;
}

Console Transcript::console() const {
    Console console;
    console.reserve(exchanges.size());
    for (const ExpectedExchange& each : exchanges) console.push_back({each.cue, each.input, each.output_text()});
    return console;
}

std::string Transcript::input() const {
    if (redirection) return redirection->input;
    std::string text;
    for (const ExpectedExchange& exchange : exchanges) text += exchange.input;
    return text;
}

std::string Transcript::output() const {
    std::string text;
    for (const ExpectedExchange& exchange : exchanges) text += exchange.output_text();
    return text;
}

}  // namespace damips
