// Binary fields, written and read. Every read is checked, so no file can lead a reader outside its bytes.
#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>

#include "emulator/isa/program.hpp"
#include "tools/images/error.hpp"

namespace damips::images::elf {

class Writer {
public:
    explicit Writer(ByteOrder order) : order_(order) {}

    Writer& byte(std::size_t value) { return number(value, 1); }
    Writer& half(std::size_t value) { return number(value, 2); }
    Writer& word(std::size_t value) { return number(value, 4); }
    Writer& raw(std::string_view bytes);
    Writer& string(std::string_view text) { return raw(text).byte(0); }
    Writer& uleb(std::uint64_t value);
    Writer& sleb(std::int64_t value);

    // The bytes, after a word that counts them.
    Writer& counted(std::string_view bytes) { return word(bytes.size()).raw(bytes); }

    // Adds zeros until the size leaves the same remainder by 4 as `address`.
    Writer& align(Address address = 0);

    [[nodiscard]] std::size_t size() const { return bytes_.size(); }
    [[nodiscard]] const std::string& bytes() const { return bytes_; }

private:
    Writer& number(std::size_t value, unsigned size);

    ByteOrder order_;
    std::string bytes_;
};

// Little-endian. Throws ImageError where the bytes run out.
class Reader {
public:
    Reader() = default;
    explicit Reader(std::string_view bytes) : rest_(bytes) {}

    std::uint8_t byte() { return static_cast<std::uint8_t>(number(1)); }
    std::uint16_t half() { return static_cast<std::uint16_t>(number(2)); }
    Word word() { return number(4); }
    std::string_view raw(std::uint64_t size);
    std::string_view string();
    std::uint64_t uleb() { return leb(false); }
    std::int64_t sleb() { return static_cast<std::int64_t>(leb(true)); }

    // A reader of the next `size` bytes, which this one passes over.
    Reader take(std::uint64_t size) { return Reader(raw(size)); }

    // A reader of what follows the next `offset` bytes.
    [[nodiscard]] Reader at(std::uint64_t offset) const;

    [[nodiscard]] bool done() const { return rest_.empty(); }

private:
    Word number(unsigned size);
    std::uint64_t leb(bool is_signed);

    std::string_view rest_;
};

// "this ELF file is damaged: CAUSE".
ImageError damaged(std::string_view cause);

}  // namespace damips::images::elf
