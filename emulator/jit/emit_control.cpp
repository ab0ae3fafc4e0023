// Branches, jumps and traps.
#include <utility>

#include "emulator/jit/translator.hpp"
#include "emulator/machine/semantics/flow.hpp"

namespace damips::jit {
namespace {

// The branches that link are rare enough to interpret.
bool links(Op op) { return op == Op::bltzal || op == Op::bgezal || op == Op::bltzall || op == Op::bgezall; }

bool tests_float(Op op) { return takes(op, Operand::TestedCc); }

bool always_jumps(const Slot& in) {
    return in.op == Op::j || (in.op == Op::beq && in.rs == in.rt) || (in.op == Op::bgez && in.rs == Reg::Zero);
}

}  // namespace

void Translator::emit_transfer() {
    const Site branch = site_;
    const Slot& in = branch.in;
    const auto flags = std::exchange(flags_, std::nullopt);
    if (in.op == Op::jr || in.op == Op::jalr) return emit_register_jump();

    const bool calls = in.op == Op::jal || (in.op == Op::bgezal && in.rs == Reg::Zero);
    if ((links(in.op) && !calls) || !text_.holds(in.imm)) {
        return leave(Exit::Interpret, branch.pc, branch.next_pc, branch.steps_ahead);
    }
    if (calls) {
        const Address back = branch.pc + (delay_slots_ ? 8 : 4);
        set(Reg::Ra, back);
        emit_delay_slot(in.imm);
        return emit_call(back, [&] { has_entry(in.imm) ? call(entry_for(in.imm)) : call(label_for(in.imm)); });
    }
    if (always_jumps(in)) {
        emit_delay_slot(in.imm);
        return go_to(in.imm);
    }
    is_likely(in.op) ? emit_likely_branch() : emit_branch(flags);
}

// The delay slot runs either way, so it goes first, and the branch is then one jump. If the slot must be interpreted,
// so must the branch. An operand that the slot overwrites is kept in the spare register.
void Translator::emit_branch(std::optional<Flags> flags) {
    const Address pc = site_.pc;
    Reg codes = Reg::Fcsr;
    const Slot slot = delay_slots_ ? instruction_at(text_, pc + 4) : Slot{};
    if (delay_slots_ && (slot.op != Op::sll || slot.dest != Reg::Discard)) {
        Label& interpret_branch = bail();
        Site branch = site_;
        const bool sets_codes = slot.op != invalid_op && kind_of(slot.op) == Kind::Float;
        for (Reg* operand : {&branch.in.rs, &branch.in.rt, &codes}) {
            if (*operand != (tests_float(branch.in.op) && sets_codes ? Reg::Fcsr : slot.dest)) continue;
            mov(in_memory(Reg::Discard), get(*operand, eax));
            *operand = Reg::Discard;
        }
        site_ = {slot, pc + 4, std::nullopt, 1, &interpret_branch};
        emit_straight();
        site_ = branch;
        flags = flags_ = std::nullopt;
    }
    const Condition taken = emit_condition(flags, codes);
    jump_if(taken, label_for(site_.in.imm));
    go_to(pc + (delay_slots_ ? 8 : 4));
}

void Translator::emit_likely_branch() {
    Label untaken;
    const Frames checked = checked_;
    jump_if(static_cast<Condition>(emit_condition(std::nullopt) ^ 1), untaken);
    if (delay_slots_) dec(r14);
    emit_delay_slot(site_.in.imm);
    jmp(label_for(site_.in.imm));
    L(untaken);
    checked_ = checked;
    go_to(site_.pc + 8);
}

Translator::Condition Translator::emit_condition(std::optional<Flags> flags, Reg codes) {
    const Slot& in = site_.in;
    if (tests_float(in.op)) {
        test(word_of(codes), semantics::condition_bit(in.small));
        return in.op == Op::bc1t || in.op == Op::bc1tl ? NotEqual : Equal;
    }
    const Reg left = in.rs == Reg::Zero ? in.rt : in.rs;
    const Reg right = in.rs == Reg::Zero ? in.rs : in.rt;
    if (flags && flags->reg == left && right == Reg::Zero && (in.op == Op::beq || in.op == Op::bne)) {
        return static_cast<Condition>(flags->condition ^ (in.op == Op::beq ? 1 : 0));
    }
    if (right == Reg::Zero) {
        host_of(left) ? test(*host_of(left), *host_of(left)) : cmp(word_of(left), 0);
    } else {
        cmp(get(left, eax), word_of(right));
    }
    // clang-format off
    switch (in.op) {
        case Op::beq:  case Op::beql:  return Equal;
        case Op::bne:  case Op::bnel:  return NotEqual;
        case Op::blez: case Op::blezl: return LessOrEqual;
        case Op::bgtz: case Op::bgtzl: return Greater;
        case Op::bltz: case Op::bltzl: return Less;
        default:                       return GreaterOrEqual;
    }
    // clang-format on
}

void Translator::jump_if(Condition condition, const Label& label) {
    // clang-format off
    switch (condition) {
        case Below:          return jb(label);
        case AboveOrEqual:   return jae(label);
        case Equal:          return je(label);
        case NotEqual:       return jne(label);
        case BelowOrEqual:   return jbe(label);
        case Above:          return ja(label);
        case Less:           return jl(label);
        case GreaterOrEqual: return jge(label);
        case LessOrEqual:    return jle(label);
        case Greater:        return jg(label);
    }
    // clang-format on
}

// Code is never patched. A jump to what is not yet translated looks in the table, which later translations fill.
Xbyak::Label& Translator::label_for(Address target) {
    if (const auto own = block_entries_.find(target); own != block_entries_.end())
        return has_checked(own->second.assumed) ? own->second.trusting : own->second.checking;
    return out_of_line([this, target] {
        if (const void* entry = entry_for(target)) return jmp(entry);
        if (text_.covers(target)) {
            Label missing;
            mov(rax, reinterpret_cast<std::uintptr_t>(&entries_[(target - text_.base()) / 4]));
            mov(rax, qword[rax]);
            test(rax, rax);
            jz(missing, T_SHORT);
            jmp(rax);
            L(missing);
        }
        leave(Exit::Untranslated, target, target + 4, 0);
    });
}

void Translator::go_to(Address target) {
    if (target == following_) {
        falls_in_checked_ = has_checked(block_entries_.at(target).assumed);
        return;
    }
    if (const void* entry = entry_for(target)) return jmp(entry);
    jmp(label_for(target));
}

void Translator::emit_delay_slot(std::optional<Address> target) {
    if (!delay_slots_) return;
    const Site branch = site_;
    site_ = {instruction_at(text_, branch.pc + 4), branch.pc + 4, target, 1};
    emit_straight();
    site_ = branch;
}

// The host's frame holds the guest's return address, for a return to compare with $ra.
void Translator::emit_call(Address return_address, const std::function<void()>& call_target) {
    const std::uint8_t** resume = &resume_points_.emplace_back();
    cmp(rsp, shared(&shared_.host_stack_limit, 64));
    jbe(out_of_line([this, resume] {
        mov(rsp, shared(&shared_.host_stack, 64));
        jmp(*resume);
    }));
    *resume = getCurr();
    // A return to where there is no instruction is the interpreter's to blame, so it must match no frame. Nor does one
    // above 2 GB, as the constant's sign is extended.
    push(text_.holds(return_address) ? return_address : ~Address{0});
    call_target();
    checked_ = {};
    go_to(return_address);
}

void Translator::emit_register_jump() {
    const Site jump = site_;
    const Reg32 target = get(jump.in.rs, ecx);
    if (delay_slots_) mov(shared(&shared_.jump_target, 32), target);
    if (jump.in.op == Op::jr && jump.in.rs == Reg::Ra) {
        Label unexpected;
        cmp(target.cvt64(), qword[rsp + 8]);
        jne(unexpected);
        const Frames checked = checked_;
        emit_delay_slot(std::nullopt);
        ret(8);
        L(unexpected);
        checked_ = checked;
    }

    mov(eax, target);
    sub(eax, text_.base());
    ror(eax, 2);
    cmp(eax, text_.slot_count());
    jae(bail());
    mov(rcx, reinterpret_cast<std::uintptr_t>(entries_.data()));
    mov(rax, qword[rcx + rax * 8]);
    test(rax, rax);
    jz(bail());

    const Address back = jump.pc + (delay_slots_ ? 8 : 4);
    if (jump.in.op == Op::jalr) {
        set(jump.in.dest, back);
        checked_ = {};  // It may link into $sp.
    }
    if (delay_slots_) {
        mov(shared(&shared_.jump_code, 64), rax);
        emit_delay_slot(std::nullopt);
        mov(rax, shared(&shared_.jump_code, 64));
    }
    if (jump.in.op == Op::jalr) return emit_call(back, [&] { call(rax); });
    jmp(rax);
}

// Compilers follow each division with a teq.
bool Translator::emit_trap() {
    const Slot& in = site_.in;
    Condition traps{};
    // clang-format off
    switch (in.op) {
        case Op::teq:  case Op::teqi:  traps = Equal; break;
        case Op::tne:  case Op::tnei:  traps = NotEqual; break;
        case Op::tlt:  case Op::tlti:  traps = Less; break;
        case Op::tge:  case Op::tgei:  traps = GreaterOrEqual; break;
        case Op::tltu: case Op::tltiu: traps = Below; break;
        case Op::tgeu: case Op::tgeiu: traps = AboveOrEqual; break;
        default: return false;
    }
    // clang-format on
    takes(in.op, Operand::Signed) ? cmp(get(in.rs, eax), in.imm) : cmp(get(in.rs, eax), word_of(in.rt));
    jump_if(traps, bail());
    return true;
}

}  // namespace damips::jit
