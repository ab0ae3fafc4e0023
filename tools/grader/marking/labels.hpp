// Where a test's names lie in one program, and the memory that the test gives it.
#pragma once

#include <map>
#include <string>
#include <string_view>

#include "tools/grader/assignment/calls.hpp"
#include "tools/launch/prepare.hpp"

namespace damips::grading {

// The caller's own labels.
constexpr std::string_view data_start_label = "damips_data";
constexpr std::string_view data_end_label = "damips_end";
std::string label_of(const std::string& block);

class LabelMap {
public:
    // The program must outlive it.
    explicit LabelMap(const Program& program);

    // Null, or 0, if there is none.
    [[nodiscard]] const Symbol* submitted(std::string_view name) const;
    [[nodiscard]] Address in_caller(std::string_view name) const;

    // For a kept result, these give the word in which the caller keeps it.
    [[nodiscard]] Address address_of(const Block& block) const;
    [[nodiscard]] Address address_of(const std::string& name) const { return in_caller(label_of(name)); }

private:
    std::map<std::string_view, const Symbol*> submitted_;
    std::map<std::string_view, Address> in_caller_;
};

// Makes the program start with these values at an address.
void put(Segment& segment, Address address, const std::vector<std::uint64_t>& values, std::uint32_t size);

// Each adds an error to `prepared` if it lacks a label, or the memory at an address.
const Symbol* require_function(PreparedProgram& prepared, const LabelMap& labels, const std::string& name);
void give_memory(PreparedProgram& prepared, const LabelMap& labels, const CallState& before);
void require_memory(PreparedProgram& prepared, const LabelMap& labels, const CallState& after);

}  // namespace damips::grading
