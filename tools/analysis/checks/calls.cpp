// The calling convention, checked at each call and return.
#include <algorithm>
#include <utility>

#include "emulator/machine/linux/linux.hpp"
#include "tools/analysis/checks/tracker.hpp"

namespace damips::checks {
namespace {

constexpr std::int32_t smallest_frame = 24;

// How far out a return may skip, past calls that were really jumps.
constexpr std::size_t longest_unwind = 10000;

constexpr RegisterSet temporaries =
    bits_from(Reg::A0, Reg::T7) | bits_from(Reg::T8, Reg::T9) | bits_from(fpr(4), fpr(19));

}  // namespace

bool Tracker::attend() {
    const bool falls = std::exchange(now.falling_to, 0) == cpu_.pc && now.transfer.kind == Transfer::Kind::None;
    if (falls && !machine.has_exited()) check_running_on(cpu_.pc - 4);
    const bool in_delay_slot = hardware_.program.delayed_branches && cpu_.steps == now.transfer.where.step + 1;
    attention_ = in_delay_slot && now.transfer.kind != Transfer::Kind::None;
    if (!attention_) {
        const Transfer::Kind kind = std::exchange(now.transfer.kind, Transfer::Kind::None);
        if (kind == Transfer::Kind::Call) enter(now.transfer);
        if (kind == Transfer::Kind::Jump) follow_jump(now.transfer);
    }
    const std::size_t found = reporter.reported.findings.size();
    return std::exchange(findings_seen_, found) == found;
}

void Tracker::enter(const Transfer& transfer) {
    // Calling the very next instruction is how code finds its own address.
    if (transfer.target == transfer.return_address && hardware_.program.delayed_branches) return;
    if (!is_checked(transfer.where.pc)) return;
    if (stack.calls.empty() && hardware_.program.is_built_in(transfer.where.pc)) {
        tag_of(Reg::V0) = tag::first_origin + index_of(Reg::V0);  // What the start-up code leaves there means nothing.
    }
    if (reporter.enabled[static_cast<std::size_t>(Check::Frames)] && !stack.calls.empty()) {
        const auto size = static_cast<std::int32_t>(stack.calls.back().frame.stack_pointer - cpu_[Reg::Sp]);
        const bool frameless_main = size == 0 && hardware_.program.is_built_in(stack.calls.back().frame.call_site);
        if (!frameless_main && (size < smallest_frame || size % 8 != 0)) reporter.bad_frame(transfer.where, size);
    }
    if (stack.calls.size() == CallStack::deepest) {
        stack.forget_older_half();
        now.calls_forgotten = true;
    }
    stack.calls.push_back({{transfer.target, transfer.where.pc, transfer.return_address, cpu_[Reg::Sp]},
                           std::exchange(now.writes, 0),
                           static_cast<std::uint32_t>(stack.restores.size()),
                           0,
                           {cpu_[Reg::A0], cpu_[Reg::A1], cpu_[Reg::A2], cpu_[Reg::A3]}});
}

void Tracker::follow_jump(const Transfer& transfer) {
    if (!is_checked(transfer.where.pc)) return;
    if (!stack.calls.empty() && stack.calls.back().frame.return_address == transfer.target)
        return leave(transfer.where);
    if (transfer.target == o32::signal_return_address ||
        (transfer.target != 0 && transfer.target == now.edited_return)) {
        // Whoever made this call puts the registers back, and the program never knows of it.
        std::replace_if(
            now.tags.begin(), now.tags.end(), [](Tag each) { return is_bad(each) && each != tag::kernel_only; },
            tag::excused);
        return;
    }
    // A handler may call the program's functions, and its calls are not on our stack.
    if (transfer.through != Reg::Ra || !is_checked(transfer.target)) return;
    if (now.wrong_returns == 0 && unwind_to(transfer.target)) return leave(transfer.where);
    if (now.joined && stack.calls.empty()) ++now.unseen_returns;

    const Address last_write = now.last_write[index_of(Reg::Ra)];
    if (now.calls_forgotten || last_write == 0 || is_made_return(transfer.target)) return;
    reporter.wrong_return(transfer.where, transfer.target, last_write);
    ++now.wrong_returns;
}

// `la $ra, back` and a plain jump make a call by hand. Its return address follows no `jal`, and has a label.
bool Tracker::is_made_return(Address target) const {
    const Symbol* label = hardware_.program.symbol_before(target);
    if (label == nullptr || label->address != target || !hardware_.holds_instruction(target)) return false;
    const Op before = instruction_at(target - (hardware_.program.delayed_branches ? 8 : 4)).op;
    return before != Op::jal && before != Op::jalr;
}

// Drops calls that were really jumps, when the return is right for one further out. Their restores become its own.
bool Tracker::unwind_to(Address target) {
    RegisterSet writes = now.writes;
    for (std::size_t depth = stack.calls.size(); depth > 0 && stack.calls.size() - depth < longest_unwind; --depth) {
        const Activation& call = stack.calls[depth - 1];
        if (call.frame.return_address == target && call.frame.stack_pointer == cpu_[Reg::Sp]) {
            stack.calls.resize(depth);
            now.writes = writes;
            return true;
        }
        writes |= call.callers_writes;
    }
    return false;
}

void Tracker::leave(FindingSite where) {
    const Activation call = stack.calls.back();
    const Word slip = cpu_[Reg::Sp] - call.frame.stack_pointer;
    // The start-up code relies on no register, so `main` owes it none.
    if (stack.calls.size() > 1 || !hardware_.program.is_built_in(call.frame.call_site)) {
        // Registers are loaded from the wrong slots once a callee has moved $sp, which has been reported.
        if (slip == 0 || call.inherited_slip == 0) check_duties(where);
        if (slip != 0 && slip != call.inherited_slip) {
            reporter.stack_unbalanced(where, static_cast<std::int32_t>(slip), now.last_write[index_of(Reg::Sp)]);
        }
    }
    stack.restores.resize(call.first_restore);
    stack.calls.pop_back();
    if (!stack.calls.empty()) stack.calls.back().inherited_slip += slip;

    now.wrong_returns = 0;
    now.last_return = call.frame;
    now.last_return_writes = now.writes;
    for (unsigned i = 0; i < call.arguments.size(); ++i) {
        const Reg reg = gpr(index_of(Reg::A0) + i);
        if (cpu_[reg] == call.arguments[i]) now.last_return_writes &= ~bit_of(reg);
    }
    // The C library's functions know which registers the others keep.
    if (call.frame.call_site < c_library_start_) forget_temporaries();
    now.writes = call.callers_writes | (now.writes & ~saved_registers);
    if (may_precede_function(cpu_.pc - 4)) check_running_on(call.frame.call_site);
}

// By the last function to return. One that loads a temporary from the stack is most likely putting it back.
bool Tracker::was_overwritten(Reg reg) const {
    if ((now.last_return_writes & bit_of(reg)) == 0) return false;
    const Slot writer = instruction_at(now.last_write[index_of(reg)]);
    const bool pops = writer.op != invalid_op && kind_of(writer.op) == Kind::Load && writer.rs == Reg::Sp;
    return !pops || (reg >= Reg::A0 && reg <= Reg::A3);
}

// A register that was unset on entry and is set now has been overwritten, even if its bits are the same.
void Tracker::check_duties(FindingSite where) {
    RegisterSet seen = 0;
    std::vector<Clobber> clobbers;
    for (std::size_t i = stack.calls.back().first_restore; i < stack.restores.size(); ++i) {
        const PendingRestore& restore = stack.restores[i];
        if ((seen & bit_of(restore.reg)) != 0) continue;
        // Compiled code for Linux leaves $gp to the caller.
        if (restore.reg == Reg::Gp && hardware_.dialect == Dialect::Mips32) continue;
        seen |= bit_of(restore.reg);
        const Tag value = tag_of(restore.reg);
        const bool replaced = is_bad(restore.tag) && !is_bad(value) && value != tag::excused;
        Address& last_write = now.last_write[index_of(restore.reg)];
        if (cpu_[restore.reg] != restore.value || replaced) {
            clobbers.push_back({restore.reg, restore.value, last_write, !is_bad(restore.tag)});
        } else {
            last_write = restore.last_write;  // Putting a value back is not where it came from.
        }
    }
    if (!clobbers.empty()) reporter.not_restored(where, clobbers);
}

void Tracker::forget_temporaries() {
    // A compiler that knows a callee does keep values in the registers that it leaves alone.
    if (hardware_.dialect == Dialect::Mips32) {
        for (RegisterSet rest = now.writes & temporaries; rest != 0; rest &= rest - 1)
            now.tags[std::countr_zero(rest)] = tag::stale;
        return;
    }
    std::fill(&tag_of(Reg::A0), &tag_of(Reg::S0), tag::stale);
    std::fill(&tag_of(fpr(4)), &tag_of(fpr(20)), tag::stale);
    tag_of(Reg::T8) = tag_of(Reg::T9) = tag_of(Reg::Hi) = tag_of(Reg::Lo) = tag::stale;
    for (const Reg reg : {Reg::V0, Reg::V1, fpr(0), fpr(1), fpr(2), fpr(3)}) {
        if ((now.writes & bit_of(reg)) == 0) tag_of(reg) = tag::stale;
    }
}

}  // namespace damips::checks
