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

void Translator::watch_access() {
    const Cpu& cpu = hardware_.state.cpu;
    const Slot& in = *text_.slot_at(cpu.pc);
    if (in.op == invalid_op || !takes(in.op, Operand::Memory)) return;
    const Address address = cpu[in.rs] + in.imm;
    for (const Area area : {Area::Data, Area::Stack, Area::Text}) {
        if (hardware_.memory[area].window().contains(address)) areas_[(cpu.pc - text_.base()) / 4] = area;
    }
}

// Where the instruction has been seen to go, or else where its base register points now.
Area Translator::likely_area() const {
    if (const auto seen = areas_[(site_.pc - text_.base()) / 4]) return *seen;
    const Reg base = site_.in.rs;
    const bool in_stack = base != Reg::At && hardware_.memory[Area::Stack].range().contains(hardware_.state.cpu[base]);
    return in_stack ? Area::Stack : Area::Data;
}

// The likeliest window is tried in line, and the others out of line. A store to the text is the interpreter's.
Xbyak::RegExp Translator::emit_address(unsigned size, bool storing) {
    if (const auto address = emit_frame_address()) return *address;
    std::vector<const View*> views = {&shared_.data, &shared_.stack};
    if (!storing) views.push_back(&shared_.text);
    if (likely_area() == Area::Stack) std::swap(views[0], views[1]);
    if (likely_area() == Area::Text && !storing) std::rotate(views.begin(), views.begin() + 2, views.end());
    const Reg32 host_base = get(site_.in.rs, eax);
    const Label& failed = bail();
    const std::uint8_t** resume = &resume_points_.emplace_back();
    emit_window_check(site_, *views[0], size, out_of_line([this, site = site_, size, views, &failed, resume] {
                          for (std::size_t i = 1; i < views.size(); ++i) {
                              Label next;
                              emit_window_check(site, *views[i], size, i + 1 < views.size() ? next : failed);
                              jmp(*resume);
                              L(next);
                          }
                      }));
    *resume = getCurr();
    return rcx + host_base.cvt64() + offset_of(site_.in);
}

bool Translator::emit_memory() {
    const Slot& in = site_.in;
    const unsigned size = size_of_access(in.op);
    if (size == 0) return false;
    const bool storing = kind_of(in.op) == Kind::Store;
    const auto flag = [this](const bool& value) {
        mov(rax, reinterpret_cast<std::uintptr_t>(&value));
        return byte[rax];
    };
    if (in.op == Op::sc) {
        cmp(flag(hardware_.state.cpu.link_intact), 0);
        je(bail());
        cmp(flag(hardware_.options.sc_keeps_nonzero), 0);
        jne(bail());
    }
    Xbyak::RegExp at = emit_address(size, storing);

    if (is_fpr(in.rt)) {
        const bool is_double = size == 8;
        const Xmm value = storing     ? get_real(in.rt, is_double, xmm0)
                          : is_double ? host_pair_of(in.dest).value_or(xmm0)
                                      : xmm0;
        if (storing) {
            is_double ? movsd(qword[at], value) : movss(dword[at], value);
        } else {
            is_double ? movsd(value, qword[at]) : movss(value, dword[at]);
            set_real(in.dest, is_double, value);
        }
    } else if (storing && in.rt == Reg::Zero) {
        mov(Xbyak::AddressFrame(8 * size)[at], 0);
    } else if (storing) {
        if (!host_of(in.rt) && !host_of(in.rs)) {
            lea(rcx, ptr[at]);
            at = rcx;
        }
        mov(ptr[at], get(in.rt, eax).changeBit(static_cast<int>(8 * size)));
    } else {
        const Reg32 result = host_of(in.dest).value_or(eax);
        const Xbyak::Address source = Xbyak::AddressFrame(8 * size)[at];
        if (size == 4) mov(result, source);
        if (in.op == Op::lb || in.op == Op::lh) movsx(result, source);
        if (in.op == Op::lbu || in.op == Op::lhu) movzx(result, source);
        set(in.dest, result);
    }
    if (in.op == Op::sc) set(in.dest, 1U);
    if (in.op == Op::ll) mov(flag(hardware_.state.cpu.link_intact), 1);
    return true;
}

// lwl, lwr, swl and swr. A window holds whole words and is aligned as the guest's memory is, so once the byte is
// checked its word is safe, and the low bits of the host's address say how far to shift.
bool Translator::emit_partial_word() {
    const Slot& in = site_.in;
    const bool is_left = in.op == Op::lwl || in.op == Op::swl;
    if (!is_left && in.op != Op::lwr && in.op != Op::swr) return false;
    const bool storing = kind_of(in.op) == Kind::Store;
    const auto shift = [&](Reg32 value) { is_left != storing ? shl(value, cl) : shr(value, cl); };
    const Xbyak::RegExp at = emit_address(1, storing);
    lea(rax, ptr[at]);
    lea(ecx, ptr[rax * 8]);
    if (is_left) xor_(ecx, 24);
    and_(rax, -4);
    mov(edx, ~0U);
    shift(edx);
    not_(edx);
    if (storing) {
        and_(dword[rax], edx);
        get_into(edx, in.rt);
        shift(edx);
        or_(dword[rax], edx);
    } else {
        mov(eax, dword[rax]);
        shift(eax);
        and_(edx, word_of(in.rt));
        or_(eax, edx);
        set(in.dest, eax);
    }
    mov(rdx, shared(&shared_.stack.origin, 64));
    return true;
}

}  // namespace damips::jit
