// Finds the submissions that share the most code, whatever their labels, registers, comments and layout.
#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <string_view>
#include <vector>

namespace damips::grading {

// The hashes of a sample of a source's runs of statements, sorted. It is small, so a whole class's fit in memory.
using Fingerprint = std::vector<std::uint32_t>;

// The text need not assemble.
Fingerprint fingerprint_of(std::string_view source);

struct SimilarPair {
    std::size_t first;  // Indexes into the class, with first < second.
    std::size_t second;
    double similarity;  // From 0 to 1: how much of their own code they share.
};

// The most similar first. Code that is in `given`, or that much of the class has, does not count. The cost grows in
// step with the class.
std::vector<SimilarPair> most_similar(std::span<const Fingerprint> submissions, const Fingerprint& given,
                                      std::size_t most);

// Lines that correspond in two sources, counted from 1, ends included.
struct Passage {
    std::uint32_t first_from;
    std::uint32_t first_to;
    std::uint32_t second_from;
    std::uint32_t second_to;
};

// In the order of the first source, leaving out what is in the `given` source.
std::vector<Passage> shared_passages(std::string_view first, std::string_view second, std::string_view given);

}  // namespace damips::grading
