#include "tools/images/elf/bytes.hpp"

#include "tools/images/raw.hpp"

namespace damips::images::elf {
namespace {

// Many entries may point into one string, so an unbounded one would cost time out of proportion to the file.
constexpr std::size_t longest_string = 4096;

}  // namespace

ImageError damaged(std::string_view cause) {
    return ImageError({"elf-damaged", "this ELF file is damaged: {}", cause}, "build or copy it again");
}

Writer& Writer::number(std::size_t value, unsigned size) {
    for (unsigned i = 0; i < size; ++i) bytes_ += static_cast<char>(value >> shift_of_byte(i, size, order_));
    return *this;
}

Writer& Writer::raw(std::string_view bytes) {
    bytes_ += bytes;
    return *this;
}

Writer& Writer::uleb(std::uint64_t value) {
    for (; value >= 0x80; value >>= 7) byte(0x80 | (value & 0x7f));
    return byte(value & 0x7f);
}

Writer& Writer::sleb(std::int64_t value) {
    for (; value < -0x40 || value >= 0x40; value >>= 7) byte(0x80 | (value & 0x7f));
    return byte(value & 0x7f);
}

Writer& Writer::align(Address address) {
    bytes_.append((address - size()) % 4, '\0');
    return *this;
}

std::string_view Reader::raw(std::uint64_t size) {
    if (size > rest_.size()) throw damaged("a part of it is cut short");
    const std::string_view bytes = rest_.substr(0, static_cast<std::size_t>(size));
    rest_.remove_prefix(bytes.size());
    return bytes;
}

Reader Reader::at(std::uint64_t offset) const {
    Reader reader = *this;
    reader.raw(offset);
    return reader;
}

Word Reader::number(unsigned size) { return word_at(raw(size), 0, ByteOrder::Little); }

std::string_view Reader::string() {
    const std::size_t size = rest_.substr(0, longest_string + 1).find('\0');
    if (size == std::string_view::npos) throw damaged("a name has no end");
    return raw(size + 1).substr(0, size);
}

std::uint64_t Reader::leb(bool is_signed) {
    std::uint64_t value = 0;
    for (unsigned shift = 0; shift < 64; shift += 7) {
        const std::uint64_t part = byte();
        value |= (part & 0x7f) << shift;
        if (part >= 0x80) continue;
        const bool negative = is_signed && part >= 0x40;
        return negative ? value | ~std::uint64_t{0x7f} << shift : value;
    }
    throw damaged("a number has no end");
}

}  // namespace damips::images::elf
