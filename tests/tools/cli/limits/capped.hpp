// The real damips under caps on address space and CPU time. Passing either ends it with a status that no test expects.
// Under a sanitizer memory has no cap, so the costly cases lower their limit.
#pragma once

#include "tests/support/sanitizers.hpp"
#include "tests/tools/cli/workspace.hpp"

namespace damips {

using Words = std::vector<std::string>;

class Capped : public Workspace {
public:
    using Workspace::Workspace;

    ProcessResult capped(Words arguments, std::string_view input = {}) const {
        std::string script = "ulimit -t 30 && ";
#ifdef __linux__
        if (!is_sanitized()) script += "ulimit -v 2097152 && ";
#endif
        arguments.insert(arguments.begin(), {"sh", "-c", script + R"(exec "$0" "$@")", damips_path()});
        return run_process(arguments, input, {.cwd = path(), .timeout = 300});
    }

    // The assignment lab/, whose one test, worth a point, expects "Hi".
    void write_assignment() const {
        write("lab/assignment.toml", "format = 1\n[[test]]\neach = 'hi.transcript'\n");
        write("lab/hi.transcript", "%% damips transcript 1\nHi{{no newline}}\n");
    }
};

// m60 calls m59 twice, and so on down to m0.
inline std::string doubling_macros(const std::string& body) {
    std::string source = ".macro m0\n" + body + ".end_macro\n";
    for (int level = 1; level <= 60; ++level) {
        const std::string call = "m" + std::to_string(level - 1) + "\n";
        source.append(".macro m" + std::to_string(level) + "\n").append(call).append(call).append(".end_macro\n");
    }
    return source + "main: m60\n";
}

inline const std::string then_recurses = "deeper: addiu $sp, $sp, -64\nsw $ra, 0($sp)\njal deeper\n";
inline const std::string then_allocates = "more: li $a0, 0x100000\nli $v0, 9\nsyscall\nsw $a0, 0($v0)\nb more\n";
inline const std::string then_reads = "more: li $v0, 5\nsyscall\nb more\n";

}  // namespace damips
