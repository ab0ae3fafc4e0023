#include "tools/grader/marking/picture_comparison.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <map>
#include <numeric>

namespace damips::grading {
namespace {

constexpr Word colour_bits = 0xffffff;

// Every failure of a class keeps its pictures in memory, so they are small.
constexpr Word usual_side = 128;
constexpr Word longest_side = 512;
constexpr std::size_t largest_png = 16U << 10;

Word cell_of(const Bitmap& bitmap, Word x, Word y) {
    const std::size_t index = std::size_t{y} * bitmap.settings.columns() + x;
    return index < bitmap.cells.size() ? bitmap.cells[index] & colour_bits : 0;
}

// A picture may be the frame at another scale, or have one pixel for each cell.
bool have_one_shape(const DisplaySettings& picture, const DisplaySettings& frame) {
    if (picture.width % frame.columns() != 0 || picture.height % frame.rows() != 0) return false;
    return picture.width * frame.height == picture.height * frame.width ||
           (picture.width == frame.columns() && picture.height == frame.rows());
}

// `colour(x, y, step)` stands for the square of `step` cells a side that starts there.
template <class Colour>
std::string small_png(Word columns, Word rows, const Colour& colour) {
    for (Word step = (std::max(columns, rows) + longest_side - 1) / longest_side;; step *= 2) {
        const Word width = (columns + step - 1) / step;
        const Word height = (rows + step - 1) / step;
        const Word zoom = std::max(1U, usual_side / std::max(columns, rows));
        display::Image image{{width * zoom, height * zoom, zoom, zoom}};
        for (Word y = 0; y < rows; y += step) {
            for (Word x = 0; x < columns; x += step) image.cells.push_back(colour(x, y, step));
        }
        std::string png = display::encode_png(image.bitmap());
        if (png.size() <= largest_png) return png;
    }
}

// Letters for colours, in the order in which they are met.
class Legend {
public:
    char letter_of(Word colour) {
        const auto index =
            static_cast<std::size_t>(std::find(colours_.begin(), colours_.end(), colour) - colours_.begin());
        if (index >= letters.size()) return '?';
        if (index == colours_.size()) colours_.push_back(colour);
        return letters[index];
    }

    [[nodiscard]] std::string text() const {
        constexpr std::size_t per_line = 5;
        std::string lines;
        for (std::size_t i = 0; i < colours_.size(); ++i)
            lines += fmt::format("{}{} 0x{:06x}",
                                 i % per_line != 0 ? "   "
                                 : i == 0          ? "    "
                                                   : "\n    ",
                                 letters[i], colours_[i]);
        return lines + (colours_.size() == letters.size() ? "   ? others\n" : "\n");
    }

private:
    static constexpr std::string_view letters = ".#o+=%@abcdefg";
    std::vector<Word> colours_;
};

}  // namespace

PictureComparison::PictureComparison(const display::Image& expected, const Bitmap& actual,
                                     const PictureTolerance& tolerance)
    : expected_(expected.bitmap()),
      actual_(actual),
      tolerance_(tolerance),
      same_shape_(have_one_shape(expected.settings, actual.settings)) {
    if (!same_shape_) return;
    columns_ = std::lcm(expected_.settings.columns(), actual_.settings.columns());
    rows_ = std::lcm(expected_.settings.rows(), actual_.settings.rows());
    for (Word y = 0; y < rows_; ++y) {
        for (Word x = 0; x < columns_; ++x) {
            if (!differs(x, y)) continue;
            if (wrong_++ == 0) first_ = low_ = high_ = {x, y};
            low_.x = std::min(low_.x, x);
            high_ = {std::max(high_.x, x), y};
        }
    }
}

Word PictureComparison::colour(const Bitmap& bitmap, Word x, Word y) const {
    return cell_of(bitmap, x * bitmap.settings.columns() / columns_, y * bitmap.settings.rows() / rows_);
}

bool PictureComparison::differs(Word x, Word y) const {
    const Word wanted = colour(expected_, x, y);
    const Word found = colour(actual_, x, y);
    const auto is_off = [&](int shift) {
        const Word a = wanted >> shift & 0xff;
        const Word b = found >> shift & 0xff;
        return std::max(a, b) - std::min(a, b) > tolerance_.colour;
    };
    return wanted != found && (is_off(16) || is_off(8) || is_off(0));
}

// A count of cells never covers half of the picture, or a display of a few huge cells would always pass.
std::uint64_t PictureComparison::allowed() const {
    const std::uint64_t cells = std::uint64_t{columns_} * rows_;
    const auto share = static_cast<std::uint64_t>(tolerance_.share * static_cast<double>(cells) + 1e-6);
    return std::max(std::min(tolerance_.cells, (cells - 1) / 2), share);
}

bool PictureComparison::passed() const { return same_shape_ && wrong_ <= allowed(); }

std::optional<Address> PictureComparison::first_wrong_address() const {
    if (wrong_ == 0) return std::nullopt;
    const DisplaySettings& display = actual_.settings;
    const Word row = first_.y * display.rows() / rows_;
    return display.base + 4 * (row * display.columns() + first_.x * display.columns() / columns_);
}

std::string PictureComparison::describe() const {
    const DisplaySettings& display = actual_.settings;
    if (!same_shape_) {
        return fmt::format("the display is {}x{} pixels in cells of {}x{}, but the picture should be {}x{}\n{}",
                           display.width, display.height, display.cell_width, display.cell_height,
                           expected_.settings.width, expected_.settings.height,
                           "help: state the display's size, cell and base in a comment at the top of the source\n");
    }
    std::string text = fmt::format("the picture differs in {} of its {}x{} cells{}\n", wrong_, columns_, rows_,
                                   allowed() != 0 ? fmt::format(", and only {} may", allowed()) : "");
    if (wrong_ > 1)
        text += fmt::format("they lie in columns {} to {} and rows {} to {}\n", low_.x, high_.x, low_.y, high_.y);
    text += fmt::format("column {} of row {} (address 0x{:08x}) is 0x{:06x}, but should be 0x{:06x}\n", first_.x,
                        first_.y, first_wrong_address().value_or(0), colour(actual_, first_.x, first_.y),
                        colour(expected_, first_.x, first_.y));
    return text + as_letters() + advice();
}

std::string PictureComparison::as_letters() const {
    constexpr Word most_columns = 22;
    constexpr Word most_rows = 12;
    const Word width = std::min(columns_, most_columns);
    const Word height = std::min(rows_, most_rows);
    const Word middle = high_.x - low_.x < width ? (low_.x + high_.x + 1) / 2 : first_.x;
    const Word left = std::min(middle - std::min(middle, width / 2), columns_ - width);
    const Word top = std::min(first_.y - std::min(first_.y, 2U), rows_ - height);
    const Word pane = std::max(width, 8U);
    std::string text = fmt::format("columns {} to {} of rows {} to {}:\n    {:<{}}  {:<{}}  difference\n", left,
                                   left + width - 1, top, top + height - 1, "expected", pane, "actual", pane);
    // The dot goes to the commonest colour, so that the drawing stands out from its background.
    std::map<Word, int> counts;
    for (Word cell = 0; cell < width * height; ++cell)
        ++counts[colour(expected_, left + cell % width, top + cell / width)];
    Legend legend;
    legend.letter_of(
        std::max_element(counts.begin(), counts.end(), [](auto a, auto b) { return a.second < b.second; })->first);
    for (Word y = top; y < top + height; ++y) {
        std::string wanted;
        std::string found;
        std::string marks;
        for (Word x = left; x < left + width; ++x) {
            wanted += legend.letter_of(colour(expected_, x, y));
            found += legend.letter_of(colour(actual_, x, y));
            marks += differs(x, y) ? 'X' : '.';
        }
        text += fmt::format("    {:<{}}  {:<{}}  {}\n", wanted, pane, found, pane, marks);
    }
    return text + legend.text();
}

std::string PictureComparison::advice() const {
    const DisplaySettings& display = actual_.settings;
    if (std::all_of(actual_.cells.begin(), actual_.cells.end(), [](Word cell) { return (cell & colour_bits) == 0; }))
        return fmt::format("help: nothing was drawn on the display, which starts at 0x{:08x}\n", display.base);
    if (columns_ == display.columns() && rows_ == display.rows()) return "";
    return fmt::format("help: the display has only {}x{} cells, which is too few for this picture\n", display.columns(),
                       display.rows());
}

// Red where they differ, over a pale copy of the expected picture.
Picture PictureComparison::difference() const {
    const auto mark = [&](Word left, Word top, Word step) -> Word {
        for (Word y = top; y < std::min(top + step, rows_); ++y) {
            for (Word x = left; x < std::min(left + step, columns_); ++x) {
                if (differs(x, y)) return 0xd00000;
            }
        }
        const Word rgb = colour(expected_, left, top);
        const Word brightness = (3 * (rgb >> 16) + 6 * (rgb >> 8 & 0xff) + (rgb & 0xff)) / 10;
        return (192 + brightness / 4) * 0x010101;
    };
    return {"difference", small_png(columns_, rows_, mark)};
}

std::vector<Picture> PictureComparison::pictures() const {
    if (passed()) return {};
    const auto png_of = [&](const Bitmap& bitmap) {
        if (same_shape_) return small_png(columns_, rows_, [&](Word x, Word y, Word) { return colour(bitmap, x, y); });
        const DisplaySettings& own = bitmap.settings;
        return small_png(own.width, own.height, [&](Word x, Word y, Word) {
            return cell_of(bitmap, x / own.cell_width, y / own.cell_height);
        });
    };
    std::vector<Picture> all{{"expected", png_of(expected_)}, {"actual", png_of(actual_)}};
    if (same_shape_) all.push_back(difference());
    return all;
}

}  // namespace damips::grading
