// What must hold whatever the input. Each of these throws std::logic_error when it does not.
#pragma once

#include <span>
#include <string_view>

#include "emulator/isa/program.hpp"
#include "emulator/text/diagnostic.hpp"

namespace damips::fuzz {

void expect(bool holds, std::string_view claim, std::string_view evidence = {});

// Valid UTF-8 in which a terminal obeys only tabs and newlines.
void expect_harmless(std::string_view text);

void expect_json(std::string_view text);

// Each says something, points inside its file, and renders harmlessly.
void expect_sound(std::span<const Diagnostic> diagnostics, const Sources& sources);

// Its bytes lie in their segments, and its places in its sources.
void expect_sound(const Program& program);

}  // namespace damips::fuzz
