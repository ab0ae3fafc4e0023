#include "tools/launch/display_settings.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "emulator/machine/devices/display_bus.hpp"
#include "emulator/machine/hardware.hpp"
#include "emulator/machine/machine.hpp"
#include "emulator/text/text.hpp"
#include "tools/assembler/syntax/statement.hpp"
#include "tools/launch/display_choice.hpp"
#include "tools/launch/display_guess.hpp"
#include "tools/launch/display_header.hpp"
#include "tools/launch/display_view.hpp"
#include "tools/launch/display_words.hpp"

namespace damips::display {
namespace {

constexpr const char* example = "for example, `# display: 512x256, cell 8x8, base 0x10008000`";

// A value stays text until it has won, so that an option can mend a bad comment. The first to be given wins.
struct Value {
    std::optional<std::string_view> text{};
    Span span{};

    void offer(std::string_view given, Span place) {
        if (!text) *this = {given, place};
    }
};

struct Comment {
    std::uint32_t file;
    std::string name;
    std::string_view value;
};

bool words_follow_size(std::string_view height_onward) {
    const std::size_t end = height_onward.find_first_not_of("0123456789 \t");
    if (end == std::string_view::npos || end == 0) return false;
    const std::string rest = lower_case(trim(height_onward.substr(end + 1)));
    return height_onward[end] != ',' || rest.starts_with("unit") || rest.find("base address") != std::string::npos;
}

class Finder {
public:
    explicit Finder(const Program& program) : program_(program) {}

    Choice find(const Overrides& overrides, const MemoryLimits& limits, bool may_guess) {
        if (!overrides.size.empty()) offer_pair(width_, height_, overrides.size, false);
        if (!overrides.cell.empty()) offer_pair(cell_width_, cell_height_, overrides.cell, true);
        if (!overrides.base.empty()) base_.offer(overrides.base, {});
        collect_comments();
        for_each_comment(&Finder::read_own_comment);
        // Options and our own comment have defaults, where a header may just have left something out.
        const bool shape_is_exact = width_.text || cell_width_.text;
        for_each_comment(&Finder::read_course_comment);
        if (!has_own_comment_) take_header(read_header(program_, lines_));
        found_.stated = width_.text || height_.text || cell_width_.text || cell_height_.text || base_.text;

        DisplaySettings& settings = found_.settings;
        resolve_side(width_, settings.width, "the display's width");
        resolve_side(height_, settings.height, "the display's height");
        resolve_side(cell_width_, settings.cell_width, "a cell's width");
        resolve_side(cell_height_, settings.cell_height, "a cell's height");
        resolve_base();
        if (found_.errors.empty() && may_guess && !has_own_comment_) guess_the_rest(limits, shape_is_exact);
        if (found_.errors.empty()) check_cells();
        if (found_.errors.empty() && found_.stated) check_memory(limits);
        return {std::move(found_), std::move(warnings_), draws_};
    }

private:
    void fail(Span span, Message message, Advice advice = example) {
        found_.errors.push_back(diagnose(span, text_at(program_.sources, span), std::move(message), std::move(advice)));
    }

    [[nodiscard]] Span place(std::string_view part) const {
        return file_ == Span::no_file ? Span{} : span_of(part, program_.sources, file_);
    }

    // Comments that have a line to themselves, cut at their first colon or equals sign.
    void collect_comments() {
        for (std::uint32_t file = 0; file < program_.sources.size(); ++file) {
            assembler::StatementReader reader(program_.sources[file].text(), file);
            for (assembler::Statement statement; reader.next_comment_line(statement);) {
                const std::string_view text = statement.remark();
                if (!trim(text).empty() && !program_.sources[file].built_in()) lines_.push_back({file, trim(text)});
                const std::size_t colon = text.find_first_of(":=");
                if (colon == std::string_view::npos) continue;
                std::string name = lower_case(text.substr(0, colon));
                std::erase_if(name, [](char c) { return !is_letter(c); });
                const std::string_view value = text.substr(colon + 1);
                comments_.push_back({file, std::move(name), trim(value.substr(0, value.find('#')))});
            }
        }
    }

    void for_each_comment(void (Finder::*read)(const std::string& name, std::string_view value)) {
        for (const Comment& comment : comments_) {
            file_ = comment.file;
            (this->*read)(comment.name, comment.value);
        }
    }

    void offer_pair(Value& across, Value& down, std::string_view text, bool may_be_square) {
        const std::size_t cross = text.find_first_of("xX");
        if (cross == std::string_view::npos && !may_be_square) {
            return fail(place(text), {"bad-display-size", "the display's size is {}, not WIDTHxHEIGHT", Quoted{text}});
        }
        const std::string_view first = trim(text.substr(0, cross));
        const std::string_view second = cross == std::string_view::npos ? first : trim(text.substr(cross + 1));
        across.offer(first, place(first));
        down.offer(second, place(second));
    }

    // settings = size { "," ( "cell" size | "base" ( address | label ) ) }
    // Anything that does not open with a size is prose, such as a note on a function named `display`.
    void read_own_comment(const std::string& name, std::string_view value) {
        if (name != "display") return;
        const std::size_t after = value.find_first_not_of("0123456789 ");
        if (after == 0 || after == std::string_view::npos || (value[after] != 'x' && value[after] != 'X')) return;
        // "Display: 512x256 pixels" is a header in ordinary words.
        if (words_follow_size(value.substr(after + 1))) return;
        has_own_comment_ = true;
        std::size_t comma = value.find(',');
        offer_pair(width_, height_, trim(value.substr(0, comma)), false);
        while (comma != std::string_view::npos) {
            value.remove_prefix(comma + 1);
            comma = value.find(',');
            std::string_view rest = value.substr(0, comma);
            const std::string_view word = take_word(rest);
            if (lower_case(word) == "cell") {
                offer_pair(cell_width_, cell_height_, rest, true);
            } else if (lower_case(word) == "base") {
                base_.offer(rest, place(rest));
            } else if (!word.empty()) {
                fail(place(word), {"unknown-display-setting", "{} is not a setting of the display", Quoted{word}});
            }
        }
    }

    // The names are the labels of MARS's Bitmap Display, and a remark often follows the value.
    void read_course_comment(const std::string& name, std::string_view value) {
        std::string_view word = take_word(value);
        word = word.substr(0, word.find_first_of("(,;.", 1));
        if (word.ends_with("px")) word.remove_suffix(2);
        const auto is = [&](const std::string& label) { return name == label || name == label + "inpixels"; };
        if (is("unitwidth")) cell_width_.offer(word, place(word));
        if (is("unitheight")) cell_height_.offer(word, place(word));
        if (is("displaywidth")) width_.offer(word, place(word));
        if (is("displayheight")) height_.offer(word, place(word));
        const bool short_form = name == "baseaddress" && width_.text && parse_number(word);
        if (name == "baseaddressfordisplay" || short_form) base_.offer(word, place(word));
    }

    void take_header(const Header& header) {
        file_ = header.file;
        const auto offer = [&](Value& value, std::string_view word) {
            if (!word.empty()) value.offer(word, place(word));
        };
        offer(width_, header.width);
        offer(height_, header.height);
        offer(cell_width_, header.cell_width);
        offer(cell_height_, header.cell_height);
        offer(base_, header.base);
        if (width_.text && height_.text && cell_width_.text && cell_height_.text && base_.text) return;
        for (const std::string_view line : header.unclear) {
            warnings_.push_back({.severity = Severity::Warning,
                                 .span = place(line),
                                 .message = {"unclear-display-setting",
                                             "this line seems to set up the display, but its value was not understood"},
                                 .help = example});
        }
    }

    void guess_the_rest(const MemoryLimits& limits, bool shape_is_exact) {
        DisplaySettings& settings = found_.settings;
        const bool has_shape = shape_is_exact || (width_.text && height_.text && cell_width_.text && cell_height_.text);
        if (has_shape && base_.text) return;
        const Guess guess = guess_bitmap(program_, limits, base_.text ? std::optional(settings.base) : std::nullopt);
        draws_ = guess.draws;
        DisplaySettings guessed = has_shape ? settings : shaped_like(guess);
        guessed.base = guess.base;
        constexpr Word device_bytes = 0x10000;
        if (guess.base == usual_bases.back() && guessed.bytes() > device_bytes && !found_.stated)
            guessed = {512, 256, 4, 4, guess.base};
        if (is_sound(guessed) && (guess.base != usual_bases.back() || guessed.bytes() <= device_bytes))
            settings = guessed;
        const std::string text = describe(settings);
        warnings_.push_back(
            {.severity = Severity::Warning,
             .message = {"display-assumed", "the source does not state {} display's settings; assuming {}",
                         found_.stated ? "all of the" : "the", text},
             .help = fmt::format("to state them, add a comment such as `# display: {}`", text)});
    }

    // Keeps each side that is stated. Cells are square unless they are said not to be.
    [[nodiscard]] DisplaySettings shaped_like(const Guess& guess) const {
        constexpr Word usual_side = 512;
        constexpr Word largest_cell = 32;
        DisplaySettings settings = found_.settings;
        Word cell = cell_width_.text ? settings.cell_width : settings.cell_height;
        if (!cell_width_.text && !cell_height_.text && guess.columns != 0) {
            cell = width_.text ? settings.width / guess.columns : usual_side / std::max(guess.columns, guess.rows);
            cell = std::clamp<Word>(cell, 1, largest_cell);
        }
        if (!cell_width_.text) settings.cell_width = cell;
        if (!cell_height_.text) settings.cell_height = cell;
        if (!width_.text && guess.columns != 0) settings.width = guess.columns * settings.cell_width;
        if (!height_.text && guess.columns != 0) settings.height = guess.rows * settings.cell_height;
        return settings;
    }

    void resolve_side(const Value& value, Word& side, std::string_view what) {
        if (!value.text) return;
        side = parse_number(*value.text).value_or(0);
        if (side >= 1 && side <= longest_side) return;
        fail(value.span, {"bad-display-side", "{} is {}, not a number of pixels from 1 to {}", what,
                          Quoted{*value.text}, longest_side});
    }

    void resolve_base() {
        if (!base_.text) return;
        const std::optional<Address> base = base_named(program_, *base_.text);
        if (!base) {
            Speller speller(*base_.text);
            for (const Symbol& symbol : program_.symbols) speller.offer(symbol.name);
            fail(base_.span,
                 {"bad-display-base", "the display's base is {}, which is neither an address nor a label",
                  Quoted{*base_.text}},
                 speller.best().empty() ? Advice(example) : respell(*base_.text, speller.best()));
        } else if (*base % sizeof(Word) != 0) {
            fail(base_.span, {"unaligned-display-base", "the display's base, 0x{:08x}, is not a multiple of 4", *base},
                 "a label needs `.align 2` before it");
        } else {
            found_.settings.base = *base;
        }
    }

    void check_cells() {
        const DisplaySettings& settings = found_.settings;
        if (settings.width % settings.cell_width == 0 && settings.height % settings.cell_height == 0) return;
        fail(settings.width % settings.cell_width != 0 ? cell_width_.span : cell_height_.span,
             {"uneven-display-cells", "a display of {}x{} pixels does not divide into cells of {}x{}", settings.width,
              settings.height, settings.cell_width, settings.cell_height});
    }

    void check_memory(const MemoryLimits& limits) {
        const DisplaySettings& settings = found_.settings;
        const Machine machine(program_, {}, {.memory_limits = limits, .display = settings});
        const Memory& memory = machine.hardware().memory;
        const std::optional<Area> area = memory.area_of(settings.base);
        if (area && !holds_code(*area) && !bitmap_of(machine.hardware()).cells.empty()) return;
        fail(base_.span,
             {"bitmap-does-not-fit", "a bitmap of {} bytes does not fit in data memory at 0x{:08x}", settings.bytes(),
              settings.base},
             area == Area::Devices
                 ? Advice("the device range has 65536 bytes; use larger cells or another base")
                 : Advice("the usual bases are 0x10000000, 0x10008000, 0x10010000 and 0x10040000", Limit::Data));
    }

    const Program& program_;
    std::vector<Comment> comments_;
    std::uint32_t file_ = Span::no_file;
    Value width_;
    Value height_;
    Value cell_width_;
    Value cell_height_;
    Value base_;
    FoundSettings found_;
    std::vector<CommentLine> lines_;
    std::vector<Diagnostic> warnings_;
    bool has_own_comment_ = false;
    bool draws_ = false;
};

}  // namespace

FoundSettings find_settings(const Program& program, const Overrides& overrides, const MemoryLimits& limits) {
    return Finder(program).find(overrides, limits, false).found;
}

Choice choose_settings(const Program& program, const Overrides& overrides, const MemoryLimits& limits) {
    return Finder(program).find(overrides, limits, true);
}

void offer_display(PreparedProgram& prepared, bool insists) {
    RunSettings& settings = prepared.settings;
    if (settings.machine.lab == Lab::Shown) return;
    const Choice choice = choose_settings(prepared.program, settings.display, settings.machine.memory_limits);
    if (!choice.found.errors.empty()) {
        if (insists) settings.machine.display = DisplaySettings{};
    } else if (insists || choice.found.stated || choice.draws) {
        settings.machine.display = choice.found.settings;
        prepared.diagnostics.insert(prepared.diagnostics.end(), choice.warnings.begin(), choice.warnings.end());
    }
}

}  // namespace damips::display
