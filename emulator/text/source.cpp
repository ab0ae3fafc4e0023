#include "emulator/text/source.hpp"

#include <algorithm>
#include <optional>

#include "emulator/text/text.hpp"

namespace damips {
namespace {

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

// A run of CRs before an LF is one line end: converting a file twice leaves CR CR LF.
void unify_line_ends(std::string& text) {
    std::size_t kept = text.find('\r');
    if (kept == std::string::npos) return;
    for (std::size_t at = kept; at < text.size();) {
        if (text[at] != '\r') {
            text[kept++] = text[at++];
            continue;
        }
        const std::size_t after = std::min(text.find_first_not_of('\r', at), text.size());
        if (after < text.size() && text[after] == '\n') at = after;
        for (; at < after; ++at) text[kept++] = '\n';
    }
    text.resize(kept);
}

}  // namespace

std::string decode_text(std::string bytes) {
    if (const auto order = detect_utf16(bytes)) bytes = from_utf16(bytes, *order);
    constexpr std::string_view mark = "\xef\xbb\xbf";
    std::size_t marks = 0;
    while (std::string_view(bytes).substr(marks).starts_with(mark)) marks += mark.size();
    bytes.erase(0, marks);
    unify_line_ends(bytes);
    const std::size_t last = bytes.find_last_not_of('\n');
    if (last != std::string::npos && bytes[last] == '\x1a') bytes.resize(last);
    return bytes;
}

SourceFile::SourceFile(std::string name, std::string bytes, bool built_in)
    : name_(std::move(name)), text_(decode_text(std::move(bytes))), line_starts_{0}, built_in_(built_in) {
    for (auto end = text_.find('\n'); end != std::string::npos && end + 1 < text_.size();
         end = text_.find('\n', end + 1)) {
        line_starts_.push_back(static_cast<std::uint32_t>(end + 1));
    }
}

std::uint32_t SourceFile::line_at(std::uint32_t offset) const {
    return static_cast<std::uint32_t>(std::upper_bound(line_starts_.begin(), line_starts_.end(), offset) -
                                      line_starts_.begin());
}

std::uint32_t SourceFile::column_at(std::uint32_t offset) const {
    const std::uint32_t start = line_start(line_at(offset));
    return static_cast<std::uint32_t>(count_characters(std::string_view(text_).substr(start, offset - start))) + 1;
}

std::string_view SourceFile::line_text(std::uint32_t line) const {
    const std::string_view rest = std::string_view(text_).substr(line_start(line));
    return rest.substr(0, rest.find('\n'));
}

std::string file_and_line(const Sources& sources, Span span) {
    const SourceFile& file = sources[span.file];
    return file.name() + ":" + std::to_string(file.line_at(span.offset));
}

}  // namespace damips
