// Loads and stores. Every host address is a guest address, already compared with a window's ends, in that window's
// bytes.
#include <algorithm>
#include <bit>
#include <limits>

#include "emulator/jit/translator.hpp"

namespace damips::jit {
namespace {

std::int32_t offset_of(const Slot& in) { return static_cast<std::int32_t>(in.imm); }

}  // namespace

unsigned Translator::unit_shift(unsigned size) const {
    return static_cast<unsigned>(std::countr_one(size == 8 ? hardware_.alignment_mask<std::uint64_t>() : size - 1));
}

// Leaves the view's origin in rcx. Rotating makes an unaligned address a huge index. The access itself uses the guest's
// register, so it need not wait for this sum, which has 64 bits so that an address that wraps is outside.
void Translator::emit_window_check(const Site& site, const View& view, unsigned size, const Label& outside) {
    const Xbyak::Reg64 base = host_of(site.in.rs).value_or(eax).cvt64();
    // The data's base is fixed by the program.
    const std::int64_t into_data = std::int64_t{offset_of(site.in)} - hardware_.memory[Area::Data].window().base;
    if (&view == &shared_.data && into_data >= std::numeric_limits<std::int32_t>::min()) {
        lea(rcx, ptr[base + static_cast<std::int32_t>(into_data)]);
    } else {
        lea(rcx, ptr[base + offset_of(site.in)]);
        sub(rcx, shared(&view.low, 64));
    }
    if (size > 1) ror(rcx, static_cast<int>(unit_shift(size)));
    cmp(rcx, shared(&view.units[static_cast<std::size_t>(std::countr_zero(size))], 64));
    jae(outside);
    mov(rcx, shared(&view.origin, 64));
}

// A base and its offset are added in 64 bits, so the stack must be too far from address 0 for their sum to wrap.
bool Translator::shares_checks(std::size_t frame) const {
    constexpr std::uint64_t largest_offset = 0x8000;
    const AddressRange& stack = hardware_.memory[Area::Stack].range();
    return !stray_[frame] && stack.contains(hardware_.state.cpu[frame_bases[frame]]) && stack.low >= largest_offset &&
           stack.high + largest_offset <= std::uint64_t{1} << 32;
}

bool Translator::has_checked(const Frames& frames) const {
    return std::equal(checked_.begin(), checked_.end(), frames.begin(), std::mem_fn(&Reach::covers));
}

void Translator::emit_frame_check(std::size_t frame, Reach reach, const Label& failed) {
    const Label& counted = out_of_line([this, frame, &failed] {
        inc(shared(&shared_.failed_checks[frame], 32));
        jmp(failed);
    });
    const Reg32 base = get(frame_bases[frame], ecx);
    const auto compare = [&](std::int32_t offset, const std::uint64_t& end) {
        if (offset != 0) lea(rax, ptr[base.cvt64() + offset]);
        cmp(offset != 0 ? rax : base.cvt64(), shared(&end, 64));
    };
    compare(reach.low, shared_.stack.low);
    jl(counted);
    compare(reach.high, shared_.stack.high);
    jg(counted);
    test(base, 3);
    jnz(counted);
}

// What the block's door did not check, as after `move $fp, $sp`, is checked here for the rest of the block.
std::optional<Xbyak::RegExp> Translator::emit_frame_address() {
    const Slot& in = site_.in;
    for (std::size_t i = 0; i < frame_bases.size(); ++i) {
        const Reach reach = reach_of(in, frame_bases[i]);
        if (reach.empty() || !shares_checks(i)) continue;
        if (!checked_[i].covers(reach)) {
            checked_[i] = reach_ahead(text_, site_.pc, site_.steps_ahead, in.rs);
            emit_frame_check(i, checked_[i], bail());
        }
        return rdx + get(in.rs, ecx).cvt64() + offset_of(in);
    }
    return std::nullopt;
}

// The window that the base register points into now is tried in line, and the others out of line.
Xbyak::RegExp Translator::emit_address(unsigned size, bool storing) {
    if (const auto address = emit_frame_address()) return *address;
    const Reg base = site_.in.rs;
    const bool stack_first =
        base != Reg::At && hardware_.memory[Area::Stack].range().contains(hardware_.state.cpu[base]);
    const Reg32 host_base = get(base, eax);
    const Label& failed = bail();
    const std::uint8_t** resume = &resume_points_.emplace_back();
    emit_window_check(site_, stack_first ? shared_.stack : shared_.data, size,
                      out_of_line([this, site = site_, size, storing, stack_first, &failed, resume] {
                          Label in_neither;
                          emit_window_check(site, stack_first ? shared_.data : shared_.stack, size,
                                            storing ? failed : in_neither);
                          jmp(*resume);
                          if (storing) return;
                          L(in_neither);
                          emit_window_check(site, shared_.text, size, failed);
                          jmp(*resume);
                      }));
    *resume = getCurr();
    return rcx + host_base.cvt64() + offset_of(site_.in);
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
