// Reads a machine's registers and memory in the shape that a test expects, following pointers, and compares the two.
#pragma once

#include <optional>
#include <string>

#include "emulator/machine/machine.hpp"
#include "tools/grader/marking/labels.hpp"

namespace damips::grading {

// What is there, as far as it could be followed.
template <class Found>
struct Reading {
    Found found;
    std::string flaw{};  // The first bad pointer or cycle, as a sentence.
};

class Inspector {
public:
    // Both must outlive it. `call` has the names of the test's blocks, and is null for a whole program.
    Inspector(const Machine& machine, const Call* call);

    [[nodiscard]] Reading<Value> read(const RegisterValue& expected) const;
    [[nodiscard]] Reading<Block> read(const Block& expected) const;

    // For values that point to nothing more.
    [[nodiscard]] bool agrees(const Value& found, const Value& expected, ValueType type, double tolerance) const;

    // Lines on each register and block that is not as expected.
    [[nodiscard]] std::string wrong_results(const CallState& expected) const;

    // Whether a number is an address that another program would not share: one in the heap or on the stack.
    [[nodiscard]] bool is_movable(std::uint64_t bits) const;

private:
    class Walk;
    class Comparison;

    [[nodiscard]] std::uint64_t resolve(const Value& value) const;
    [[nodiscard]] Value named(std::uint64_t bits, const Value& expected) const;

    const Machine& machine_;
    LabelMap labels_;
    std::map<Address, const Block*> blocks_;
};

}  // namespace damips::grading
