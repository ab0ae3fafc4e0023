// DWARF line tables: which line of which file made each instruction.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "tools/images/elf/bytes.hpp"

namespace damips::images::elf {

struct DebugSection {
    std::string_view name;
    std::string bytes;
};

// Version 4: a line table, and the one compilation unit by which gdb and objdump find it.
std::vector<DebugSection> write_dwarf(const Program& program);

// The views point into the ELF file.
struct LineFile {
    std::string_view build_folder{};  // Known only from version 5.
    std::string_view folder{};
    std::string_view name{};
    std::uint64_t size = 0;  // Zero when not recorded.
};

struct LineRow {
    Address address = 0;
    std::uint32_t size = 0;
    std::size_t file = 0;  // In LineTable::files.
    std::uint32_t line = 1;
    std::uint32_t column = 0;  // In bytes, from 1; zero when not recorded.
};

struct LineTable {
    std::vector<LineFile> files;
    std::vector<LineRow> rows;
};

struct LineSections {
    Reader lines;         // .debug_line
    Reader line_strings;  // .debug_line_str
    Reader strings;       // .debug_str
};

// All the units of a table, in versions 2 to 5.
LineTable read_line_table(const LineSections& sections);

}  // namespace damips::images::elf
