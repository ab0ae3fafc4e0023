#include "tools/images/ihex.hpp"

#include "tools/images/raw.hpp"

namespace damips::images {
namespace {

// Records break at multiples of this, so none crosses a 64K boundary.
constexpr Address record_size = 16;

std::string high_byte_first(Word value, int size) {
    std::string bytes;
    while (size-- > 0) bytes += static_cast<char>(value >> (8 * size));
    return bytes;
}

enum class HexRecord : std::uint8_t { Data = 0, End = 1, UpperAddress = 4, Entry = 5 };

// One line, with its checksum and newline. `bytes` holds at most 255.
std::string ihex_record(HexRecord type, std::uint16_t offset, std::string_view bytes = {}) {
    constexpr std::string_view digits = "0123456789ABCDEF";
    std::string line = ":";
    unsigned sum = 0;
    const auto add = [&](std::size_t byte) {
        line += digits[(byte >> 4) & 15];
        line += digits[byte & 15];
        sum += static_cast<std::uint8_t>(byte);
    };
    add(bytes.size());
    add(offset >> 8);
    add(offset);
    add(static_cast<std::size_t>(type));
    for (const char byte : bytes) add(static_cast<unsigned char>(byte));
    add(0 - sum);
    return line + '\n';
}

// `upper` is the upper half of the address in force, which is zero at the start of a file.
void add_segment(std::string& text, const Segment& segment, Address& upper) {
    for (const Run& run : stored_runs(segment)) {
        Address address = run.address;
        for (std::string_view rest = run.bytes; !rest.empty();) {
            if (address >> 16 != upper) {
                upper = address >> 16;
                text += ihex_record(HexRecord::UpperAddress, 0, high_byte_first(upper, 2));
            }
            const std::string_view part = rest.substr(0, record_size - address % record_size);
            text += ihex_record(HexRecord::Data, static_cast<std::uint16_t>(address), part);
            address += static_cast<Address>(part.size());
            rest.remove_prefix(part.size());
        }
    }
}

}  // namespace

std::string write_ihex(const Program& program) {
    refuse_overlap(program);
    std::string text;
    Address upper = 0;
    for (const Segment& segment : program.segments) add_segment(text, segment, upper);
    return text + ihex_record(HexRecord::Entry, 0, high_byte_first(program.entry, 4)) + ihex_record(HexRecord::End, 0);
}

std::string write_ihex_segment(const Program& program, SegmentKind kind) {
    std::string text;
    Address upper = 0;
    add_segment(text, program.segment(kind), upper);
    return text + ihex_record(HexRecord::End, 0);
}

}  // namespace damips::images
