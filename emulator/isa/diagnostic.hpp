// Errors are data. The assembler, the machine and the checks make them; one renderer turns them into text.
#pragma once

#include <cstddef>
#include <span>
#include <string>
#include <vector>

#include "emulator/isa/source.hpp"

namespace damips {

enum class Severity { Error, Warning };

struct Note {
    Span span;  // May be nowhere.
    std::string message;
};

struct Diagnostic {
    Severity severity = Severity::Error;
    Span span{};  // May be nowhere.
    std::string message{};
    std::vector<Note> notes{};
    std::string help{};  // May have several lines.
};

struct RenderOptions {
    bool colour = false;
    std::size_t most = 20;  // Of errors, and of warnings. The rest are counted.
};

// Lines that end in a newline. Users' text in them is made printable, and long source lines are clipped.
std::string render(const Diagnostic& diagnostic, const Sources& sources, const RenderOptions& options = {});
std::string render(std::span<const Diagnostic> diagnostics, const Sources& sources, const RenderOptions& options = {});

bool has_errors(std::span<const Diagnostic> diagnostics);

}  // namespace damips
