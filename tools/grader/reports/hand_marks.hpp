// The teacher's sheet of hand marks, comments and extensions. docs/hand-marks.md gives its columns.
#pragma once

#include <cstdint>
#include <limits>
#include <map>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "emulator/text/diagnostic.hpp"
#include "tools/grader/assignment/marks.hpp"

namespace damips::grading {

constexpr std::uint64_t endless_extension = std::numeric_limits<std::uint64_t>::max();

// One row.
struct HandMark {
    std::optional<std::size_t> item{};  // Its place in the scheme. Without one, the points are added to the total.
    std::optional<double> points{};
    std::string comment{};
    std::optional<std::uint64_t> extension{};  // In seconds.
    std::optional<std::uint64_t> delay{};      // How late the work was, in place of what the site says.
};

struct HandMarks {
    std::map<std::string, std::vector<HandMark>> by_submission{};
    Sources sources{};
    std::vector<Diagnostic> diagnostics{};
};

// `stranger` is how grave it is that a row names nobody in the class. Such a row is kept under the name as written.
HandMarks read_hand_marks(const std::string& path, const std::string& bytes, const Scheme& scheme,
                          std::span<const Identity> students, Severity stranger = Severity::Error);

// A plain file that read_hand_marks() reads as the same.
std::string write_hand_marks(const HandMarks& marks, const Scheme& scheme);

}  // namespace damips::grading
