// Places as editors count them: lines from 0, and characters in UTF-16 units.
#pragma once

#include <cstdint>
#include <string>

#include "emulator/text/source.hpp"

namespace damips::language {

struct Position {
    std::uint32_t line = 0;
    std::uint32_t character = 0;

    bool operator==(const Position&) const = default;
};

struct Range {
    Position start{};
    Position end{};

    bool operator==(const Range&) const = default;
};

struct Location {
    std::string path;
    Range range{};

    bool operator==(const Location&) const = default;
};

struct TextEdit {
    Location location;
    std::string text;
};

// A position past the end of its line, or of the file, stands for that end.
std::uint32_t offset_of(const SourceFile& file, Position position);
Position position_of(const SourceFile& file, std::uint32_t offset);
Location location_of(const SourceFile& file, Span span);

}  // namespace damips::language
