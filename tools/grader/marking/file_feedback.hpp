// What a student is told about the files that a test gives and expects.
#pragma once

#include <span>
#include <string>

#include "tools/grader/assignment/details.hpp"
#include "tools/launch/memory_files.hpp"

namespace damips::grading {

// Lines on each expected file that is missing or differs. Empty if all are right.
std::string wrong_files(std::span<const ExpectedFile> expected, const MemoryFiles& actual);

// A note on the first file that the program tried to open and did not find, if there is one.
std::string failed_open(const Folder& given, const MemoryFiles& actual, Dialect dialect);

}  // namespace damips::grading
