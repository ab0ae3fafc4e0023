#include "emulator/text/encoding.hpp"

#include <algorithm>
#include <optional>

#include "emulator/text/text.hpp"

namespace damips {
namespace {

// Bytes 0x80 to 0x9f; the later ones are Latin-1's. As in a browser, the five unassigned bytes stand for themselves.
constexpr std::u32string_view extras_of_1252 = U"€\x81‚ƒ„…†‡ˆ‰Š‹Œ\x8dŽ\x8f\x90‘’“”•–—˜™š›œ\x9džŸ";
static_assert(extras_of_1252.size() == 0x20);

constexpr std::u32string_view upper_half_of_437 =
    U"ÇüéâäàåçêëèïîìÄÅÉæÆôöòûùÿÖÜ¢£¥₧ƒáíóúñÑªº¿⌐¬½¼¡«»░▒▓│┤╡╢╖╕╣║╗╝╜╛┐"
    U"└┴┬├─┼╞╟╚╔╩╦╠═╬╧╨╤╥╙╘╒╓╫╪┘┌█▄▌▐▀αßΓπΣσµτΦΘΩδ∞φε∩≡±≥≤⌠⌡÷≈°∙·√ⁿ²■\u00a0";

char32_t letter_in_1252(unsigned char byte) { return byte >= 0x80 && byte < 0xa0 ? extras_of_1252[byte - 0x80] : byte; }

std::optional<char> byte_in_1252(char32_t code) {
    if (code < 0x80 || (code >= 0xa0 && code <= 0xff)) return static_cast<char>(code);
    const std::size_t index = extras_of_1252.find(code);
    return index == std::u32string_view::npos ? std::nullopt : std::optional(static_cast<char>(0x80 + index));
}

// Keeps the UTF-8 characters that `keep` accepts, and reads all other bytes as Windows-1252.
std::string widen(std::string_view bytes, bool (*keep)(char32_t)) {
    std::string text;
    text.reserve(bytes.size());
    while (!bytes.empty()) {
        const Character character = first_character(bytes);
        const bool kept = character.valid && keep(character.code);
        append_utf8(text, kept ? character.code : letter_in_1252(bytes.front()));
        bytes.remove_prefix(kept ? character.size : 1);
    }
    return text;
}

enum class Utf16 { Little, Big };

// Without a byte-order mark, UTF-16 shows by the zero half of each ASCII character.
std::optional<Utf16> detect_utf16(std::string_view bytes) {
    if (bytes.starts_with("\xff\xfe")) return Utf16::Little;
    if (bytes.starts_with("\xfe\xff")) return Utf16::Big;
    const std::size_t units = std::min<std::size_t>(bytes.size() / 2, 512);
    if (units < 2 || bytes.size() % 2 != 0) return std::nullopt;
    std::size_t little = 0;
    std::size_t big = 0;
    for (std::size_t i = 0; i < units; ++i) {
        little += bytes[2 * i] != 0 && bytes[2 * i + 1] == 0 ? 1 : 0;
        big += bytes[2 * i] == 0 && bytes[2 * i + 1] != 0 ? 1 : 0;
    }
    if (little * 2 > units && big * 16 < units) return Utf16::Little;
    if (big * 2 > units && little * 16 < units) return Utf16::Big;
    return std::nullopt;
}

std::string from_utf16(std::string_view bytes, Utf16 order) {
    const std::size_t high = order == Utf16::Little ? 1 : 0;
    const auto unit = [&](std::size_t at) {
        return static_cast<char32_t>(static_cast<unsigned char>(bytes[at + high]) << 8 |
                                     static_cast<unsigned char>(bytes[at + 1 - high]));
    };
    std::string text;
    for (std::size_t at = 0; at + 1 < bytes.size(); at += 2) {
        char32_t code = unit(at);
        if ((code & 0xfc00) == 0xd800 && at + 3 < bytes.size() && (unit(at + 2) & 0xfc00) == 0xdc00) {
            at += 2;
            code = 0x10000 + ((code & 0x3ff) << 10 | (unit(at) & 0x3ff));
        }
        append_utf8(text, code);
    }
    return text;
}

}  // namespace

bool is_utf8(std::string_view bytes) {
    while (!bytes.empty()) {
        const auto character = first_character(bytes);
        if (!character.valid) return false;
        bytes.remove_prefix(character.size);
    }
    return true;
}

bool is_utf16(std::string_view bytes) { return detect_utf16(bytes).has_value(); }

bool may_be_utf16(std::string_view start) { return is_utf16(start.substr(0, 2)) || start.find('\0') < 2; }

std::string without_utf16(std::string bytes) {
    if (const auto order = detect_utf16(bytes)) return from_utf16(bytes, *order);
    return bytes;
}

std::string encoded_like(std::string_view original, std::string_view text) {
    const auto order = detect_utf16(original);
    if (!order) return std::string(text);
    std::string bytes;
    const auto put = [&](char32_t unit) {
        for (const unsigned shift : {0U, 8U})
            bytes += static_cast<char>(unit >> (order == Utf16::Little ? shift : 8 - shift));
    };
    for (; !text.empty(); text.remove_prefix(first_character(text).size)) {
        const char32_t code = first_character(text).code;
        if (code > 0xffff) put(0xd800 + ((code - 0x10000) >> 10));
        put(code > 0xffff ? 0xdc00 + (code & 0x3ff) : code);
    }
    return bytes;
}

std::size_t size_of_marks(std::string_view bytes) {
    constexpr std::string_view mark = "\xef\xbb\xbf";
    std::size_t size = 0;
    while (bytes.substr(size).starts_with(mark)) size += mark.size();
    return size;
}

std::string as_utf8(std::string_view bytes) {
    return widen(bytes, [](char32_t) { return true; });
}

std::string from_windows_1252(std::string_view bytes) {
    return widen(bytes, [](char32_t code) { return !byte_in_1252(code); });
}

std::string to_windows_1252(std::string_view text) {
    std::string bytes;
    while (!text.empty()) {
        const Character character = first_character(text);
        if (const auto byte = byte_in_1252(character.code)) {
            bytes += *byte;
        } else {
            bytes += text.substr(0, character.size);
        }
        text.remove_prefix(character.size);
    }
    return bytes;
}

std::string from_code_page_437(std::string_view bytes) {
    std::string text;
    for (const unsigned char byte : bytes) append_utf8(text, byte < 0x80 ? byte : upper_half_of_437[byte - 0x80]);
    return text;
}

}  // namespace damips
