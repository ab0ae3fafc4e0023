// From a marked class to all the files of its results.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "tools/grader/assignment/assignment.hpp"
#include "tools/grader/reports/hand_marks.hpp"
#include "tools/grader/reports/reports.hpp"
#include "tools/grader/reports/worksheet.hpp"
#include "tools/grader/submissions/kept_marks.hpp"

namespace damips::grading {

struct Published {
    struct File {
        std::string_view path;  // A folder's ends in "/".
        std::string_view summary;
    };

    std::string summary;  // For the teacher, in lines that are safe to print.
    std::vector<File> files;
};

// `kept.results` gains the absent students, the hand marks and the penalties.
Published publish(const Assignment& assignment, KeptResults& kept, const Absentees& absentees,
                  const HandMarks& hand_marks, const WriteFile& write);

}  // namespace damips::grading
