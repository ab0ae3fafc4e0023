#include "emulator/machine/memory/slot.hpp"

namespace damips {
namespace {

Reg destination(Reg reg) { return reg == Reg::Zero ? Reg::Discard : reg; }

void place(Slot& slot, Operand operand, Word value) {
    const Reg reg = info_of(operand).syntax == Syntax::Gpr ? gpr(value % 32) : fpr(value % 32);
    using enum Operand;
    // clang-format off
    switch (operand) {
        case Rd: case RdAndRt: case Fd: case FdDouble: case FsOut: case FsOutDouble:
            slot.dest = destination(reg);
            break;
        case RtOut: case FtOut: case FtOutDouble:
            slot.dest = destination(reg);
            slot.rt = reg;
            break;
        case Rs: case Fs: case FsDouble:
            slot.rs = reg;
            break;
        case Rt: case Ft: case FtDouble: case FsStored: case FsStoredDouble:
            slot.rt = reg;
            break;
        case Fr: case FrDouble:
            slot.small = static_cast<std::uint8_t>(reg);
            break;
        case Indexed: case Control: case ExtractSize: case InsertSize: case TestedCc: case SetCc:
            slot.small = static_cast<std::uint8_t>(value);
            break;
        case Signed: case Unsigned: case Shift: case Position: case Memory: case Branch: case Jump: case Select:
            slot.imm = value;
            break;
        case CoprocessorRt: case Hint: case IndexedHint: case SyncType: case TrapCode: case BreakCode: case SyscallCode:
            break;
    }
    // clang-format on
}

}  // namespace

Slot faulting_slot(FaultKind kind) { return {.op = invalid_op, .small = static_cast<std::uint8_t>(kind)}; }

Slot decode(Word word, Address address) {
    const Instruction* instruction = identify(word);
    if (instruction == nullptr) return faulting_slot(FaultKind::ReservedInstruction);

    const Fields fields = fields_of(*instruction, word, address);
    Slot slot{.op = instruction->op, .rs = fields.base};
    for (std::size_t i = 0; i < instruction->operands.size(); ++i) {
        const Operand operand = instruction->operands[i];
        const std::int64_t value = fields.values[i];
        if (info_of(operand).syntax == Syntax::FprPair && value % 2 != 0) {
            return faulting_slot(FaultKind::OddDoubleRegister);
        }
        const bool is_size = operand == Operand::ExtractSize || operand == Operand::InsertSize;
        if (is_size && (value < 1 || slot.imm + value > 32)) return faulting_slot(FaultKind::ReservedInstruction);
        place(slot, operand, static_cast<Word>(value));
    }
    // With no hazards to clear these are plain jumps, and whatever follows calls need know only those.
    if (slot.op == Op::jr_hb) slot.op = Op::jr;
    if (slot.op == Op::jalr_hb) slot.op = Op::jalr;
    if (has_target(slot.op)) slot.hop = static_cast<std::int32_t>((slot.imm - address) * (sizeof(Slot) / 4));
    return slot;
}

}  // namespace damips
