#pragma once

#include <stdexcept>
#include <string>

#include "emulator/machine/machine.hpp"
#include "tests/support/guests.hpp"
#include "tools/assembler/assemble.hpp"

namespace damips {

// With no start-up code, so that step counts are those of the source.
inline Program program_of(const std::string& source, AssemblyOptions options = {.dialect = Dialect::Spim}) {
    options.start_up_code = false;
    Assembly assembly = assemble({SourceFile("test.s", source)}, options);
    if (!assembly.ok()) throw std::runtime_error(render(assembly.diagnostics, assembly.program.sources));
    return std::move(assembly.program);
}

struct Guest {
    explicit Guest(Program loaded, std::string input = {}, MachineOptions options = {})
        : program(std::move(loaded)), host(std::move(input)), machine(program, host, std::move(options)) {}

    Program program;
    ScriptedHost host;
    Machine machine;
};

}  // namespace damips
