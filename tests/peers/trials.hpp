// A trial runs one statement from a random state. A program of many trials writes out the state after each, so that a
// difference between two machines names the statement, its input and the register.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "tests/peers/dice.hpp"

namespace damips {

// A statement may use $8 to $12, $f0 to $f5, and the memory at `cell` (16 bytes) and `near` (8). $14 is for `before`
// to put an address in. `@` stands for a label two instructions on.
struct Trial {
    std::string statement;
    std::string before{};
    std::string after{};
    bool doubles = false;  // Whether the float registers start as doubles or as singles.
};

// What a machine adds to the program.
struct Platform {
    std::string_view head;  // Ends with the entry point. A trap must set the word `trapped`, and be passed over.
    int write_call;
    int exit_call;
};

class TrialProgram {
public:
    // `fcsr_bits` are those that start at random and are compared.
    TrialProgram(std::vector<Trial> trials, Word fcsr_bits, Dice& dice);

    [[nodiscard]] std::string source(const Platform& platform) const;

    // One line for the first difference in each mnemonic; empty when the outputs agree.
    [[nodiscard]] std::string differences(std::string_view ours, std::string_view theirs) const;

private:
    [[nodiscard]] std::string describe(std::size_t trial, std::size_t field, Word ours, Word theirs) const;

    std::vector<Trial> trials_;
    Word fcsr_bits_;
    std::vector<Word> states_;
};

}  // namespace damips
