// Our own results and messages, unbuffered. While a guest is running, messages go through its Terminal instead.
#pragma once

#include <span>
#include <string_view>

#include "emulator/machine/host.hpp"
#include "emulator/text/diagnostic.hpp"

namespace damips::cli {

// These two throw Failure when the bytes cannot be written. Results go to standard output.
void print_to(Stream stream, std::string_view bytes);
void print_result(std::string_view text);

// To standard error.
void print_message(std::string_view text);
void print_diagnostics(std::span<const Diagnostic> diagnostics, const Sources& sources = {});

// From now on, print_diagnostics writes each as a line of JSON. That includes the Failure that ends a command.
void print_diagnostics_as_json(bool wanted);

}  // namespace damips::cli
