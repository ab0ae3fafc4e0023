#include "tools/grader/transcript/markers.hpp"

#include "emulator/text/text.hpp"
#include "tools/grader/transcript/pattern.hpp"

namespace damips::notation {
namespace {

constexpr std::array<std::pair<std::string_view, Piece::Kind>, 5> piece_words = {{
    {"*", Piece::Kind::AnyInLine},
    {"...", Piece::Kind::AnyText},
    {"free", Piece::Kind::FreeText},
    {"optional", Piece::Kind::Optional},
    {"end", Piece::Kind::End},
}};

constexpr std::array<std::pair<std::string_view, Marker::Kind>, 3> other_words = {{
    {no_newline, Marker::Kind::NoNewline},
    {end_of_input, Marker::Kind::EndOfInput},
    {"may end", Marker::Kind::MayEnd},
}};

bool name_marker(Marker& marker, std::string_view name) {
    for (const auto& [word, kind] : piece_words) marker.piece.kind = word == name ? kind : marker.piece.kind;
    for (const auto& [word, kind] : other_words) marker.kind = word == name ? kind : marker.kind;
    return marker.piece.kind != Piece::Kind::Text || marker.kind != Marker::Kind::Output;
}

void reject_marker(LineScanner& line, std::string_view name, Span span) {
    Speller speller(name);
    for (const auto& each : other_words) speller.offer(each.first);
    speller.offer("optional");
    line.fail(span, {"unknown-marker", "unknown marker {}", Quoted{name}},
              speller.best().empty()
                  ? R"(the markers are {{"text"}}, {{no newline}}, {{end of input}}, {{*}}, {{...}}, {{/pattern/}},)"
                    "\n{{optional}}, {{end}}, {{may end}}, {{not \"text\"}} and {{name = *}}"
                    "\nfor the braces themselves, write {{\"{{\"}}"
                  : Advice("did you mean {{" + speller.best() + "}}?", name, speller.best()));
}

// prefix = "not" | name ( "=" | "!=" )
// Returns whether it is "not".
bool parse_prefix(LineScanner& line, Piece& piece) {
    const std::string_view rest = line.rest();
    const std::string_view name =
        rest.substr(0, rest.find_first_not_of("abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_-"));
    const std::string_view after = rest.substr(std::min(rest.find_first_not_of(blanks, name.size()), rest.size()));
    const bool negated = name == "not" && (after.starts_with('"') || after.starts_with('/'));
    if (!negated && (name.empty() || !(after.starts_with('=') || after.starts_with("!=")))) return false;
    line.take(rest.size() - after.size());
    if (!negated) {
        piece.capture = name;
        piece.must_differ = line.accept("!");
        line.accept("=");
        line.skip_blanks();
    }
    return negated;
}

std::optional<std::string> parse_slashed(LineScanner& line, bool negated) {
    const std::size_t size = matching::slashed_size(line.rest());
    Span span = line.rest_span();
    span.length = 1;
    if (size == 0) {
        line.fail(span, {"unclosed-pattern", "this pattern has no closing `/`"});
        return std::nullopt;
    }
    const std::string_view source = line.take(size).substr(1, size - 2);
    const matching::ParsedPattern parsed = matching::parse_pattern(source);
    span.offset += 1 + static_cast<std::uint32_t>(parsed.offset);
    if (parsed.pattern && !(negated && parsed.pattern->can_be_empty())) return std::string(source);
    line.fail(span, parsed.pattern
                        ? Message{"negated-empty-pattern", "this pattern matches empty text, which always appears"}
                        : parsed.problem);
    return std::nullopt;
}

std::optional<Message> misuse(const Marker& marker) {
    const Piece& piece = marker.piece;
    const bool capturable = piece.kind == Piece::Kind::AnyInLine || piece.kind == Piece::Kind::AnyText ||
                            piece.kind == Piece::Kind::Pattern || piece.kind == Piece::Kind::FreeText;
    if (!piece.capture.empty() && !capturable)
        return Message{"bad-capture", "a capture takes `*`, `...`, a /pattern/ or `free`"};
    if (piece.capture.empty() && piece.kind == Piece::Kind::FreeText)
        return Message{"unnamed-free", "`free` needs a name: {{{{name = free}}}}"};
    if (piece.kind == Piece::Kind::NotText && piece.argument.empty())
        return Message{"negated-empty-text", "empty text always appears"};
    return std::nullopt;
}

}  // namespace

// marker = "{{" [ prefix ] ( string | "/" pattern "/" | words ) "}}"
// "no newline" and "end of input" end their line.
std::optional<Marker> parse_marker(LineScanner& line) {
    const std::size_t start = line.position();
    const std::string_view source = line.rest();
    line.accept(open_marker);
    const Span opening = line.span_from(start);
    line.skip_blanks();
    Marker marker;
    Piece& piece = marker.piece;
    const bool negated = parse_prefix(line, piece);
    const bool quoted = line.rest().starts_with('"');
    std::optional<std::string_view> name;
    if (quoted || line.rest().starts_with('/')) {
        std::optional<std::string> argument = quoted ? line.quoted() : parse_slashed(line, negated);
        if (!argument) return std::nullopt;
        piece.argument = std::move(*argument);
        if (!quoted) piece.kind = Piece::Kind::Pattern;
        if (negated) piece.kind = quoted ? Piece::Kind::NotText : Piece::Kind::NotPattern;
        line.skip_blanks();
    } else {
        name = trim_end(line.take(line.rest().find(close_marker)));
    }
    if (!line.accept(close_marker)) {
        line.fail(opening, {"unclosed-marker", "this `{{{{` has no `}}}}`"},
                  R"(for the braces themselves, write {{"{{"}})");
        return std::nullopt;
    }
    piece.span = line.span_from(start);
    if (name && !name_marker(marker, *name)) {
        reject_marker(line, *name, piece.span);
    } else if (const auto problem = misuse(marker)) {
        line.fail(piece.span, *problem);
    } else if ((name == no_newline || name == end_of_input) && !line.done()) {
        line.fail(line.rest_span(),
                  {"text-after-marker", "nothing may follow {{{{{}}}}} on its line", name.value_or("")});
    } else {
        piece.text =
            piece.kind == Piece::Kind::Text ? piece.argument : std::string(source.substr(0, piece.span.length));
        return marker;
    }
    return std::nullopt;
}

}  // namespace damips::notation
