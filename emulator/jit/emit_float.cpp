// Floating point in SSE2, rounding to nearest. NaNs and conversions out of range, on which dialects differ, are left to
// the interpreter. An xmm register holds a pair in its low 64 bits: a double, or two singles.
#include <xmmintrin.h>

#include <algorithm>

#include "emulator/jit/translator.hpp"
#include "emulator/machine/semantics/floating.hpp"

namespace damips::jit {
namespace {

// Fields of a coprocessor 1 word. The function code is the same for singles and doubles.
constexpr Word coprocessor_1 = 0x11;
constexpr Word double_format = 0x11;
constexpr Word word_format = 0x14;
constexpr Word long_format = 0x15;
enum Function : Word {
    Add,
    Subtract,
    Multiply,
    Divide,
    Root,
    Absolute,
    Move,
    Negate,
    Truncate = 0x0d,
    MoveOnCondition = 0x11,
    MoveOnZero,
    MoveOnNonzero,
    ToSingle = 0x20,
    ToDouble,
    ToWord = 0x24,
    Compare = 0x30
};

Word format_of(Op op) { return info_of(op).match >> 21 & 31; }
Word function_of(Op op) { return info_of(op).match & 63; }

}  // namespace

std::optional<Xbyak::Xmm> Translator::host_pair_of(Reg reg) const {
    const auto found = std::find(map_.pairs.begin(), map_.pairs.end(), pair_of(reg));
    if (found == map_.pairs.end()) return std::nullopt;
    return Xmm(2 + static_cast<int>(found - map_.pairs.begin()));
}

Xbyak::Xmm Translator::get_real(Reg reg, bool is_double, Xmm scratch) {
    const auto host = host_pair_of(reg);
    if (host && reg == pair_of(reg)) return *host;
    if (host) {
        pshufd(scratch, *host, 1);
    } else {
        is_double ? movsd(scratch, in_memory(reg, 64)) : movss(scratch, in_memory(reg));
    }
    return scratch;
}

void Translator::set_real(Reg reg, bool is_double, Xmm value) {
    const auto host = host_pair_of(reg);
    if (!host) return is_double ? movsd(in_memory(reg, 64), value) : movss(in_memory(reg), value);
    if (*host == value && is_double) return;
    if (is_double) return movaps(*host, value);
    reg == pair_of(reg) ? movss(*host, value) : unpcklps(*host, value);
}

// The host gathers the flags by itself. The cause is that of the last operation alone, so it is worked out on leaving.
void Translator::note_float_operation(Xmm a, Xmm b) {
    if (!hardware_.keeps_float_flags) return;
    mov(shared(&shared_.float_op, 32), static_cast<Word>(site_.in.op));
    movsd(shared(&shared_.float_operands[0], 64), a);
    movsd(shared(&shared_.float_operands[1], 64), b);
}

void Translator::clear_float_flags() {
    shared_.float_op = static_cast<Word>(invalid_op);
    if (_MM_GET_EXCEPTION_STATE() != 0) _MM_SET_EXCEPTION_STATE(0);
}

// The host's invalid flag is of no use, as its NaNs differ; every such case goes to the interpreter.
void Translator::collect_float_flags() {
    const auto op = static_cast<Op>(shared_.float_op);
    if (op == invalid_op) return;
    const unsigned host = _MM_GET_EXCEPTION_STATE();
    const auto flag = [host](unsigned theirs, Word ours) { return (host & theirs) != 0 ? ours : 0; };
    const Word gathered = flag(_MM_EXCEPT_INEXACT, fpu::inexact) | flag(_MM_EXCEPT_UNDERFLOW, fpu::underflow) |
                          flag(_MM_EXCEPT_OVERFLOW, fpu::overflow) | flag(_MM_EXCEPT_DIV_ZERO, fpu::division_by_zero);
    const fpu::Operands operands{shared_.float_operands[0], shared_.float_operands[1]};
    Word& fcsr = hardware_.state.cpu[Reg::Fcsr];
    fcsr = fpu::with_exceptions(fpu::with_exceptions(fcsr, gathered),
                                fpu::exceptions_of(op, operands, fpu::Rounding::Nearest));
}

void Translator::bail_if_nan(bool is_double) {
    is_double ? ucomisd(xmm0, xmm0) : ucomiss(xmm0, xmm0);
    jp(bail());
}

void Translator::emit_float_compare(bool is_double, unsigned relations) {
    const Slot& in = site_.in;
    const Xmm a = get_real(in.rs, is_double, xmm0);
    const Xmm b = get_real(in.rt, is_double, xmm1);
    note_float_operation(a, b);
    xor_(eax, eax);
    is_double ? ucomisd(a, b) : ucomiss(a, b);
    jp(bail());
    const bool equal = (relations & semantics::relation::equal) != 0;
    if ((relations & semantics::relation::less) != 0) {
        equal ? setbe(al) : setb(al);
    } else if (equal) {
        sete(al);
    }
    const Word bit = semantics::condition_bit(in.small);
    shl(eax, std::countr_zero(bit));
    get_into(ecx, Reg::Fcsr);
    and_(ecx, ~bit);
    or_(ecx, eax);
    set(Reg::Fcsr, ecx);
}

bool Translator::emit_conversion(bool from_double) {
    const Slot& in = site_.in;
    const Word function = function_of(in.op);
    if (function != ToSingle && function != ToDouble && function != ToWord && function != Truncate) return false;
    if (format_of(in.op) == long_format) return false;
    const Xmm source = get_real(in.rs, from_double, xmm1);
    note_float_operation(source, source);
    if (function == ToWord || function == Truncate) {
        if (function == ToWord && hardware_.dialect == Dialect::Mips32) {
            from_double ? cvtsd2si(eax, source) : cvtss2si(eax, source);
        } else {
            from_double ? cvttsd2si(eax, source) : cvttss2si(eax, source);
        }
        cmp(eax, 0x80000000);
        je(bail());
        movd(xmm0, eax);
    } else if (format_of(in.op) == word_format) {
        // One word alone, since converting its neighbour too could set the host's inexact flag.
        movd(eax, source);
        xorps(xmm0, xmm0);
        function == ToDouble ? cvtsi2sd(xmm0, eax) : cvtsi2ss(xmm0, eax);
    } else {
        xorps(xmm0, xmm0);
        from_double ? cvtsd2ss(xmm0, source) : cvtss2sd(xmm0, source);
        bail_if_nan(!from_double);
    }
    set_real(in.dest, function == ToDouble, xmm0);
    return true;
}

void Translator::emit_float_move_if(bool is_double) {
    const Slot& in = site_.in;
    const Word function = function_of(in.op);
    if (function == MoveOnCondition) {
        test(word_of(Reg::Fcsr), semantics::condition_bit(in.small));
    } else {
        cmp(get(in.rt, eax), 0);
    }
    Label kept;
    jump_if(function == MoveOnZero || in.op == Op::movf_s || in.op == Op::movf_d ? NotEqual : Equal, kept);
    if (const Xmm value = get_real(in.rs, is_double, xmm0); value != xmm0) movaps(xmm0, value);
    set_real(in.dest, is_double, xmm0);
    L(kept);
}

bool Translator::emit_float() {
    const Slot& in = site_.in;
    if (in.op == Op::mtc1 || in.op == Op::mthc1) {
        movd(xmm0, get(in.rt, eax));
        set_real(in.op == Op::mtc1 ? in.dest : partner_of(in.dest), false, xmm0);
        return true;
    }
    if (in.op == Op::mfc1 || in.op == Op::mfhc1) {
        movd(eax, get_real(in.op == Op::mfc1 ? in.rs : partner_of(in.rs), false, xmm0));
        set(in.dest, eax);
        return true;
    }
    if (kind_of(in.op) != Kind::Float || info_of(in.op).match >> 26 != coprocessor_1) return false;

    const bool wide = format_of(in.op) == double_format;
    const Word function = function_of(in.op);
    if (function >= Compare) {
        emit_float_compare(wide, function - Compare);
        return true;
    }
    if (function >= MoveOnCondition && function <= MoveOnNonzero) {
        emit_float_move_if(wide);
        return true;
    }
    if (function > Negate) return emit_conversion(wide);

    if (const Xmm a = get_real(in.rs, wide, xmm0); a != xmm0) movaps(xmm0, a);
    const Xmm b = function < Root ? get_real(in.rt, wide, xmm1) : xmm0;
    if (function <= Root) note_float_operation(xmm0, b);
    if (function == Add) wide ? addsd(xmm0, b) : addss(xmm0, b);
    if (function == Subtract) wide ? subsd(xmm0, b) : subss(xmm0, b);
    if (function == Multiply) wide ? mulsd(xmm0, b) : mulss(xmm0, b);
    if (function == Divide) wide ? divsd(xmm0, b) : divss(xmm0, b);
    if (function == Root) wide ? sqrtsd(xmm0, b) : sqrtss(xmm0, b);
    if (function <= Root) bail_if_nan(wide);
    if (function == Absolute || function == Negate) {
        const auto sign = static_cast<std::uint8_t>(wide ? 63 : 31);
        movq(rax, xmm0);
        function == Absolute ? btr(rax, sign) : btc(rax, sign);
        movq(xmm0, rax);
    }
    set_real(in.dest, wide, xmm0);
    return true;
}

}  // namespace damips::jit
