#include "tools/images/raw.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "tools/images/error.hpp"

namespace damips::images {

Address first_address(const Segment& segment) { return segment.start & ~Address{3}; }

std::vector<Run> stored_runs(const Segment& segment, Address longest_gap) {
    std::vector<std::pair<Address, Address>> ranges;
    for (const Chunk& chunk : segment.chunks) {
        if (!chunk.bytes.empty()) ranges.emplace_back(chunk.address, chunk.end());
    }
    std::sort(ranges.begin(), ranges.end());

    std::vector<Run> runs;
    for (const auto& [start, end] : ranges) {
        if (runs.empty() || start - runs.back().address > std::uint64_t{longest_gap} + runs.back().bytes.size()) {
            runs.push_back({start});
        }
        Run& run = runs.back();
        run.bytes.resize(std::max<std::size_t>(run.bytes.size(), end - run.address));
    }
    for (const Chunk& chunk : segment.chunks) {
        if (chunk.bytes.empty()) continue;
        const auto reached = [&](const Run& run) { return run.address <= chunk.address; };
        Run& run = *(std::partition_point(runs.begin(), runs.end(), reached) - 1);
        std::copy(chunk.bytes.begin(), chunk.bytes.end(), run.bytes.begin() + (chunk.address - run.address));
    }
    return runs;
}

Word word_at(std::string_view bytes, std::size_t offset, ByteOrder order) {
    Word word = 0;
    for (unsigned i = 0; i < 4 && offset + i < bytes.size(); ++i) {
        word |= Word{static_cast<unsigned char>(bytes[offset + i])} << shift_of_byte(i, 4, order);
    }
    return word;
}

void refuse_overlap(const Program& program) {
    for (const SegmentKind first : segment_kinds) {
        for (const SegmentKind second : segment_kinds) {
            const Segment& a = program.segment(first);
            const Segment& b = program.segment(second);
            if (first >= second || std::max(a.start, b.start) >= std::min(a.end, b.end)) continue;
            throw ImageError({"segments-overlap", "the {} and {} segments overlap at 0x{:08x}", name_of(first),
                              name_of(second), std::max(a.start, b.start)},
                             "move one, or for separate memories write a file for each");
        }
    }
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
        const Word word = word_at(bytes, offset, program.byte_order);
        for (int shift = 28; shift >= 0; shift -= 4) text += digits[(word >> shift) & 15];
        text += '\n';
    }
    return text;
}

std::string write_logisim(const Program& program, SegmentKind kind) {
    constexpr std::size_t shortest_repeat = 4;
    const std::string bytes = write_bin(program, kind);
    std::string text = "v2.0 raw\n";
    for (std::size_t offset = 0; offset < bytes.size();) {
        const Word word = word_at(bytes, offset, program.byte_order);
        std::size_t count = 1;
        while (offset + 4 * count < bytes.size() && word_at(bytes, offset + 4 * count, program.byte_order) == word)
            ++count;
        if (count < shortest_repeat) count = 1;
        text += count == 1 ? fmt::format("{:08x}\n", word) : fmt::format("{}*{:08x}\n", count, word);
        offset += 4 * count;
    }
    return text;
}

}  // namespace damips::images
