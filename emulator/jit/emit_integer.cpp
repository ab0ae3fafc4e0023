// Arithmetic, bits, multiplication and moves. Each emit_ function that returns a bool says whether the op was its own.
#include <utility>

#include "emulator/jit/translator.hpp"
#include "emulator/machine/semantics/integer.hpp"

namespace damips::jit {

using Xbyak::Operand;

// dest = rs OP rt, in the destination's own host register unless that would lose rt.
void Translator::emit_binary(bool commutes, const std::function<void(Reg32, const Operand&)>& operate) {
    const Slot& in = site_.in;
    Reg left = in.rs;
    Reg right = in.rt;
    if (commutes && in.dest == right) std::swap(left, right);
    const Reg32 result = in.dest == right && left != right ? eax : host_of(in.dest).value_or(eax);
    get_into(result, left);
    operate(result, word_of(right));
    set(in.dest, result);
}

void Translator::emit_unary(Reg source, const std::function<void(Reg32)>& operate) {
    if (site_.in.dest == Reg::Discard) return;
    const Reg32 result = host_of(site_.in.dest).value_or(eax);
    get_into(result, source);
    operate(result);
    set(site_.in.dest, result);
}

void Translator::emit_add(bool constant) {
    const Slot& in = site_.in;
    if (constant && in.rs == Reg::Zero) return set(in.dest, in.imm);
    if (constant ? in.imm == 0 : in.rt == Reg::Zero) return emit_unary(in.rs, [](Reg32) {});
    if (!constant && in.rs == Reg::Zero) return emit_unary(in.rt, [](Reg32) {});

    if (in.op == Op::add || in.op == Op::addi) {
        get_into(eax, in.rs);
        constant ? add(eax, in.imm) : add(eax, word_of(in.rt));
        jo(bail());
        return set(in.dest, eax);
    }
    if (in.dest == in.rs && !host_of(in.dest))
        return constant ? add(word_of(in.dest), in.imm) : add(word_of(in.dest), get(in.rt, ecx));
    const Reg32 result = host_of(in.dest).value_or(eax);
    const Xbyak::Reg64 left = get(in.rs, eax).cvt64();
    lea(result, constant ? ptr[left + semantics::as_signed(in.imm)] : ptr[left + get(in.rt, ecx).cvt64()]);
    set(in.dest, result);
}

void Translator::emit_compare(Condition condition, bool constant) {
    const Slot& in = site_.in;
    xor_(eax, eax);
    constant ? cmp(word_of(in.rs), in.imm) : cmp(get(in.rs, ecx), word_of(in.rt));
    condition == Less ? setl(al) : setb(al);
    set(in.dest, eax);
    flags_ = {in.dest, condition};
}

void Translator::emit_move_if(Condition condition) {
    emit_unary(site_.in.dest, [&](Reg32 result) {
        condition == Equal ? cmove(result, word_of(site_.in.rs)) : cmovne(result, word_of(site_.in.rs));
    });
}

bool Translator::emit_integer() {
    const Slot& in = site_.in;
    const auto copy = [&](Reg from, Reg to) { set(to, get(from, eax)); };
    // clang-format off
    switch (in.op) {
        case Op::add: case Op::addu:   emit_add(false); break;
        case Op::addi: case Op::addiu: emit_add(true); break;
        case Op::lui:   set(in.dest, in.imm << 16); break;
        case Op::slt:   emit_compare(Less, false); break;
        case Op::slti:  emit_compare(Less, true); break;
        case Op::sltu:  emit_compare(Below, false); break;
        case Op::sltiu: emit_compare(Below, true); break;
        case Op::mfhi:  copy(Reg::Hi, in.dest); break;
        case Op::mflo:  copy(Reg::Lo, in.dest); break;
        case Op::mthi:  copy(in.rs, Reg::Hi); break;
        case Op::mtlo:  copy(in.rs, Reg::Lo); break;
        case Op::subu:
            if (in.rs == Reg::Zero) emit_unary(in.rt, [&](Reg32 a) { neg(a); });
            else emit_binary(false, [&](Reg32 a, const Operand& b) { sub(a, b); });
            break;
        case Op::sub:
            get_into(eax, in.rs);
            sub(eax, word_of(in.rt));
            jo(bail());
            set(in.dest, eax);
            break;
        case Op::movz: case Op::movn:
            cmp(word_of(in.rt), 0);
            emit_move_if(in.op == Op::movz ? Equal : NotEqual);
            break;
        case Op::movf: case Op::movt:
            test(word_of(Reg::Fcsr), semantics::condition_bit(in.small));
            emit_move_if(in.op == Op::movf ? Equal : NotEqual);
            break;
        default: return false;
    }
    // clang-format on
    return true;
}

bool Translator::emit_bits() {
    const Slot& in = site_.in;
    const auto amount = static_cast<int>(in.imm);
    const auto by_register = [&](const std::function<void(Reg32)>& shift) {
        get_into(ecx, in.rs);
        emit_unary(in.rt, shift);
    };
    // clang-format off
    switch (in.op) {
        case Op::and_:  emit_binary(true, [&](Reg32 a, const Operand& b) { and_(a, b); }); break;
        case Op::xor_:  emit_binary(true, [&](Reg32 a, const Operand& b) { xor_(a, b); }); break;
        case Op::nor:   emit_binary(true, [&](Reg32 a, const Operand& b) { or_(a, b); not_(a); }); break;
        case Op::andi:  emit_unary(in.rs, [&](Reg32 a) { and_(a, in.imm); }); break;
        case Op::xori:  emit_unary(in.rs, [&](Reg32 a) { xor_(a, in.imm); }); break;
        case Op::sll:   emit_unary(in.rt, [&](Reg32 a) { shl(a, amount); }); break;
        case Op::srl:   emit_unary(in.rt, [&](Reg32 a) { shr(a, amount); }); break;
        case Op::sra:   emit_unary(in.rt, [&](Reg32 a) { sar(a, amount); }); break;
        case Op::rotr:  emit_unary(in.rt, [&](Reg32 a) { ror(a, amount); }); break;
        case Op::sllv:  by_register([&](Reg32 a) { shl(a, cl); }); break;
        case Op::srlv:  by_register([&](Reg32 a) { shr(a, cl); }); break;
        case Op::srav:  by_register([&](Reg32 a) { sar(a, cl); }); break;
        case Op::rotrv: by_register([&](Reg32 a) { ror(a, cl); }); break;
        case Op::seb:   emit_unary(in.rt, [&](Reg32 a) { movsx(a, a.cvt8()); }); break;
        case Op::seh:   emit_unary(in.rt, [&](Reg32 a) { movsx(a, a.cvt16()); }); break;
        case Op::wsbh:  emit_unary(in.rt, [&](Reg32 a) { bswap(a); ror(a, 16); }); break;
        case Op::ext:   emit_unary(in.rs, [&](Reg32 a) { shr(a, amount); and_(a, semantics::low_bits(in.small)); }); break;
        case Op::or_:
            if (in.rt == Reg::Zero) emit_unary(in.rs, [](Reg32) {});
            else emit_binary(true, [&](Reg32 a, const Operand& b) { or_(a, b); });
            break;
        case Op::ori:
            if (in.rs == Reg::Zero) set(in.dest, in.imm);
            else emit_unary(in.rs, [&](Reg32 a) { or_(a, in.imm); });
            break;
        case Op::ins:
            get_into(ecx, in.rs);
            and_(ecx, semantics::low_bits(in.small));
            shl(ecx, amount);
            emit_unary(in.rt, [&](Reg32 a) { and_(a, ~(semantics::low_bits(in.small) << in.imm)); or_(a, ecx); });
            break;
        case Op::clz: case Op::clo:
            // The highest set bit of 2x + 1 is defined even for 0.
            get_into(ecx, in.rs);
            if (in.op == Op::clo) not_(ecx);
            lea(rcx, ptr[rcx * 2 + 1]);
            bsr(rcx, rcx);
            mov(eax, 32);
            sub(eax, ecx);
            set(in.dest, eax);
            break;
        default: return false;
    }
    // clang-format on
    return true;
}

// Leaves the 64-bit product, with HI and LO added in where the op asks, in HI and LO.
void Translator::emit_product(bool is_signed) {
    const Slot& in = site_.in;
    if (is_signed) {
        movsxd(rax, word_of(in.rs));
        movsxd(rcx, word_of(in.rt));
    } else {
        mov(eax, word_of(in.rs));
        mov(ecx, word_of(in.rt));
    }
    imul(rax, rcx);
    if (in.op != Op::mul && in.op != Op::mult && in.op != Op::multu) {
        if (in.op == Op::msub || in.op == Op::msubu) neg(rax);
        mov(ecx, word_of(Reg::Lo));
        add(rax, rcx);
        mov(ecx, word_of(Reg::Hi));
        shl(rcx, 32);
        add(rax, rcx);
    }
    set(in.dest, eax);
    set(Reg::Lo, eax);
    shr(rax, 32);
    set(Reg::Hi, eax);
}

// x86 traps on a divisor of 0, and may on -1.
void Translator::emit_divide(bool is_signed) {
    get_into(ecx, site_.in.rt);
    lea(eax, ptr[rcx + 1]);
    cmp(eax, 1);
    jbe(bail());
    get_into(eax, site_.in.rs);
    is_signed ? cdq() : xor_(edx, edx);
    is_signed ? idiv(ecx) : div(ecx);
    set(Reg::Lo, eax);
    set(Reg::Hi, edx);
    mov(rdx, shared(&shared_.stack.origin, 64));
}

bool Translator::emit_multiply() {
    const Op op = site_.in.op;
    if (kind_of(op) != Kind::Multiply) return false;
    if (op == Op::div || op == Op::divu) {
        emit_divide(op == Op::div);
    } else {
        emit_product(op != Op::multu && op != Op::maddu && op != Op::msubu);
    }
    return true;
}

}  // namespace damips::jit
