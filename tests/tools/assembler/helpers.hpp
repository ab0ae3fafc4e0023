// Assembling a piece of text, and reading back what it made.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "tests/support/catch.hpp"
#include "tools/assembler/assemble.hpp"

namespace damips {

// No start-up code, so that the text holds only what the test wrote.
AssemblyOptions plain(Dialect dialect = Dialect::Spim);

// The file is called test.s.
Assembly assemble_text(std::string text, const AssemblyOptions& options = plain());

// Fails the test on any error.
Program assemble_ok(std::string text, const AssemblyOptions& options = plain());

std::string messages_of(const Assembly& assembly);

// From the start of the segment to its end, with zeros in the gaps.
std::string bytes_of(const Program& program, SegmentKind kind = SegmentKind::Data);
std::vector<Word> words_of(std::string_view bytes);
std::vector<Word> text_of(const Program& program);

Address address_of(const Program& program, std::string_view label);

std::string repeated(std::string_view text, std::size_t times);

}  // namespace damips
