#include "tools/grader/submissions/zip64.hpp"

#include <zlib.h>

#include <algorithm>
#include <memory>
#include <streambuf>

#include "tools/grader/submissions/zip.hpp"

namespace damips::grading {
namespace {

constexpr std::size_t central_size = 46, local_size = 30;
constexpr std::uint64_t piece_size = 1U << 16;

std::uint64_t number_at(std::string_view bytes, std::size_t at, std::size_t size) {
    if (at + size > bytes.size()) throw ZipError(damaged_zip);
    std::uint64_t number = 0;
    for (std::size_t i = size; i-- > 0;) number = number << 8 | static_cast<unsigned char>(bytes[at + i]);
    return number;
}

std::string bytes_at(std::streambuf& archive, std::uint64_t offset, std::uint64_t size) {
    std::string bytes(static_cast<std::size_t>(size), '\0');
    const auto wanted = static_cast<std::streamsize>(size);
    try {
        if (archive.pubseekpos(static_cast<std::streamoff>(offset), std::ios::in) >= 0 &&
            archive.sgetn(bytes.data(), wanted) == wanted) {
            return bytes;
        }
    } catch (const std::ios::failure&) {
        // The same as a short read.
    }
    throw ZipError(damaged_zip);
}

std::string inflated(std::streambuf& archive, std::uint64_t start, const Zip64Entry& entry) {
    std::string bytes(static_cast<std::size_t>(entry.size), '\0');
    z_stream stream{};
    if (inflateInit2(&stream, -MAX_WBITS) != Z_OK) throw std::bad_alloc();
    const std::unique_ptr<z_stream, decltype(&inflateEnd)> closer(&stream, inflateEnd);
    stream.next_out = reinterpret_cast<Bytef*>(bytes.data());
    stream.avail_out = static_cast<uInt>(bytes.size());
    for (std::uint64_t done = 0; done < entry.packed_size && stream.avail_out > 0; done += piece_size) {
        std::string piece = bytes_at(archive, start + done, std::min(piece_size, entry.packed_size - done));
        stream.next_in = reinterpret_cast<Bytef*>(piece.data());
        stream.avail_in = static_cast<uInt>(piece.size());
        if (inflate(&stream, Z_NO_FLUSH) != Z_OK) break;
    }
    if (stream.avail_out > 0) throw ZipError(damaged_zip);
    return bytes;
}

}  // namespace

std::string_view extra_field(std::string_view extra, std::string_view id) {
    constexpr std::size_t header = 4;
    while (extra.size() >= header) {
        const std::string_view field = extra.substr(header, static_cast<std::size_t>(number_at(extra, 2, 2)));
        if (extra.starts_with(id)) return field;
        extra.remove_prefix(header + field.size());
    }
    return {};
}

Zip64Entry read_zip64_record(std::streambuf& archive, std::uint64_t offset) {
    const std::string record = bytes_at(archive, offset, central_size);
    if (!record.starts_with("PK\1\2")) throw ZipError(damaged_zip);
    const std::string extra =
        bytes_at(archive, offset + central_size + number_at(record, 28, 2), number_at(record, 30, 2));
    const std::string_view field = extra_field(extra, zip64_field_id);
    // The field holds, in this order, only the numbers that the record gives as all ones.
    std::size_t used = 0;
    const auto widened = [&](std::size_t at) {
        const std::uint64_t narrow = number_at(record, at, 4);
        return narrow == UINT32_MAX ? number_at(field, 8 * used++, 8) : narrow;
    };
    return {.size = widened(24),
            .packed_size = widened(20),
            .header_offset = widened(42),
            .crc = static_cast<std::uint32_t>(number_at(record, 16, 4)),
            .is_deflated = number_at(record, 10, 2) == Z_DEFLATED};
}

std::string unpack_zip64(std::streambuf& archive, const Zip64Entry& entry) {
    const std::string header = bytes_at(archive, entry.header_offset, local_size);
    if (!header.starts_with("PK\3\4")) throw ZipError(damaged_zip);
    const std::uint64_t start = entry.header_offset + local_size + number_at(header, 26, 2) + number_at(header, 28, 2);
    std::string bytes = entry.is_deflated ? inflated(archive, start, entry) : bytes_at(archive, start, entry.size);
    if (crc32_z(0, reinterpret_cast<const Bytef*>(bytes.data()), bytes.size()) != entry.crc)
        throw ZipError(damaged_zip);
    return bytes;
}

}  // namespace damips::grading
