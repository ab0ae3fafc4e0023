#include "tools/debugger/gdb/monitor.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "emulator/text/text.hpp"
#include "tools/debugger/engine/symbols.hpp"

namespace damips::debug::gdb {
namespace {

constexpr std::string_view help =
    "monitor when         the present step, and the first and the furthest\n"
    "monitor goto STEP    go to a step that has been reached\n"
    "monitor who PLACE    what last wrote a register, a label or an address\n"
    "monitor printed N    what printed byte N of the output, counting from 0\n"
    "monitor backtrace    the calls that have not returned, as they were recorded\n";

std::uint64_t count_in(std::string_view text) {
    if (const auto value = parse_unsigned(text)) return *value;
    throw RequestError("a whole number is needed");
}

std::string list(const Program& program, const std::vector<StackFrame>& frames) {
    std::string text;
    for (const StackFrame& frame : frames) {
        const Span span = program.span_at(frame.pc);
        const std::string line = span.known() ? " at " + file_and_line(program.sources, span) : "";
        text += printable(fmt::format("  0x{:08x} in {}{}", frame.pc, function_name(program, frame), line)) + "\n";
    }
    return text;
}

std::string blame(const Program& program, const std::optional<Provenance>& provenance, std::string_view done) {
    if (!provenance) return fmt::format("It has not been {}.\n", done);
    return fmt::format("It was {} at step {}:\n{}", done, provenance->step, list(program, provenance->backtrace));
}

// The future is left to `continue`, which can be interrupted and can wait for input.
std::string go_to(Debugger& debugger, std::uint64_t step) {
    if (step > debugger.furthest_step()) {
        throw RequestError(fmt::format("the run has only reached step {}", debugger.furthest_step()));
    }
    debugger.go_to(step);
    return fmt::format("At step {}. Type `maintenance flush register-cache` for GDB to notice.\n", debugger.step());
}

std::string obey(Debugger& debugger, std::string_view command, std::string_view rest) {
    const Program& program = debugger.program();
    if (command == "when") {
        return fmt::format("At step {}; history runs from {} to {}.\n", debugger.step(), debugger.first_step(),
                           debugger.furthest_step());
    }
    if (command == "goto") return go_to(debugger, count_in(rest));
    if (command == "who") {
        const Place place = Expression(rest, program, debugger.machine().pc()).place(debugger.machine());
        return blame(program, debugger.who_wrote(place), "written");
    }
    if (command == "printed") return blame(program, debugger.who_printed(count_in(rest)), "printed");
    if (command == "backtrace") return list(program, debugger.backtrace());
    return std::string(help);
}

}  // namespace

std::string monitor(Debugger& debugger, std::string_view line) {
    const std::string_view command = line.substr(0, line.find(' '));
    try {
        return obey(debugger, command, line.substr(std::min(line.find_first_not_of(' ', command.size()), line.size())));
    } catch (const RequestError& error) {
        return fmt::format("error: {}\n", printable(error.what()));
    }
}

}  // namespace damips::debug::gdb
