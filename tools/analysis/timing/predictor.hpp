// Predicts conditional branches from a table of counters, which the low bits of a branch's word address index.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "emulator/isa/registers.hpp"
#include "tools/analysis/timing/settings.hpp"

namespace damips::timing {

class Predictor {
public:
    struct Entry {
        std::uint32_t counter = 0;
        Address branch = 0;  // The last that used it.
        std::uint64_t right = 0;
        std::uint64_t wrong = 0;
    };

    explicit Predictor(const PredictorSettings& settings)
        : top_((1U << settings.bits) - 1), entries_(settings.size, {.counter = settings.start}) {}

    [[nodiscard]] bool predicts_taken(const Entry& entry) const { return entry.counter > top_ / 2; }

    // Returns whether the prediction was right.
    bool learn(Address branch, bool taken) {
        last_ = branch / 4 & (entries_.size() - 1);
        Entry& entry = entries_[last_];
        const bool right = predicts_taken(entry) == taken;
        ++(right ? entry.right : entry.wrong);
        entry.branch = branch;
        if (top_ != 0 && entry.counter != (taken ? top_ : 0)) entry.counter += taken ? 1 : -1;
        return right;
    }

    // Such as "weakly taken".
    [[nodiscard]] std::string_view state_of(const Entry& entry) const {
        const bool is_weak = top_ != 0 && entry.counter != 0 && entry.counter != top_;
        if (predicts_taken(entry)) return is_weak ? "weakly taken" : "taken";
        return is_weak ? "weakly not taken" : "not taken";
    }

    [[nodiscard]] std::span<const Entry> entries() const { return entries_; }
    [[nodiscard]] std::size_t last_index() const { return last_; }

private:
    std::uint32_t top_;
    std::vector<Entry> entries_;
    std::size_t last_ = 0;
};

}  // namespace damips::timing
