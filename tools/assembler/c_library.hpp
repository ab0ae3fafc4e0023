// Links the files of asm/runtime/libc that define names which a program leaves undefined.
//
// They are assembled apart, after the program's code and data, so their labels cannot clash with the program's. Only a
// label that stands alone on its line is offered. The library always calls its own functions, never the program's.
#pragma once

#include <cstdint>
#include <map>
#include <set>
#include <string_view>
#include <vector>

#include "tools/assembler/context.hpp"
#include "tools/assembler/files.hpp"

namespace damips::assembler {

class CLibraryLinker {
public:
    struct Roots {
        std::vector<std::uint32_t> hand_written{};
        std::vector<std::uint32_t> compiled{};
        std::vector<std::uint32_t> added{};  // By a tool. What a test's caller calls is the program's to define.
    };

    CLibraryLinker(Files& files, const AssemblyOptions& options) : files_(files), options_(options) {}

    // Call it between the two passes.
    void link(Context& context, const Roots& roots);

private:
    using NameSet = std::set<std::string_view>;

    [[nodiscard]] bool is_allowed(std::string_view name, const Roots& roots) const;
    void keep_only_meant(NameSet& wanted, const Roots& roots);
    Program assemble_library(Context& context, const NameSet& wanted);

    Files& files_;
    const AssemblyOptions& options_;
    std::map<std::string_view, std::uint32_t> added_;  // By path, since a program may be assembled several times.
};

// The library is written without delay slots. This adds a `nop` after a statement of it, if the machine needs one.
void fill_delay_slot(Context& context, const Token& mnemonic);

// Whether a program can call the library by this name.
bool is_in_c_library(std::string_view name);

}  // namespace damips::assembler
