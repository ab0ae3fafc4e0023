#include "tests/fuzz/guest.hpp"

#include "emulator/machine/explain.hpp"
#include "tests/fuzz/oracles.hpp"
#include "tests/support/files.hpp"
#include "tests/support/guests.hpp"
#include "tools/assembler/assemble.hpp"

namespace damips::fuzz {

MachineOptions small_machine() {
    return {.max_steps = 500, .max_output = 4096, .max_reads_past_end = 4, .memory_limits = small_memory};
}

debug::DebuggerOptions small_debugger() { return {.history = {.interval = 100}}; }

const SourceFile& guest_source() {
    static const SourceFile source("guest.s", read_file(source_path("tests/fuzz/guest.s")));
    return source;
}

const PreparedProgram& guest_program() {
    static const PreparedProgram prepared =
        prepare(MemoryTree(""), {}, {.machine = small_machine(), .checks = default_checks()}, {guest_source()});
    expect(prepared.ok(), "guest.s assembles");
    return prepared;
}

void run_briefly(const Program& program) {
    ScriptedHost host("12\nabc\n");
    Machine machine(program, host, small_machine());
    Checker checker(machine, CheckSet().set());
    Stop stop = checker.run(machine, unlimited);
    while (stop.reason == StopReason::Breakpoint) stop = checker.run(machine, unlimited);

    std::vector<Diagnostic> diagnostics;
    if (stop.reason != StopReason::Exited && !stop.resumable()) diagnostics.push_back(explain(machine, stop));
    for (const Finding& finding : checker.findings()) diagnostics.push_back(finding.diagnostic);
    expect_sound(diagnostics, program.sources);
}

}  // namespace damips::fuzz
