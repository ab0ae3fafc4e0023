#include "emulator/text/source.hpp"

#include <algorithm>

#include "emulator/text/encoding.hpp"
#include "emulator/text/text.hpp"

namespace damips {
namespace {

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
    bytes = without_utf16(std::move(bytes));
    bytes.erase(0, size_of_marks(bytes));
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
