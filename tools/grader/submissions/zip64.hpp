// Debian's minizip 1.1 ignores an entry's 64-bit sizes and offset on a 64-bit system, so such entries are read here.
// The layouts are those of PKWARE's APPNOTE, sections 4.3.7, 4.3.12 and 4.5.3.
#pragma once

#include <cstdint>
#include <iosfwd>
#include <string>
#include <string_view>

namespace damips::grading {

// The data of an entry's extra field with these two bytes for its id, or nothing.
std::string_view extra_field(std::string_view extra, std::string_view id);

constexpr std::string_view zip64_field_id{"\1\0", 2};

struct Zip64Entry {
    std::uint64_t size;
    std::uint64_t packed_size;
    std::uint64_t header_offset;
    std::uint32_t crc;
    bool is_deflated;
};

// From its record in the central directory. Both of these throw ZipError.
Zip64Entry read_zip64_record(std::streambuf& archive, std::uint64_t offset);
std::string unpack_zip64(std::streambuf& archive, const Zip64Entry& entry);

}  // namespace damips::grading
