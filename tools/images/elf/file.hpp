// The headers of an ELF file. Opening one refuses every kind that cannot run here, and says why.
#pragma once

#include <string_view>
#include <vector>

#include "tools/images/elf/bytes.hpp"

namespace damips::images::elf {

struct ProgramHeader {
    Word type = 0;
    std::string_view bytes{};
    Address address = 0;
    Word size = 0;  // In memory.
    Word flags = 0;
};

struct SectionHeader {
    std::string_view name{};
    Word type = 0;
    Word flags = 0;
    Reader content{};
    Word link = 0;
};

// Views into bytes that must outlive it.
class File {
public:
    explicit File(std::string_view bytes);

    [[nodiscard]] Address entry() const { return entry_; }
    [[nodiscard]] const std::vector<ProgramHeader>& program_headers() const { return program_headers_; }

    // Where the table of those lies in memory, or zero if it is not loaded.
    [[nodiscard]] Address loaded_program_headers() const { return loaded_program_headers_; }

    // Read on request, since a program can run without them.
    [[nodiscard]] std::vector<SectionHeader> sections() const;

private:
    void read_program_header(Reader in);

    Reader whole_;
    Address entry_ = 0;
    Word programs_offset_ = 0;
    Address loaded_program_headers_ = 0;
    std::vector<ProgramHeader> program_headers_;
    Word sections_offset_ = 0;
    Word section_count_ = 0;
    Word names_section_ = 0;
};

}  // namespace damips::images::elf
