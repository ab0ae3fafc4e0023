// A folder in which the real damips runs, and the guests that several tests need.
#pragma once

#include "tests/support/catch.hpp"
#include "tests/support/files.hpp"
#include "tests/support/process.hpp"

namespace damips {

// Prints "Hi" with no newline. What follows it is the rest of main.
inline const std::string says_hi = ".data\nhi: .asciiz \"Hi\"\n.text\nmain: la $a0, hi\nli $v0, 4\nsyscall\n";
inline const std::string then_exits = "li $v0, 10\nsyscall\n";
inline const std::string then_spins = "spin: b spin\n";
inline const std::string then_faults = "lw $t0, 0($zero)\n";
inline const std::string then_repeats = "b main\n";
inline const std::string then_echoes_a_number = "li $v0, 5\nsyscall\nmove $a0, $v0\nli $v0, 1\nsyscall\n";

class Workspace : public TempDir {
public:
    // Saves the source as p.s.
    explicit Workspace(const std::string& source = says_hi + then_exits) { write("p.s", source); }

    ProcessResult damips(std::vector<std::string> arguments, std::string_view input = {}) const {
        return run_damips(std::move(arguments), input, {.cwd = path()});
    }

    // For redirections and pipes. "$0" is damips.
    ProcessResult shell(const std::string& script) const {
        return run_process({"sh", "-c", script, damips_path()}, {}, {.cwd = path()});
    }

    std::string read(std::string_view name) const { return read_file(path(name)); }
};

}  // namespace damips
