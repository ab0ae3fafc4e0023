#pragma once

#include <array>
#include <cstdint>
#include <string>

#include "tools/analysis/analysis.hpp"

namespace damips {

// Counts the instructions that complete, by kind.
struct KindCounts {
    std::array<std::uint64_t, static_cast<std::size_t>(Kind::Absent) + 1> counts{};

    [[nodiscard]] std::size_t size() const { return sizeof counts; }
};

class Statistics final : public CopiedAnalysis<KindCounts> {
public:
    bool begin(Address /*pc*/, const Slot& instruction) override {
        current_ = instruction.op;
        return true;
    }

    bool end() override {
        ++state.counts[static_cast<std::size_t>(kind_of(current_))];
        return true;
    }

    // The machine's count of steps also has the instructions that raised an exception.
    [[nodiscard]] std::string report(const Machine& machine) const;

private:
    Op current_ = invalid_op;
};

// Such as " 12.5%".
std::string percentage(std::uint64_t part, std::uint64_t whole);

}  // namespace damips
