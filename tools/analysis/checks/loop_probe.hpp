// Proves that a loop never ends. Now and then it takes the present instruction as the start of a round, and follows the
// run until that comes again. Whatever differs between the two visits is "changing", and so is all that is computed
// from it. If a round ends with nothing newly changing, and no branch read anything changing, every round is alike.
#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <vector>

#include "emulator/isa/register_use.hpp"
#include "emulator/machine/hardware.hpp"

namespace damips::checks {

struct LoopStep {
    Address pc;
    Slot in;
    std::size_t depth;  // Of calls.
    Word rs_value;
    Word rt_value;
};

class LoopProbe {
public:
    [[nodiscard]] std::uint64_t next_step() const { return next_step_; }

    // Before each instruction from next_step() on. Gives one whole round, once, when the loop is proved endless.
    std::optional<std::vector<LoopStep>> look(const Hardware& hardware, const Slot& in, std::size_t depth);

    // Until the next try.
    void give_up(std::uint64_t step);

private:
    enum class Phase : std::uint8_t { Waiting, Proving, Recording };

    struct StoredWord {
        Word at_start;
        bool assumed = false;  // To be changing, from the start of the round.
        bool changing = false;
    };

    void start(const Hardware& hardware);
    [[nodiscard]] bool ends_round(const Cpu& cpu) const;
    bool finds_more_changing(const Hardware& hardware);
    bool follow(const Hardware& hardware, const Slot& in);
    bool follow_access(const Hardware& hardware, const Slot& in, bool& changing);

    std::uint64_t interval_ = 4000;
    std::uint64_t next_step_ = interval_;
    std::uint64_t round_start_ = 0;
    Phase phase_ = Phase::Waiting;
    bool exact_ = false;  // A round ends only with the same registers, so it may hold inner loops.
    int rounds_ = 0;
    Address pc_ = 0;
    Address next_pc_ = 0;
    std::array<Word, register_count> registers_{};
    damips::RegisterSet assumed_;
    damips::RegisterSet changing_;
    std::map<Address, StoredWord> words_;
    bool any_changing_ = false;
    bool stores_anywhere_ = false;
    bool loads_steadily_ = false;
    std::vector<LoopStep> round_;
};

}  // namespace damips::checks
