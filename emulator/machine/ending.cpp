#include "emulator/machine/ending.hpp"

#include "emulator/machine/hardware.hpp"

namespace damips {

std::optional<Diagnostic> remark_on_ending(const Machine& machine) {
    const Program& program = machine.program();
    if (!program.dialect_guessed || program.dialect == Dialect::Mips32) return std::nullopt;
    if (machine.hardware().holds_instruction(machine.pc())) return std::nullopt;

    // An exit call that is the last instruction leaves the pc in the same place.
    const Address last = machine.pc() - 4;
    const Word service = machine.get(Reg::V0);
    const bool is_call = decode(machine.read_word(last).value_or(0), last).op == Op::syscall;
    if (is_call && (service == 10 || service == 17)) return std::nullopt;
    return Diagnostic{.severity = Severity::Warning,
                      .span = program.is_built_in(last) ? Span{} : program.span_at(last),
                      .message = {"ended-past-end", "the program ended by running past its last instruction"},
                      .notes = {{{}, "MARS allows that, but SPIM needs `li $v0, 10` and `syscall`"}}};
}

}  // namespace damips
