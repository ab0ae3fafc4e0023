// A source as the shapes of its instructions: what is left when names, comments, data and layout are taken away.
// It reads any text, since copied work need not assemble.
#pragma once

#include <cstddef>
#include <cstdint>
#include <string_view>
#include <vector>

namespace damips::grading {

struct Shape {
    std::uint32_t hash;
    std::uint32_t line;
};

std::vector<Shape> shapes_of(std::string_view source);

// Shorter runs are idioms that everyone writes.
constexpr std::size_t run_length = 6;

// The hash of the run that starts at each shape.
std::vector<std::uint32_t> runs_in(const std::vector<Shape>& shapes);

}  // namespace damips::grading
