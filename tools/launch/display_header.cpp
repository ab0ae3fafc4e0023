// MARS's cells are at most 32 pixels and its sides at least 64, so a number's size says which of the two it is.
#include "tools/launch/display_header.hpp"

#include <algorithm>
#include <bit>
#include <span>

#include "emulator/text/text.hpp"
#include "tools/launch/display_settings.hpp"
#include "tools/launch/display_view.hpp"
#include "tools/launch/display_words.hpp"

namespace damips::display {
namespace {

using Words = std::vector<std::string_view>;

bool is_numeral(char c) { return c >= '0' && c <= '9'; }

// "16x16px" is four words, and "0x10008000" and "$gp" are one each.
Words words_in(std::string_view text) {
    const auto in_name = [](char c) { return is_letter(c) || c == '$' || c == '_'; };
    Words words;
    for (std::size_t at = 0; at < text.size();) {
        std::size_t end = at;
        const auto take = [&](auto belongs) {
            while (end < text.size() && belongs(text[end])) ++end;
        };
        if (text.substr(at, 2) == "0x" || text.substr(at, 2) == "0X" || text[at] == '$') {
            take([&](char c) { return in_name(c) || is_numeral(c); });
        } else if (is_numeral(text[at])) {
            take(is_numeral);
        } else {
            take(in_name);
        }
        if (end > at) words.push_back(text.substr(at, end - at));
        at = std::max(end, at + 1);
    }
    return words;
}

bool is_one_of(std::string_view word, std::initializer_list<std::string_view> choices) {
    return std::find(choices.begin(), choices.end(), lower_case(word)) != choices.end();
}

bool has_one_of(const Words& words, std::initializer_list<std::string_view> choices) {
    return std::any_of(words.begin(), words.end(), [&](std::string_view word) { return is_one_of(word, choices); });
}

bool is_cell(std::string_view word) {
    const Word value = parse_number(word).value_or(0);
    return value <= 32 && std::popcount(value) == 1;
}

bool is_side(std::string_view word) {
    const Word value = parse_number(word).value_or(0);
    return value >= 64 && value <= longest_side && value % 32 == 0;
}

void keep_first(std::string_view& value, std::string_view word) {
    if (value.empty()) value = word;
}

// The number before "x 256" or "by 256" is a width, and the one after it a height.
bool starts_pair(const Words& words, std::size_t at) {
    if (at + 1 >= words.size() || !is_numeral(words[at][0])) return false;
    const std::size_t cross = is_one_of(words[at + 1], {"px"}) ? at + 2 : at + 1;
    return cross + 1 < words.size() && is_one_of(words[cross], {"x", "by", "xpx"}) && is_numeral(words[cross + 1][0]);
}

// "Pixel size" is a cell's, but "a 256x256 pixel grid" says nothing of cells.
bool names_cells(const Words& words) {
    const auto pixel_size = [](std::string_view word, std::string_view next) {
        return is_one_of(word, {"pixel"}) &&
               is_one_of(next, {"size", "dim", "dimension", "dimensions", "width", "height"});
    };
    return has_one_of(words, {"unit", "units", "cell", "cells", "unidade", "unidad"}) ||
           std::adjacent_find(words.begin(), words.end(), pixel_size) != words.end();
}

// Returns whether the line gave a value.
bool read_sizes(const Words& words, bool of_cells, Header& header) {
    bool understood = false;
    const auto give = [&](std::string_view word, bool across) {
        const bool cell = of_cells && is_cell(word);
        if (cell) keep_first(across ? header.cell_width : header.cell_height, word);
        if (is_side(word)) keep_first(across ? header.width : header.height, word);
        understood = understood || cell || is_side(word);
    };
    const bool square = has_one_of(words, {"size", "dim", "dimension", "dimensions"});
    bool across = false;
    bool down = false;
    for (std::size_t at = 0; at < words.size(); ++at) {
        const std::string_view word = words[at];
        const std::string_view next = at + 1 < words.size() ? words[at + 1] : "";
        across = across || is_one_of(word, {"width", "w", "largura", "ancho"});
        down = down || is_one_of(word, {"height", "h", "altura", "alto"});
        if (!is_numeral(word[0])) continue;
        if (starts_pair(words, at)) {
            at += is_one_of(next, {"px"}) ? 3 : 2;
            give(word, true);
            give(words[at], false);
        } else if (is_one_of(next, {"wide", "high", "tall"})) {
            give(word, is_one_of(next, {"wide"}));
        } else if (across || down) {
            if (across) give(word, true);
            if (down) give(word, false);
        } else if (square && at > 0) {
            give(word, true);
            give(word, false);
        }
        across = down = false;
    }
    return understood;
}

// One of MARS's bases may stand anywhere in the line, and a label or another address at its end.
bool read_base(const Program& program, const Words& words, Header& header) {
    const auto is_usual = [&](std::string_view word) {
        const Address base = base_named(program, word).value_or(0);
        return std::find(usual_bases.begin(), usual_bases.end(), base) != usual_bases.end();
    };
    auto found = std::find_if(words.begin(), words.end(),
                              [&](std::string_view word) { return is_numeral(word[0]) && is_usual(word); });
    if (found == words.end()) found = std::find_if(words.begin(), words.end(), is_usual);
    if (found == words.end()) {
        const Address last = base_named(program, words.back()).value_or(0);
        if (last < usual_bases.front() || last % sizeof(Word) != 0) return false;
        --found;
    }
    keep_first(header.base, *found);
    return true;
}

int values_in(const Header& header) {
    const auto values = {header.width, header.height, header.cell_width, header.cell_height, header.base};
    return static_cast<int>(std::count_if(values.begin(), values.end(), [](auto value) { return !value.empty(); }));
}

Header read_block(const Program& program, std::span<const CommentLine> block) {
    Header header{.file = block.front().file};
    bool names_bitmap = false;
    bool names_display = false;
    for (const CommentLine& line : block) {
        const Words words = words_in(line.text);
        names_bitmap = names_bitmap || has_one_of(words, {"bitmap"});
        names_display = names_display || has_one_of(words, {"display", "screen", "resolution"});
        const bool of_cells = names_cells(words);
        const bool of_base = has_one_of(words, {"base"}) ||
                             (has_one_of(words, {"address"}) && has_one_of(words, {"display", "bitmap", "screen"}));
        const bool sized = read_sizes(words, of_cells, header);
        const bool based = of_base && read_base(program, words, header);
        const bool of_size = has_one_of(words, {"width", "height"}) && (of_cells || has_one_of(words, {"display"}));
        if ((of_base && !based && header.base.empty()) || (of_size && !sized)) header.unclear.push_back(line.text);
    }
    if (!header.base.empty()) {
        std::erase_if(header.unclear, [](std::string_view line) { return has_one_of(words_in(line), {"base"}); });
    }
    // Comments on arrays and sprites have widths and base addresses too.
    const int needed = names_bitmap ? 1 : names_display ? 3 : 4;
    const bool has_side = !header.width.empty() || !header.height.empty();
    return values_in(header) >= needed && (has_side || !header.base.empty() || names_display) ? header : Header{};
}

// Only blank lines and rules of # lie between the lines of a block.
bool follows(const Program& program, const CommentLine& before, const CommentLine& line) {
    if (before.file != line.file) return false;
    const Span first = span_of(before.text, program.sources, before.file);
    const std::size_t from = first.offset + before.text.size();
    const std::size_t to = span_of(line.text, program.sources, line.file).offset;
    const std::string_view text = program.sources[line.file].text();
    return text.substr(from, to - from).find_first_not_of(" \t\r\n#") == std::string_view::npos;
}

}  // namespace

std::optional<Address> base_named(const Program& program, std::string_view word) {
    if (const Symbol* label = program.find_symbol(word)) return label->address;
    if (is_one_of(word, {"global"})) return usual_bases[0];
    if (is_one_of(word, {"$gp", "gp", "($gp)"})) return usual_bases[1];
    if (is_one_of(word, {"static"})) return usual_bases[2];
    if (is_one_of(word, {"heap"})) return usual_bases[3];
    return parse_number(word);
}

Header read_header(const Program& program, const std::vector<CommentLine>& comments) {
    Header best;
    for (std::size_t first = 0, end = 0; first < comments.size(); first = end) {
        for (++end; end < comments.size() && follows(program, comments[end - 1], comments[end]);) ++end;
        Header header = read_block(program, {&comments[first], end - first});
        if (values_in(header) > values_in(best)) best = std::move(header);
    }
    return best;
}

}  // namespace damips::display
