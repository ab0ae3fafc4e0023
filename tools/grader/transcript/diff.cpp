#include "tools/grader/transcript/diff.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <dtl/dtl.hpp>
#include <vector>

#include "emulator/isa/text.hpp"
#include "tools/grader/transcript/notation.hpp"

namespace damips {
namespace {

constexpr std::size_t context_lines = 3;
constexpr std::size_t compared_lines = 200;
constexpr std::size_t shown_of_a_run = 12;  // Of consecutive missing, or extra, lines.
constexpr std::size_t most_rows = 40;
constexpr std::size_t shown_bytes = 100;  // Of a line.

using Lines = std::vector<std::string_view>;

// Some common lines, and then the lines that differ.
struct Block {
    Lines common;
    Lines missing;
    Lines extra;

    [[nodiscard]] bool differs() const { return !missing.empty() || !extra.empty(); }
};

std::size_t common_prefix(std::string_view a, std::string_view b) {
    return static_cast<std::size_t>(std::mismatch(a.begin(), a.end(), b.begin(), b.end()).first - a.begin());
}

std::size_t line_start(std::string_view text, std::size_t at) { return at == 0 ? 0 : text.rfind('\n', at - 1) + 1; }

std::size_t character_start(std::string_view text, std::size_t at) {
    for (int i = 0; i < 3 && at > 0 && at < text.size() && (text[at] & 0xc0) == 0x80; ++i) --at;
    return at;
}

Lines take_lines(std::string_view& text, std::size_t most) {
    Lines lines;
    while (!text.empty() && lines.size() < most) lines.push_back(notation::take_line(text));
    return lines;
}

std::vector<Block> diff_blocks(const Lines& expected, const Lines& actual) {
    dtl::Diff<std::string_view, Lines> diff(expected, actual);
    diff.compose();
    std::vector<Block> blocks(1);
    for (const auto& [line, edit] : diff.getSes().getSequence()) {
        if (edit.type == dtl::SES_COMMON && blocks.back().differs()) blocks.emplace_back();
        Block& block = blocks.back();
        Lines& changed = edit.type == dtl::SES_DELETE ? block.missing : block.extra;
        (edit.type == dtl::SES_COMMON ? block.common : changed).push_back(line);
    }
    return blocks;
}

class DiffWriter {
public:
    explicit DiffWriter(bool colour) : colour_(colour) {}

    [[nodiscard]] bool full() const { return rows_ >= most_rows; }
    std::string text() { return std::move(text_); }

    void gap() {
        if (!text_.ends_with(gap_row)) text_ += gap_row;
    }

    void block(const Block& block, bool first) {
        const std::size_t head = first ? 0 : context_lines;
        const std::size_t tail = block.differs() ? context_lines : 0;
        for (std::size_t i = 0; i < block.common.size(); ++i) {
            if (i < head || i + tail >= block.common.size()) {
                row(' ', block.common[i], 0);
            } else {
                gap();
            }
        }
        const bool paired = !block.missing.empty() && !block.extra.empty();
        const std::size_t column = paired ? common_prefix(block.missing[0], block.extra[0]) : 0;
        run('-', block.missing, column, false);
        run('+', block.extra, column, paired && first);
    }

private:
    static constexpr std::string_view gap_row = "      ...\n";

    void run(char sign, const Lines& lines, std::size_t column, bool caret) {
        for (std::size_t i = 0; i < lines.size(); ++i) {
            if (i == shown_of_a_run) return gap();
            const std::size_t indent = row(sign, lines[i], i == 0 ? column : 0);
            if (i == 0 && caret) text_ += std::string(indent, ' ') + "^\n";
        }
    }

    // Writes a line, clipped around one of its bytes, and returns the column in which that byte shows.
    std::size_t row(char sign, std::string_view line, std::size_t focus) {
        focus = character_start(line, focus);
        const bool clip_start = line.size() > shown_bytes && focus > shown_bytes / 2;
        const std::size_t from = clip_start ? character_start(line, focus - shown_bytes / 2) : 0;
        const std::size_t to = character_start(line, std::min(line.size(), from + shown_bytes));
        const std::string before = fmt::format("    {} {}\"{}", sign, clip_start ? "..." : "",
                                               notation::escape(line.substr(from, focus - from)));
        const std::string shown =
            before + notation::escape(line.substr(focus, to - focus)) + (to < line.size() ? "\"..." : "\"");
        text_ +=
            colour_ && sign != ' ' ? fmt::format("\x1b[{}m{}\x1b[0m\n", sign == '-' ? 32 : 31, shown) : shown + '\n';
        ++rows_;
        return count_characters(before);
    }

    bool colour_;
    std::string text_;
    std::size_t rows_ = 0;
};

}  // namespace

std::string render_diff(std::string_view expected, std::string_view actual, bool colour) {
    // One line more than is shown makes a gap appear where lines are left out.
    std::size_t start = line_start(expected, common_prefix(expected, actual));
    for (std::size_t i = 0; i <= context_lines && start > 0; ++i) start = line_start(expected, start - 1);
    expected.remove_prefix(start);
    actual.remove_prefix(start);
    const Lines expected_lines = take_lines(expected, compared_lines);
    const Lines actual_lines = take_lines(actual, compared_lines);
    std::vector<Block> blocks = diff_blocks(expected_lines, actual_lines);

    // Where the window cut a side short, its last difference may be only the cut.
    const bool cut = !expected.empty() || !actual.empty();
    if (cut && blocks.size() > 1) blocks.back() = {blocks.back().common, {}, {}};

    DiffWriter writer(colour);
    std::size_t shown = 0;
    for (; shown < blocks.size() && !writer.full(); ++shown) writer.block(blocks[shown], shown == 0);
    if (cut || shown < blocks.size()) writer.gap();
    return "    (- expected, + printed)\n" + writer.text();
}

}  // namespace damips
