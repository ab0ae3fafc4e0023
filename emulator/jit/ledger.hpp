// Whether translating pays. It counts what the translator costs and saves, in the time of one interpreted step. A run
// that is in debt is left to the interpreter until that debt is a small part of its time.
#pragma once

#include <algorithm>
#include <cstdint>

namespace damips::jit {

class Ledger {
public:
    static constexpr std::int64_t cost_of_translating = 700;  // One instruction.

    void ran_translated(std::uint64_t steps, std::uint64_t calls_in_place) {
        const std::int64_t saved = static_cast<std::int64_t>(steps) / 2;
        balance_ = std::min(
            balance_ + saved - cost_of_leaving - static_cast<std::int64_t>(calls_in_place) * cost_of_call, most_credit);
        if (balance_ > first_credit) steps_for_each_wasted_ = least_patience;
    }
    void stepped_alone() { balance_ -= cost_of_lone_step; }
    void translated(std::uint64_t instructions) {
        const std::int64_t cost = cost_of_protecting + static_cast<std::int64_t>(instructions) * cost_of_translating;
        const std::int64_t granted = std::min(cost, grant_);
        grant_ -= granted;
        balance_ -= cost - granted;
    }
    void discarded_code(std::uint64_t words_of_text) {
        balance_ -= cost_of_protecting + static_cast<std::int64_t>(words_of_text) * 2;
    }

    [[nodiscard]] bool is_in_debt() const { return balance_ < 0; }

    // The steps for which to interpret. They earn enough for another try, and are more after each that fails.
    std::uint64_t settle() {
        const auto steps = static_cast<std::uint64_t>((credit_for_a_try - balance_) * steps_for_each_wasted_);
        steps_for_each_wasted_ = std::min(2 * steps_for_each_wasted_, most_patience);
        balance_ = credit_for_a_try;
        return steps;
    }

private:
    static constexpr std::int64_t cost_of_leaving = 40;
    static constexpr std::int64_t cost_of_call = 12;
    static constexpr std::int64_t cost_of_lone_step = 20;
    static constexpr std::int64_t cost_of_protecting = 10'000;  // Two system calls.
    static constexpr std::int64_t least_patience = 24;
    static constexpr std::int64_t most_patience = 192;
    static constexpr std::int64_t first_credit = 1'000'000;
    static constexpr std::int64_t credit_for_a_try = 50'000;
    static constexpr std::int64_t most_credit = 20'000'000;

    std::int64_t balance_ = first_credit;
    std::int64_t grant_ = 3'000'000;  // A few milliseconds of translating, which let a large program get going.
    std::int64_t steps_for_each_wasted_ = least_patience;
};

}  // namespace damips::jit
