// Finds `.ascii` written for `.asciiz`. Text without an end is often meant, so it draws a warning only where the
// program prints it and the next string, which has a label of its own, would come out too.
#pragma once

#include <optional>
#include <set>
#include <string>
#include <vector>

#include "tools/assembler/reporter.hpp"
#include "tools/assembler/syntax/lexer.hpp"

namespace damips::assembler {

class StringCheck {
public:
    void label(std::string_view name) { label_ = name; }
    void statement(TokenView tokens);
    void end_file(Reporter& report);

private:
    struct Unended {
        std::string label;
        Place place;
    };

    void directive(std::string_view name, TokenView tokens);
    void instruction(std::string_view name, TokenView tokens);

    std::string label_;            // Of the coming statement.
    std::optional<Unended> open_;  // The text that the coming statement would continue.
    std::vector<Unended> unended_;
    std::string argument_;  // The label in $a0.
    bool printing_ = false;
    std::set<std::string> printed_;
};

}  // namespace damips::assembler
