#include "tools/grader/transcript/diff.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <bitset>
#include <dtl/dtl.hpp>
#include <vector>

#include "emulator/text/text.hpp"
#include "tools/grader/transcript/notation.hpp"

namespace damips {
namespace {

constexpr std::size_t context_lines = 3;
constexpr std::size_t excerpt_lines = 10;  // On each side.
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

std::size_t lines_back(std::string_view text, std::size_t at, std::size_t count) {
    for (at = line_start(text, at); count > 0 && at > 0; --count) at = line_start(text, at - 1);
    return at;
}

std::string_view unindented(std::string_view line) {
    return line.substr(std::min(line.find_first_not_of(notation::blanks), line.size()));
}

// The share of their pairs of neighbouring bytes that two lines have in common.
double likeness(std::string_view a, std::string_view b) {
    const auto pairs = [](std::string_view line) {
        std::bitset<4096> set;
        for (std::size_t i = 1; i < line.size(); ++i) set.set(((line[i - 1] & 0x7fU) * 67 + (line[i] & 0x7fU)) % 4096);
        return set;
    };
    const auto first = pairs(unindented(a));
    const auto second = pairs(unindented(b));
    return static_cast<double>((first & second).count()) / static_cast<double>((first | second).count() + 1);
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

    void context(const Lines& lines) {
        for (const std::string_view line : lines) row(' ', line, 0);
    }

    void marked(std::string_view expected, std::string_view printed, std::size_t column) {
        if (!expected.empty()) row('-', expected, std::min(column, expected.size()));
        if (!printed.empty()) run('+', {printed}, column, true);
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
    const std::size_t start = lines_back(expected, common_prefix(expected, actual), context_lines + 1);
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

std::string render_excerpt(std::string_view expected, std::string_view actual, std::size_t offset, bool colour) {
    const std::size_t start = lines_back(actual, offset, excerpt_lines);
    const std::size_t line = line_start(actual, offset);
    std::string_view before = actual.substr(start, line - start);
    std::string_view after = actual.substr(line);
    DiffWriter writer(colour);
    if (start > 0) writer.gap();
    writer.context(take_lines(before, excerpt_lines));
    writer.marked(expected, notation::take_line(after), offset - line);
    writer.context(take_lines(after, excerpt_lines));
    if (!after.empty()) writer.gap();
    const std::string_view key = expected.empty() ? "+ printed" : "- expected, + the closest line printed";
    return fmt::format("    ({})\n{}", actual.empty() ? "nothing was printed" : key, writer.text());
}

std::string render_printed(std::string_view actual) {
    if (actual.empty()) return "    (nothing was printed)\n";
    DiffWriter writer(false);
    writer.context(take_lines(actual, 2 * excerpt_lines));
    if (!actual.empty()) writer.gap();
    return "    (only this was printed)\n" + writer.text();
}

std::size_t closest_place(std::string_view expected, std::string_view actual, std::size_t offset) {
    std::string_view own = actual.substr(line_start(actual, offset));
    double best = likeness(expected, notation::take_line(own));
    std::string_view rest = actual.substr(lines_back(actual, offset, compared_lines));
    for (const std::string_view line : take_lines(rest, 2 * compared_lines)) {
        const double score = likeness(expected, line);
        if (score <= best) continue;
        best = score;
        const std::string_view words = unindented(line.substr(0, line.find('\n')));
        offset = static_cast<std::size_t>(words.data() - actual.data()) + common_prefix(words, unindented(expected));
    }
    return offset;
}

}  // namespace damips
