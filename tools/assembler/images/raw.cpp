#include "tools/assembler/images/raw.hpp"

#include <algorithm>

namespace damips::images {

Address first_address(const Segment& segment) { return segment.start & ~Address{3}; }

Word word_at(std::string_view bytes, std::size_t offset) {
    Word word = 0;
    for (std::size_t i = 0; i < 4 && offset + i < bytes.size(); ++i) {
        word |= Word{static_cast<unsigned char>(bytes[offset + i])} << (8 * i);
    }
    return word;
}

std::string write_bin(const Program& program, SegmentKind kind) {
    const Segment& segment = program.segment(kind);
    if (segment.empty()) return {};
    const Address first = first_address(segment);
    std::string bytes(segment.end - first, '\0');
    for (const Chunk& chunk : segment.chunks) {
        if (chunk.bytes.empty()) continue;
        std::copy(chunk.bytes.begin(), chunk.bytes.end(), bytes.begin() + (chunk.address - first));
    }
    return bytes;
}

std::string write_hex(const Program& program, SegmentKind kind) {
    constexpr std::string_view digits = "0123456789abcdef";
    const std::string bytes = write_bin(program, kind);
    std::string text;
    text.reserve((bytes.size() + 3) / 4 * 9);
    for (std::size_t offset = 0; offset < bytes.size(); offset += 4) {
        const Word word = word_at(bytes, offset);
        for (int shift = 28; shift >= 0; shift -= 4) text += digits[(word >> shift) & 15];
        text += '\n';
    }
    return text;
}

}  // namespace damips::images
