// What a results folder keeps, so that one student can be marked again and every report be made afresh.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "tools/grader/reports/class_results.hpp"

namespace damips::grading {

constexpr std::string_view marks_file = "marks.dat";
constexpr std::string_view worksheet_file = "worksheet.csv";
constexpr std::string_view hand_marks_file = "hand-marks-used.csv";

struct NamedPair {
    std::string first;
    std::string second;
    double similarity = 0;
};

struct KeptResults {
    ClassResults results;  // As the tests marked them: no hand marks, no penalties and no absent students.
    std::string sheet{};   // As the site exported it.
    std::string column{};
    std::size_t most_pairs = 0;
    // The pairs of results that did not keep everyone's sources, and so cannot be found again.
    std::optional<std::vector<NamedPair>> inherited_pairs{};
};

// The bytes of marks_file. The sources have a file of their own.
std::string kept_bytes(const KeptResults& kept);

// Nothing if they are damaged, or of another version.
std::optional<KeptResults> parse_kept_bytes(std::string_view bytes);

}  // namespace damips::grading
