#include "emulator/isa/register_use.hpp"

#include "emulator/isa/instruction.hpp"

namespace damips {
namespace {

// What a row says of registers, beyond what its operands do. "From" is a read and "To" a write.
enum Implicit : unsigned {
    FromHi = 1U << 0,
    FromLo = 1U << 1,
    FromFcsr = 1U << 2,
    FromV0 = 1U << 3,
    FromRt = 1U << 4,  // Its destination is also a source.
    ToHi = 1U << 5,
    ToLo = 1U << 6,
    ToFcsr = 1U << 7,
    ToRa = 1U << 8,
    HighHalf = 1U << 9,  // Of the pair that it names, it uses only the odd register.
    Maybe = 1U << 10,    // It does not always write.
    FromHiLo = FromHi | FromLo,
    ToHiLo = ToHi | ToLo,
};

constexpr unsigned all_of(auto... each) { return (0U | ... | each); }

constexpr std::array implicit_uses = {
#define INSTRUCTION(name, operands, match, kind, implicit, summary) all_of implicit,
#include "emulator/isa/instructions.def"
#undef INSTRUCTION
};

constexpr bool is_destination(Operand operand) {
    using enum Operand;
    return operand == Rd || operand == RdAndRt || operand == RtOut || operand == Fd || operand == FsOut ||
           operand == FtOut || operand == FdDouble || operand == FsOutDouble || operand == FtOutDouble;
}

void add(RegisterSet& set, Reg reg) {
    if (reg != Reg::Zero) set.set(index_of(reg));
}

void add_operand(RegisterUse& use, Operand operand, unsigned number, unsigned implicit) {
    RegisterSet& set = is_destination(operand) ? use.writes : use.reads;
    const Syntax syntax = info_of(operand).syntax;
    if (syntax == Syntax::Gpr || syntax == Syntax::Indexed) add(set, gpr(number));
    if (syntax == Syntax::Fpr) add(set, fpr(number));
    if (syntax == Syntax::FprPair) {
        if ((implicit & HighHalf) == 0) add(set, fpr(number & ~1U));
        add(set, fpr(number | 1U));
    }
    if (operand == Operand::RtOut && (implicit & FromRt) != 0) add(use.reads, gpr(number));
    if (operand == Operand::TestedCc) add(use.reads, Reg::Fcsr);
    if (operand == Operand::SetCc) add(use.writes, Reg::Fcsr);
}

RegisterUse implicit_use(unsigned implicit) {
    RegisterUse use{.writes_conditionally = (implicit & Maybe) != 0};
    const auto note = [implicit](Implicit flag, RegisterSet& set, Reg reg) {
        if ((implicit & flag) != 0) add(set, reg);
    };
    note(FromHi, use.reads, Reg::Hi);
    note(FromLo, use.reads, Reg::Lo);
    note(FromFcsr, use.reads, Reg::Fcsr);
    note(FromV0, use.reads, Reg::V0);
    note(ToHi, use.writes, Reg::Hi);
    note(ToLo, use.writes, Reg::Lo);
    note(ToFcsr, use.writes, Reg::Fcsr);
    note(ToRa, use.writes, Reg::Ra);
    return use;
}

}  // namespace

RegisterUse register_use(Word word) {
    const Instruction* row = identify(word);
    if (row == nullptr) return {};
    const unsigned implicit = implicit_uses[static_cast<std::size_t>(row->op)];
    const Fields fields = fields_of(*row, word, 0);
    RegisterUse use = implicit_use(implicit);
    add(use.reads, fields.base);
    for (std::size_t i = 0; i < row->operands.size(); ++i) {
        add_operand(use, row->operands[i], static_cast<unsigned>(fields.values[i]), implicit);
    }
    return use;
}

}  // namespace damips
