// Line editing with history and completion. Its library is optional, and loaded only here, so that it costs other
// commands nothing.
#pragma once

#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace damips::system {

inline constexpr const char* word_breaks = " \t()[]*&|+=<>!,:";

// The words that could finish `word`, which follows `before` on the line.
using Completer = std::function<std::vector<std::string>(std::string_view before, std::string_view word)>;

// False where the library is not installed.
bool load_line_editor();

// Returns once standard input can be read, or false on an interruption.
using Waiter = std::function<bool()>;

// Only after load_line_editor. The arrow keys then find the line.
void add_to_history(const std::string& line);

// Only after load_line_editor. Nullopt at the end of input, or on an interruption.
std::optional<std::string> edit_line(const char* prompt, const Completer& complete, const Waiter& wait);

}  // namespace damips::system
