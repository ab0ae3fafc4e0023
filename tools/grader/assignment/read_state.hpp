// The keys of a [[test]] that concern the machine and not the console: memory and the display.
#pragma once

#include "tools/grader/assignment/reader.hpp"

namespace damips::grading {

// The transcript of a test that is judged by its picture, memory or files alone.
constexpr std::string_view any_output = "%% damips transcript 1\n{{...}}\n";

// Applies a `display` table.
display::Overrides read_display(Reader& reader, const Node* node, display::Overrides settings);

// Sets the case's `memory` and `screen`, once its `call` is read. True if it expects something of either.
bool read_machine_state(Reader& reader, Table& test, Table& expect, const Assignment::Details& details, Case& read);

// For such a test: the name of its picture, or else "memory".
std::string default_name(Table& expect);

// Null if the test has no `memory` and expects none.
std::shared_ptr<const MemoryTest> read_memory_test(Reader& reader, Table& test, Table& expect);

// What all the calls of a test print.
std::string output_of(const Call& call);

}  // namespace damips::grading
