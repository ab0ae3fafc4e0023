// A fuzz target, and the list of them. docs/fuzzing.md says how they are run.
#pragma once

#include <array>
#include <string>
#include <string_view>
#include <vector>

namespace damips::fuzz {

using Strings = std::vector<std::string>;

struct Target {
    std::string_view name;                // Also its folder in tests/fuzz/inputs.
    void (*run)(std::string_view input);  // Throws when the product misbehaves.
    Strings (*seeds)();                   // Made from what the repository holds for other purposes.
    Strings (*words)();                   // For libFuzzer's dictionary.
};

extern const Target assembler_target, assignment_target, course_files_target, dap_target, elf_target, expression_target,
    gdb_target, machine_code_target, transcript_target;

inline constexpr std::array targets = {&assembler_target, &assignment_target,   &course_files_target,
                                       &dap_target,       &elf_target,          &expression_target,
                                       &gdb_target,       &machine_code_target, &transcript_target};

}  // namespace damips::fuzz
