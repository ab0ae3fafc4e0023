#include "tools/grader/reports/page_parts.hpp"

#include "asm/bundled.hpp"
#include "emulator/text/base64.hpp"
#include "tools/grader/reports/reports.hpp"

namespace damips::grading::reports {

std::string_view page_file(std::string_view name) {
    return bundled_file("tools/grader/reports/page/" + std::string(name)).value();
}

std::string picture_address(const Picture& picture) { return "data:image/png;base64," + to_base64(picture.png); }

std::string_view tone_of(const Item& item, const ItemMark& mark) {
    if (mark.passed) return "good";
    return item.bonus || mark.unmarked || mark.score > 0 ? "warn" : "bad";
}

std::string signed_points(const Adjustment& adjustment) {
    return adjustment.points == 0 ? "" : signed_text(adjustment.points);
}

}  // namespace damips::grading::reports
