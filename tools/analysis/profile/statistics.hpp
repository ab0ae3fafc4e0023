#pragma once

#include <array>
#include <cstdint>
#include <string>

#include "emulator/machine/observer.hpp"

namespace damips {

// Counts the instructions that complete, by kind.
class Statistics final : public Observer {
public:
    bool begin(Address /*pc*/, const Slot& instruction) override {
        current_ = instruction.op;
        return true;
    }

    bool end() override {
        ++counts_[static_cast<std::size_t>(kind_of(current_))];
        return true;
    }

    // `steps` is the machine's count, which also has the instructions that raised an exception.
    [[nodiscard]] std::string report(std::uint64_t steps) const;

private:
    Op current_ = invalid_op;
    std::array<std::uint64_t, static_cast<std::size_t>(Kind::Absent) + 1> counts_{};
};

// Such as " 12.5%".
std::string percentage(std::uint64_t part, std::uint64_t whole);

}  // namespace damips
