// A conversation with the prompt, in memory.
#pragma once

#include "tests/support/catch.hpp"
#include "tests/support/files.hpp"
#include "tests/support/guests.hpp"
#include "tools/assembler/assemble.hpp"
#include "tools/debugger/prompt/prompt.hpp"

namespace damips::debug {

inline Program program_of(const std::string& source) {
    Assembly assembly = assemble({SourceFile("p.s", source)});
    REQUIRE(assembly.ok());
    return std::move(assembly.program);
}

struct Talk {
    explicit Talk(const std::string& source = read_file(source_path("tests/tools/debugger/prompt/squares.s")))
        : prepared(with_checks(program_of(source))),
          prompt(prepared, host, {},
                 {.write = [this](Stream, std::string_view text) { said += text; },
                  .interrupted = [this] { return ++polls > patience; },
                  .empty_line_repeats = true}) {
        prompt.execute("check off overrun");  // The loop of squares.s reads one item too many.
    }

    // The answer to the last of the commands.
    std::string operator()(std::initializer_list<std::string_view> lines) {
        for (const std::string_view line : lines) {
            said.clear();
            polls = 0;
            prompt.execute(line);
        }
        return said;
    }

    PreparedProgram prepared;
    ScriptedHost host;
    std::string said;
    int polls = 0;
    int patience = 1'000'000;
    Prompt prompt;
};

}  // namespace damips::debug
