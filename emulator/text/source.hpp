// Text files that users wrote, and places in them.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace damips {

// A file's text as if it had been saved cleanly: UTF-16 becomes UTF-8, CRLF and CR become LF, and a byte-order mark
// and a final Ctrl-Z go. All other bytes are kept, whatever their encoding.
std::string decode_text(std::string bytes);

class SourceFile {
public:
    // Applies decode_text. A built-in file, such as the start-up code, is ours and not the user's.
    SourceFile(std::string name, std::string bytes, bool built_in = false);

    [[nodiscard]] const std::string& name() const { return name_; }
    [[nodiscard]] const std::string& text() const { return text_; }
    [[nodiscard]] bool built_in() const { return built_in_; }

    // Lines and columns count from 1. A column counts characters.
    [[nodiscard]] std::uint32_t line_count() const { return static_cast<std::uint32_t>(line_starts_.size()); }
    [[nodiscard]] std::uint32_t line_at(std::uint32_t offset) const;
    [[nodiscard]] std::uint32_t column_at(std::uint32_t offset) const;
    [[nodiscard]] std::uint32_t line_start(std::uint32_t line) const { return line_starts_[line - 1]; }
    [[nodiscard]] std::string_view line_text(std::uint32_t line) const;  // Without its newline.

private:
    std::string name_;
    std::string text_;
    std::vector<std::uint32_t> line_starts_;
    bool built_in_;
};

using Sources = std::vector<SourceFile>;

// A run of bytes in one of a set of Sources, or nowhere.
struct Span {
    static constexpr std::uint32_t no_file = 0xffffffff;

    std::uint32_t file = no_file;
    std::uint32_t offset = 0;
    std::uint32_t length = 0;

    [[nodiscard]] bool known() const { return file != no_file; }
    bool operator==(const Span&) const = default;
};

// Such as "sum.s:14".
std::string file_and_line(const Sources& sources, Span span);

}  // namespace damips
