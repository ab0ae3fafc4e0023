#include "tests/fuzz/oracles.hpp"

#include <nlohmann/json.hpp>
#include <stdexcept>

#include "emulator/text/text.hpp"

namespace damips::fuzz {
namespace {

void expect_inside(Span span, const Sources& sources) {
    if (!span.known()) return;
    const std::uint64_t end = std::uint64_t{span.offset} + span.length;
    expect(span.file < sources.size() && end <= sources[span.file].text().size(), "a span lies inside its file");
}

}  // namespace

void expect(bool holds, std::string_view claim, std::string_view evidence) {
    if (!holds) throw std::logic_error("it is not true that " + std::string(claim) + "\n" + printable(evidence));
}

void expect_harmless(std::string_view text) {
    for (std::string_view rest = text; !rest.empty();) {
        const auto [code, size, valid] = first_character(rest);
        const bool control = (code < ' ' && code != '\t' && code != '\n') || (code >= 0x7f && code < 0xa0);
        const bool reorders = (code >= 0x202a && code <= 0x202e) || (code >= 0x2066 && code <= 0x2069);
        expect(valid && !control && !reorders, "a message is safe to print", text);
        rest.remove_prefix(size);
    }
}

void expect_json(std::string_view text) { expect(nlohmann::json::accept(text), "this is JSON", text); }

void expect_sound(std::span<const Diagnostic> diagnostics, const Sources& sources) {
    for (const Diagnostic& diagnostic : diagnostics) {
        expect(!diagnostic.message.text.empty(), "a diagnostic says something");
        expect_inside(diagnostic.span, sources);
        for (const Note& note : diagnostic.notes) expect_inside(note.span, sources);
    }
    expect_harmless(render(diagnostics, sources, {.most = 4}));
}

void expect_sound(const Program& program) {
    for (const Segment& segment : program.segments) {
        for (const Chunk& chunk : segment.chunks) {
            const bool inside = segment.contains(chunk.address) && segment.contains(chunk.end() - 1);
            expect(inside || chunk.bytes.empty(), "a chunk lies inside its segment");
        }
    }
    for (const Symbol& symbol : program.symbols) expect_inside(symbol.span, program.sources);
    for (const LineEntry& line : program.lines) {
        expect_inside(line.span, program.sources);
        expect_inside(line.expanded_at, program.sources);
    }
}

}  // namespace damips::fuzz
