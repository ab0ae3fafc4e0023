#include "tools/language/positions.hpp"

#include <algorithm>

#include "emulator/text/text.hpp"

namespace damips::language {
namespace {

std::uint32_t units_of(Character character) { return character.code > 0xffff ? 2 : 1; }

}  // namespace

std::uint32_t offset_of(const SourceFile& file, Position position) {
    if (position.line >= file.line_count()) return static_cast<std::uint32_t>(file.text().size());
    const std::string_view line = file.line_text(position.line + 1);
    std::size_t at = 0;
    for (std::uint32_t units = 0; at < line.size() && units < position.character;) {
        const Character character = first_character(line.substr(at));
        units += units_of(character);
        at += character.size;
    }
    return file.line_start(position.line + 1) + static_cast<std::uint32_t>(at);
}

Position position_of(const SourceFile& file, std::uint32_t offset) {
    const std::string_view text = file.text();
    offset = std::min(offset, static_cast<std::uint32_t>(text.size()));
    if (offset == text.size() && text.ends_with('\n')) return {file.line_count(), 0};
    Position position{file.line_at(offset) - 1};
    const std::uint32_t start = file.line_start(position.line + 1);
    for (std::string_view rest = text.substr(start, offset - start); !rest.empty();) {
        const Character character = first_character(rest);
        position.character += units_of(character);
        rest.remove_prefix(character.size);
    }
    return position;
}

Location location_of(const SourceFile& file, Span span) {
    return {file.name(), {position_of(file, span.offset), position_of(file, span.offset + span.length)}};
}

}  // namespace damips::language
