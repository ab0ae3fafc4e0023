// Loads and stores. Every host address is an index, just compared with a window's size, added to that window's bytes.
#include <algorithm>
#include <bit>

#include "emulator/jit/translator.hpp"

namespace damips::jit {
namespace {

// Zero for anything that is not translated here.
unsigned size_of_access(Op op) {
    // clang-format off
    switch (op) {
        case Op::lb: case Op::lbu: case Op::sb:                 return 1;
        case Op::lh: case Op::lhu: case Op::sh:                 return 2;
        case Op::lw: case Op::sw: case Op::lwc1: case Op::swc1: return 4;
        case Op::ldc1: case Op::sdc1:                           return 8;
        default:                                                return 0;
    }
    // clang-format on
}

std::int32_t offset_of(const Slot& in) { return static_cast<std::int32_t>(in.imm); }

bool is_frame_word(const Slot& in) {
    return (in.rs == Reg::Sp || in.rs == Reg::Fp) && size_of_access(in.op) == 4 && in.imm % 4 == 0;
}

bool moves_by_words(const Slot& in) {
    return (in.op == Op::addiu || in.op == Op::addi) && in.dest == in.rs && in.imm % 4 == 0;
}

}  // namespace

unsigned Translator::unit_shift(unsigned size) const {
    return static_cast<unsigned>(std::countr_one(size == 8 ? hardware_.alignment_mask<std::uint64_t>() : size - 1));
}

// Leaves the index in rax and the bytes in rcx. Rotating makes an unaligned address a huge index.
void Translator::emit_index(const Site& site, const View& view, unsigned size, const Label& outside) {
    const Xbyak::Reg64 base = get(site.in.rs, eax).cvt64();
    if (&view == &shared_.data) {
        // The data's base is fixed by the program.
        lea(eax, ptr[base + static_cast<std::int32_t>(site.in.imm - hardware_.memory[Area::Data].window().base)]);
    } else {
        lea(eax, ptr[base + offset_of(site.in)]);
        sub(eax, shared(&view.base, 32));
    }
    if (size > 1) ror(eax, static_cast<int>(unit_shift(size)));
    cmp(eax, shared(&view.units[static_cast<std::size_t>(std::countr_zero(size))], 32));
    jae(outside);
    mov(rcx, shared(&view.bytes, 64));
}

void Translator::follow_frame(const Slot& in) {
    if (!frame_ || frame_->base != in.dest) return;
    if (!moves_by_words(in)) return frame_.reset();
    frame_->low -= offset_of(in);
    frame_->high -= offset_of(in);
}

// What this access and the later ones through the same register reach; nullopt if there is no later one.
std::optional<Translator::Frame> Translator::frame_ahead() {
    const Reg base = site_.in.rs;
    Frame frame{base, offset_of(site_.in), offset_of(site_.in) + 4};
    std::int32_t moved = 0;
    int accesses = 0;
    for (std::uint32_t i = 0; i < site_.steps_ahead; ++i) {
        const Slot later = instruction_at(text_, site_.pc + 4 * i);
        if (later.rs == base && is_frame_word(later)) {
            frame = {base, std::min(frame.low, moved + offset_of(later)),
                     std::max(frame.high, moved + offset_of(later) + 4)};
            ++accesses;
        }
        if (later.dest == base && !moves_by_words(later)) break;
        if (later.dest == base) moved += offset_of(later);
    }
    return accesses > 1 ? std::optional(frame) : std::nullopt;
}

// Words near $sp or $fp, as in a prologue or in unoptimised code that pushes and pops, share one check.
std::optional<Xbyak::RegExp> Translator::emit_frame_address() {
    const Slot& in = site_.in;
    if (!is_frame_word(in) || !hardware_.memory[Area::Stack].range().contains(hardware_.state.cpu[in.rs]))
        return std::nullopt;

    if (!frame_ || frame_->base != in.rs || offset_of(in) < frame_->low || offset_of(in) >= frame_->high) {
        const auto ahead = frame_ahead();
        if (!ahead) return std::nullopt;
        const Frame frame = *ahead;
        lea(edx, ptr[get(in.rs, eax).cvt64() + frame.low]);
        sub(edx, shared(&shared_.stack.base, 32));
        lea(rax, ptr[rdx + (frame.high - frame.low)]);
        cmp(rax, shared(&shared_.stack.size, 64));
        ja(bail());
        test(dl, 3);
        jnz(bail());
        add(rdx, shared(&shared_.stack.bytes, 64));
        frame_ = frame;
    }
    return rdx + (offset_of(in) - frame_->low);
}

// The window that the base register points into now is tried in line, and the others out of line.
Xbyak::RegExp Translator::emit_address(unsigned size, bool storing) {
    if (const auto address = emit_frame_address()) return *address;
    const Reg base = site_.in.rs;
    const bool stack_first =
        base != Reg::At && hardware_.memory[Area::Stack].range().contains(hardware_.state.cpu[base]);
    const Label& failed = bail();
    const std::uint8_t** resume = &resume_points_.emplace_back();
    emit_index(site_, stack_first ? shared_.stack : shared_.data, size,
               out_of_line([this, site = site_, size, storing, stack_first, &failed, resume] {
                   Label in_neither;
                   emit_index(site, stack_first ? shared_.data : shared_.stack, size, storing ? failed : in_neither);
                   jmp(*resume);
                   if (storing) return;
                   L(in_neither);
                   emit_index(site, shared_.text, size, failed);
                   jmp(*resume);
               }));
    *resume = getCurr();
    return rcx + rax * (1 << unit_shift(size));
}

bool Translator::emit_memory() {
    const Slot& in = site_.in;
    const unsigned size = size_of_access(in.op);
    if (size == 0) return false;
    const bool storing = kind_of(in.op) == Kind::Store;
    Xbyak::RegExp at = emit_address(size, storing);

    if (is_fpr(in.rt)) {
        const bool is_double = size == 8;
        const Xmm value = storing ? get_real(in.rt, is_double, xmm0) : xmm0;
        if (storing) {
            is_double ? movsd(qword[at], value) : movss(dword[at], value);
        } else {
            is_double ? movsd(value, qword[at]) : movss(value, dword[at]);
            set_real(in.dest, is_double, value);
        }
    } else if (storing && in.rt == Reg::Zero) {
        mov(Xbyak::AddressFrame(8 * size)[at], 0);
    } else if (storing) {
        if (!host_of(in.rt)) {
            lea(rcx, ptr[at]);
            at = rcx;
        }
        mov(ptr[at], get(in.rt, eax).changeBit(static_cast<int>(8 * size)));
    } else {
        const Reg32 result = host_of(in.dest).value_or(eax);
        const Xbyak::Address source = Xbyak::AddressFrame(8 * size)[at];
        if (in.op == Op::lw) mov(result, source);
        if (in.op == Op::lb || in.op == Op::lh) movsx(result, source);
        if (in.op == Op::lbu || in.op == Op::lhu) movzx(result, source);
        set(in.dest, result);
    }
    return true;
}

}  // namespace damips::jit
