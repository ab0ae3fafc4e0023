// A comment that tells MARS's user, in ordinary words, how to set up the Bitmap Display.
#pragma once

#include <string_view>
#include <vector>

#include "emulator/isa/program.hpp"

namespace damips::display {

// The text of a comment that has a line to itself.
struct CommentLine {
    std::uint32_t file;
    std::string_view text;
};

// A value is the word that gave it, or empty.
struct Header {
    std::uint32_t file = Span::no_file;
    std::string_view width{};
    std::string_view height{};
    std::string_view cell_width{};
    std::string_view cell_height{};
    std::string_view base{};
    std::vector<std::string_view> unclear{};  // Lines that name a setting, but give no value that it can have.
};

// Reads the run of comment lines that says most about the display.
Header read_header(const Program& program, const std::vector<CommentLine>& comments);

// An address, a label, or one of MARS's names for a base, such as `$gp` or `heap`.
std::optional<Address> base_named(const Program& program, std::string_view word);

}  // namespace damips::display
