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
    double similarity;     // From 0 to 1: how much of their own code they share.
    std::size_t ring = 0;  // Three or more submissions that close pairs link are a ring. Rings are numbered from 1.
};

// The pairs that were found and not kept.
struct LeftOut {
    std::size_t pairs = 0;
    double highest = 0;            // Of those pairs.
    std::size_t within_rings = 0;  // Further pairs, of large rings that were kept with all their members.
};

struct SimilarPairs {
    std::vector<SimilarPair> pairs;  // The most similar first.
    LeftOut left_out;
};

constexpr double least_similarity = 0.2;

// Takes out the code that does not count: what is in `given`, and what much of the class has.
void keep_own_code(std::span<Fingerprint> submissions, const Fingerprint& given);

Fingerprint shared_code(const Fingerprint& first, const Fingerprint& second);

// A ring counts as one towards `most`, so that it cannot crowd out other pairs. The cost grows in step with the class.
SimilarPairs most_similar(std::span<const Fingerprint> own_code, std::size_t most);

// The lines of two instructions that correspond, counted from 1.
struct LinePair {
    std::uint32_t first;
    std::uint32_t second;
};

// Instructions that follow one another in both sources.
using Passage = std::vector<LinePair>;

// Where the two sources have the `counted` code, in the order of the first. No instruction is in two passages.
std::vector<Passage> shared_passages(std::string_view first, std::string_view second, const Fingerprint& counted);

}  // namespace damips::grading
