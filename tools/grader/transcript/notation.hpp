// The transcript's markers and quoted strings, shared by the parser, the writer and the report.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>

namespace damips::notation {

constexpr std::string_view directive = "%%";
constexpr std::string_view open_input = "<<";
constexpr std::string_view close_input = ">>";
constexpr std::string_view open_marker = "{{";
constexpr std::string_view close_marker = "}}";
constexpr std::string_view no_newline = "no newline";
constexpr std::string_view end_of_input = "end of input";
constexpr std::string_view blanks = " \t";

// The size of the character that a non-empty text begins with, if a reader can see it or it is a plain space; else 0.
std::size_t visible_size(std::string_view text);

// The inside of a quoted string: valid UTF-8 in which every byte shows, and which no terminal obeys.
std::string escape(std::string_view bytes);
std::string quote(std::string_view bytes);

struct Unquoted {
    std::string bytes{};
    std::size_t end = 0;       // Past the closing quote, or where the problem is.
    std::string problem = {};  // Empty on success.
};

// Reads the string that opens at text[start].
Unquoted unquote(std::string_view text, std::size_t start);

std::string_view trim_end(std::string_view text);

// Removes and returns the first line, with its newline if it has one.
std::string_view take_line(std::string_view& text);

}  // namespace damips::notation
