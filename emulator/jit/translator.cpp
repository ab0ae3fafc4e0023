// The cache, the ways in and out of it, and blocks.
#include "emulator/jit/translator.hpp"

#include <algorithm>
#include <new>
#include <stdexcept>
#include <utility>

#include "emulator/machine/semantics/integer.hpp"

namespace damips::jit {
namespace {

constexpr std::size_t page = 4096;
constexpr std::size_t largest_translation = (longest_translation + longest_block) * 512;

// How much of the host's stack the guest's calls may take before they start again from the top.
constexpr int call_frames_size = 32 << 10;

// Short displacements reach 128 bytes either way, so r15 points past the general registers.
constexpr int register_bias = 128;

using Xbyak::Operand;
constexpr std::array<Xbyak::Reg32, host_word_registers> host_words = {
    Xbyak::Reg32(Operand::EBX),  Xbyak::Reg32(Operand::EBP), Xbyak::Reg32(Operand::ESI),  Xbyak::Reg32(Operand::EDI),
    Xbyak::Reg32(Operand::R8D),  Xbyak::Reg32(Operand::R9D), Xbyak::Reg32(Operand::R10D), Xbyak::Reg32(Operand::R11D),
    Xbyak::Reg32(Operand::R12D), Xbyak::Reg32(Operand::R13D)};

}  // namespace

Translator::Translator(Hardware& hardware, std::size_t cache_size)
    : CodeGenerator(cache_size + largest_translation + 2 * page, Xbyak::DontSetProtectRWE),
      hardware_(hardware),
      text_(hardware.text),
      delay_slots_(hardware.program.delayed_branches),
      cache_size_(cache_size),
      shared_(*new (top_) Shared{}) {
    setDefaultJmpNEAR(true);
    for (unsigned i = 0; i < register_count; ++i) homes_.push_back(in_memory(static_cast<Reg>(i)));
}

bool Translator::is_full() const { return getSize() > cache_size_ + page; }

bool Translator::drop_stray_bases(std::uint32_t most) {
    const auto before = stray_;
    for (std::size_t i = 0; i < stray_.size(); ++i) {
        if (std::exchange(shared_.failed_checks[i], 0) > most) stray_[i] = true;
    }
    return stray_ != before;
}

// Pages are writable while code is written, and executable afterwards, and never both.
void Translator::write_code(const std::function<void()>& write) {
    const std::size_t start = getSize() / page * page;
    const auto protect_as = [&](std::size_t end, int mode) {
        if (!protect(top_ + start, end - start, mode)) throw std::runtime_error("executable memory is refused");
    };
    protect_as(std::min(maxSize_, start + page + largest_translation), PROTECT_RW);
    write();
    protect_as(getSize(), PROTECT_RE);
}

void Translator::clear(const RegisterMap& map) {
    map_ = map;
    entries_.assign(text_.slot_count(), nullptr);
    areas_.resize(text_.slot_count());
    setSize(page);
    write_code([&] { emit_gateways(); });
}

void Translator::emit_gateways() {
    const std::array kept = {rbx, rbp, r12, r13, r14, r15};
    const Cpu& cpu = hardware_.state.cpu;
    const auto field = [&](const Address& member) {
        return dword[r15 + (reinterpret_cast<const char*>(&member) -
                            reinterpret_cast<const char*>(cpu.registers.data()) - register_bias)];
    };

    enter_ = getCurr();
    for (const auto& reg : kept) push(reg);
    mov(rax, rdi);
    mov(r15, reinterpret_cast<std::uintptr_t>(cpu.registers.data()) + register_bias);
    mov(r14, shared(&shared_.steps_left, 64));
    mov(rdx, shared(&shared_.stack.origin, 64));
    // A frame that no return address matches.
    or_(rcx, -1);
    push(rcx);
    push(rcx);
    mov(shared(&shared_.host_stack, 64), rsp);
    lea(rcx, ptr[rsp - call_frames_size]);
    mov(shared(&shared_.host_stack_limit, 64), rcx);
    load_mapped();
    jmp(rax);

    // Takes the Exit in eax, the pc in ecx and the next pc in edx.
    leave_ = getCurr();
    mov(field(cpu.pc), ecx);
    mov(field(cpu.next_pc), edx);
    mov(shared(&shared_.steps_left, 64), r14);
    store_mapped();
    mov(rsp, shared(&shared_.host_stack, 64));
    add(rsp, 16);
    std::for_each(kept.rbegin(), kept.rend(), [this](const auto& reg) { pop(reg); });
    ret();

    // Is called with a slot in rax and its body in rcx, and gives that body's result in al.
    in_place_ = getCurr();
    store_mapped();
    inc(shared(&shared_.calls_in_place, 64));
    mov(rdi, reinterpret_cast<std::uintptr_t>(this));
    mov(rsi, rax);
    mov(rdx, rcx);
    mov(rbx, rsp);
    and_(rsp, -16);
    mov(rax, reinterpret_cast<std::uintptr_t>(&run_in_place));
    call(rax);
    mov(rsp, rbx);
    mov(rdx, shared(&shared_.stack.origin, 64));
    load_mapped();
    ret();
}

void Translator::store_mapped() {
    for (std::size_t i = 0; i < map_.words.size(); ++i) mov(in_memory(map_.words[i]), host_words[i]);
    for (const Reg pair : map_.pairs) movq(in_memory(pair, 64), *host_pair_of(pair));
}

void Translator::load_mapped() {
    for (std::size_t i = 0; i < map_.words.size(); ++i) mov(host_words[i], in_memory(map_.words[i]));
    for (const Reg pair : map_.pairs) movq(*host_pair_of(pair), in_memory(pair, 64));
}

bool Translator::run_in_place(Translator* self, const Slot* in, LoneBody body) {
    if (!self->hardware_.keeps_float_flags) return body(self->hardware_, *in);
    self->collect_float_flags();
    const bool completed = body(self->hardware_, *in);
    self->clear_float_flags();
    return completed;
}

// The sanitizer would look for a signature in front of the code.
#ifdef __clang__
__attribute__((no_sanitize("function")))
#endif
Exit Translator::run(std::uint64_t budget) {
    const auto show = [&](View& view, Area area) {
        const Window& window = hardware_.memory[area].window();
        const std::uintptr_t origin = reinterpret_cast<std::uintptr_t>(window.bytes) - window.base;
        if (view.origin == origin && view.low == window.base && view.units[0] == window.size) return;
        const std::uint32_t words = window.size / 4;
        const std::uint32_t doubles = unit_shift(8) == 3 ? words / 2 : std::max(words, 1U) - 1;
        view = {origin,
                window.base,
                std::uint64_t{window.base} + window.size,
                {window.size, window.size / 2, words, doubles}};
    };
    show(shared_.data, Area::Data);
    show(shared_.stack, Area::Stack);
    show(shared_.text, Area::Text);

    // One step is kept back for a branch-likely's delay slot, which is charged without a test.
    const auto allowed = static_cast<std::int64_t>(budget) - 1;
    shared_.steps_left = allowed;
    using Gateway = Exit(__attribute__((sysv_abi))*)(const void* entry);
    Cpu& cpu = hardware_.state.cpu;
    if (hardware_.keeps_float_flags) clear_float_flags();
    const Exit exit = reinterpret_cast<Gateway>(const_cast<std::uint8_t*>(enter_))(entry_for(cpu.pc));
    if (hardware_.keeps_float_flags) collect_float_flags();
    cpu.steps += static_cast<std::uint64_t>(allowed - shared_.steps_left);
    return exit;
}

void Translator::translate(const std::vector<Block>& blocks) {
    write_code([&] {
        for (const auto& [start, frames] : plan_frames(text_, blocks, delay_slots_)) {
            Frames& assumed = block_entries_[start].assumed;
            for (std::size_t i = 0; i < frames.size(); ++i) assumed[i] = shares_checks(i) ? frames[i] : Reach{};
        }
        for (std::size_t i = 0; i < blocks.size(); ++i) {
            emit_block(blocks[i], i + 1 < blocks.size() ? std::optional(blocks[i + 1].start) : std::nullopt);
        }
        // Emitting one of these may add more.
        following_.reset();
        for (std::size_t next = 0; next < out_of_line_.size();) {
            auto& [label, emit] = out_of_line_[next++];
            L(label);
            emit();
        }
    });
    for (const auto& [start, entries] : block_entries_)
        entries_[(start - text_.base()) / 4] = entries.checking.getAddress();
    block_entries_.clear();
    out_of_line_.clear();
    resume_points_.clear();
}

// A block pays for all its steps on entry, and any way out before its end hands back the rest.
void Translator::emit_block(const Block& block, std::optional<Address> following) {
    following_ = following;
    flags_.reset();
    emit_doors(block);
    const std::uint32_t steps = steps_of(text_, block, delay_slots_);
    sub(r14, steps);
    js(out_of_line([this, block, steps] { leave(Exit::OutOfSteps, block.start, block.start + 4, steps); }));

    for (std::uint32_t i = 0; i < block.length; ++i) {
        const Address pc = block.start + 4 * i;
        site_ = {instruction_at(text_, pc), pc, pc + 4, steps - i};
        if (transfers_control(site_.in.op)) return emit_transfer();
        if (!emit_straight()) return;
    }
    go_to(block.start + 4 * block.length);
}

// The checks come just before the block, unless the code there has no need of them.
void Translator::emit_doors(const Block& block) {
    BlockEntries& entries = block_entries_.at(block.start);
    const auto emit_checks = [this, &entries, start = block.start] {
        L(entries.checking);
        for (std::size_t i = 0; i < entries.assumed.size(); ++i) {
            if (entries.assumed[i].empty()) continue;
            emit_frame_check(i, entries.assumed[i],
                             out_of_line([this, start] { leave(Exit::Interpret, start, start + 4, 0); }));
        }
    };
    checked_ = {};
    const bool needs_checks = !has_checked(entries.assumed);
    if (block.heads_loop) align(32);
    if (std::exchange(falls_in_checked_, false) && needs_checks) {
        out_of_line([this, &entries, emit_checks] {
            emit_checks();
            jmp(entries.trusting);
        });
    } else {
        emit_checks();
    }
    L(entries.trusting);
    checked_ = entries.assumed;
}

// False if the instruction is always left to the interpreter, so that nothing after it is reached.
bool Translator::emit_straight() {
    const Slot in = site_.in;
    flags_.reset();
    const bool done =
        in.op != invalid_op && (emit_integer() || emit_bits() || emit_multiply() || emit_memory() ||
                                emit_partial_word() || emit_float() || emit_trap() || emit_system() || emit_in_place());
    for (std::size_t i = 0; i < checked_.size(); ++i) checked_[i] = checked_[i].after(in, frame_bases[i]);
    if (!done) jmp(bail());
    return done;
}

// The C library uses these in every malloc, putchar and memcpy.
bool Translator::emit_system() {
    const Slot& in = site_.in;
    if (in.op == Op::sync || in.op == Op::pref || in.op == Op::prefx) return true;
    if (in.op != Op::rdhwr || in.small != semantics::thread_pointer_register) return false;
    mov(rax, reinterpret_cast<std::uintptr_t>(&hardware_.state.cpu.thread_pointer));
    mov(eax, dword[rax]);
    set(in.dest, eax);
    return true;
}

// ctc1 may change the rounding mode, which the code takes for granted.
bool Translator::emit_in_place() {
    const LoneBody body = lone_body(site_.in.op);
    if (body == nullptr || site_.in.op == Op::ctc1) return false;
    mov(rax, reinterpret_cast<std::uintptr_t>(text_.slot_at(site_.pc)));
    mov(rcx, reinterpret_cast<std::uintptr_t>(body));
    call(in_place_);
    test(al, al);
    jz(bail());
    return true;
}

Xbyak::Label& Translator::out_of_line(std::function<void()> emit) {
    auto& entry = out_of_line_.emplace_back();
    entry.second = std::move(emit);
    return entry.first;
}

// Where to go to have the interpreter run the current instruction.
Xbyak::Label& Translator::bail() {
    if (site_.bail == nullptr) {
        site_.bail =
            &out_of_line([this, site = site_] { leave(Exit::Interpret, site.pc, site.next_pc, site.steps_ahead); });
    }
    return *site_.bail;
}

void Translator::leave(Exit exit, Address pc, std::optional<Address> next_pc, std::uint32_t refund) {
    if (refund != 0) add(r14, refund);
    mov(eax, static_cast<std::uint32_t>(exit));
    mov(ecx, pc);
    if (next_pc) {
        mov(edx, *next_pc);
    } else {
        mov(edx, shared(&shared_.jump_target, 32));
    }
    jmp(leave_);
}

Xbyak::Address Translator::shared(const void* field, unsigned bits) { return Xbyak::AddressFrame(bits)[rip + field]; }

Xbyak::Address Translator::in_memory(Reg reg, unsigned bits) {
    return Xbyak::AddressFrame(bits)[r15 + (4 * static_cast<int>(index_of(reg)) - register_bias)];
}

std::optional<Xbyak::Reg32> Translator::host_of(Reg reg) const {
    const auto found = std::find(map_.words.begin(), map_.words.end(), reg);
    if (found == map_.words.end()) return std::nullopt;
    return host_words[static_cast<std::size_t>(found - map_.words.begin())];
}

// Wherever the register is: in a host register or in memory. Not for floating-point registers.
const Xbyak::Operand& Translator::word_of(Reg reg) {
    const auto found = std::find(map_.words.begin(), map_.words.end(), reg);
    if (found == map_.words.end()) return homes_[index_of(reg)];
    return host_words[static_cast<std::size_t>(found - map_.words.begin())];
}

// None of these four changes the flags.
Xbyak::Reg32 Translator::get(Reg reg, Reg32 scratch) {
    if (const auto host = host_of(reg)) return *host;
    get_into(scratch, reg);
    return scratch;
}

void Translator::get_into(Reg32 host, Reg reg) {
    if (reg == Reg::Zero) return mov(host, 0);
    if (word_of(reg) != host) mov(host, word_of(reg));
}

void Translator::set(Reg reg, Reg32 value) {
    if (reg != Reg::Discard && word_of(reg) != value) mov(word_of(reg), value);
}

void Translator::set(Reg reg, Word value) {
    if (reg != Reg::Discard) mov(word_of(reg), value);
}

}  // namespace damips::jit
