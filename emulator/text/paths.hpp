// Paths within a folder that is held in memory. They are written with "/".
#pragma once

#include <string>
#include <string_view>

namespace damips {

std::string_view base_name(std::string_view path);
std::string_view stem_of(std::string_view path);

// Without "." and empty parts, with ".." applied where it can be, and with "\" as "/".
std::string tidy_path(std::string_view path);

// `*` and `?` stay within a folder's name, and `**` does not. The cost is the product of the two lengths.
bool glob_matches(std::string_view glob, std::string_view path);

bool has_wildcard(std::string_view glob);

// Puts "2" before "10".
bool naturally_before(std::string_view a, std::string_view b);

}  // namespace damips
