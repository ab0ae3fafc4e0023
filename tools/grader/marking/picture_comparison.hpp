// Compares a frame with the picture that is expected, on a grid that is fine enough for both.
#pragma once

#include <string>
#include <vector>

#include "tools/grader/assignment/marks.hpp"
#include "tools/grader/assignment/screen_test.hpp"

namespace damips::grading {

class PictureComparison {
public:
    // The cells of both must outlive it.
    PictureComparison(const display::Image& expected, const Bitmap& actual, const PictureTolerance& tolerance);

    [[nodiscard]] bool passed() const;
    [[nodiscard]] std::optional<Address> first_wrong_address() const;

    // How they differ, in lines of words and then in letters that stand for colours.
    [[nodiscard]] std::string describe() const;

    // Expected, actual and, if they have one shape, their difference. Nothing for a pass.
    [[nodiscard]] std::vector<Picture> pictures() const;

private:
    struct Cell {
        Word x = 0;
        Word y = 0;
    };

    [[nodiscard]] Word colour(const Bitmap& bitmap, Word x, Word y) const;
    [[nodiscard]] bool differs(Word x, Word y) const;
    [[nodiscard]] std::uint64_t allowed() const;
    [[nodiscard]] std::string as_letters() const;
    [[nodiscard]] std::string advice() const;
    [[nodiscard]] Picture difference() const;

    Bitmap expected_;
    Bitmap actual_;
    PictureTolerance tolerance_;
    bool same_shape_ = false;
    Word columns_ = 0;  // Of the grid.
    Word rows_ = 0;
    std::uint64_t wrong_ = 0;
    Cell first_;  // That is wrong.
    Cell low_;    // The corners of a box around all that are.
    Cell high_;
};

}  // namespace damips::grading
