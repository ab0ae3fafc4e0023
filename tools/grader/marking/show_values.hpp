// A test's values as feedback shows them. Long blocks are cut short.
#pragma once

#include <span>
#include <string>

#include "tools/grader/assignment/calls.hpp"

namespace damips::grading {

double real_of(std::uint64_t bits, ValueType type);

// What a pointer points to is in braces.
std::string show(const Value& value, ValueType type);

// A list is such as "1 -> 2 -> null", and a tree "5(3, 8(null, 9))".
std::string show(const Block& block);

// Such as "`a`, `b` and others".
std::string show_names(std::span<const std::string> names, std::size_t most);

// A line for each block.
std::string describe(const CallState& state);

}  // namespace damips::grading
