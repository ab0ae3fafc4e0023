// Signals come only from the program itself: from kill and its kin, and from faults.
#include <bit>

#include "emulator/machine/linux/linux.hpp"
#include "emulator/machine/linux/request.hpp"

namespace damips::o32 {
namespace {

// As numbered on MIPS.
constexpr Word sigill = 4, sigtrap = 5, sigfpe = 8, sigkill = 9, sigbus = 10, sigsegv = 11, sigchld = 18, sigwinch = 20;
constexpr Word sigurg = 21, sigstop = 23, sigcont = 25, last_signal = 64;
constexpr Address sig_dfl = 0, sig_ign = 1;
constexpr Word sa_nodefer = 0x40000000, sa_resethand = 0x80000000;

constexpr std::uint64_t bit_of(Word signal) { return std::uint64_t{1} << (signal - 1); }
constexpr Word lowest_in(std::uint64_t signals) { return static_cast<Word>(std::countr_zero(signals) + 1); }
constexpr std::uint64_t unstoppable = bit_of(sigkill) | bit_of(sigstop);
constexpr std::uint64_t harmless = bit_of(sigchld) | bit_of(sigwinch) | bit_of(sigurg) | bit_of(sigcont);

// What a handler finds above its $sp: room for its arguments, a siginfo_t and a ucontext_t.
namespace frame {
constexpr Word info = 24, context = info + 128, pc = context + 32, fcsr = context + 556, hi = context + 576;
constexpr Word lo = context + 584, mask = context + 616, size = mask + 128;

constexpr Word place_of(Reg reg) {
    if (reg == Reg::Hi) return hi;
    if (reg == Reg::Lo) return lo;
    return reg == Reg::Fcsr ? fcsr : pc + 8 + 8 * index_of(reg);
}
}  // namespace frame

SignalAction action_for(const Kernel& kernel, Word signal) {
    const auto found = kernel.actions.find(signal);
    return found != kernel.actions.end() ? found->second : SignalAction{};
}

void set(Hardware& hardware, Observer& observer, Reg reg, Word value) {
    observer.write(reg, value);
    hardware.state.cpu[reg] = value;
}

// This takes the step of the instruction that caused it. False if the stack has no room.
bool enter_handler(Hardware& hardware, Observer& observer, Word signal, Address resume_at, Address culprit) {
    Cpu& cpu = hardware.state.cpu;
    Kernel& kernel = hardware.state.kernel;
    Record record(frame::size);
    record.word(frame::info, signal).word(frame::info + 12, culprit);
    record.word(frame::pc, resume_at).long_word(frame::mask, kernel.blocked_signals);
    for (unsigned i = 1; i <= index_of(Reg::Fcsr); ++i) record.word(frame::place_of(gpr(i)), cpu[gpr(i)]);
    const Address base = (cpu[Reg::Sp] - frame::size) & ~7U;
    if (!hardware.write_bytes(base, record.bytes())) return false;
    observer.store(base, frame::size);

    SignalAction& action = kernel.actions[signal];
    set(hardware, observer, Reg::A0, signal);
    set(hardware, observer, Reg::A1, base + frame::info);
    set(hardware, observer, Reg::A2, base + frame::context);
    set(hardware, observer, Reg::T9, action.handler);
    set(hardware, observer, Reg::Sp, base);
    set(hardware, observer, Reg::Ra, signal_return_address);
    cpu.go_to(action.handler);
    ++cpu.steps;
    kernel.blocked_signals |= (action.mask | ((action.flags & sa_nodefer) != 0 ? 0 : bit_of(signal))) & ~unstoppable;
    if ((action.flags & sa_resethand) != 0) action = {};
    observer.exception();
    return true;
}

bool leave_handler(Hardware& hardware, Observer& observer) {
    Cpu& cpu = hardware.state.cpu;
    const auto saved = hardware.memory.read(cpu[Reg::Sp], frame::size);
    if (!saved) return false;
    for (unsigned i = 1; i <= index_of(Reg::Fcsr); ++i) {
        const Word value = read_as<Word>(&(*saved)[frame::place_of(gpr(i))]);
        if (value != cpu[gpr(i)]) set(hardware, observer, gpr(i), value);
    }
    hardware.state.kernel.blocked_signals = read_as<std::uint64_t>(&(*saved)[frame::mask]) & ~unstoppable;
    cpu.go_to(read_as<Word>(&(*saved)[frame::pc]));
    ++cpu.steps;
    observer.exception();
    return true;
}

std::optional<Word> signal_for(const Hardware& hardware, const Fault& fault) {
    using enum FaultKind;
    // clang-format off
    switch (fault.kind) {
        case Overflow: case FloatException:                                   return sigfpe;
        case UnalignedLoad: case UnalignedStore:                              return sigbus;
        case BadLoad: case BadStore: case StoreToText: case BadJump:          return sigsegv;
        case ReservedInstruction: case OddDoubleRegister: case AbsentCoprocessor: return sigill;
        case Break: case Trap:                                                break;
        default:                                                              return std::nullopt;
    }
    // clang-format on
    // Compilers give the codes 6 and 7 to their checks for overflow and for division by zero.
    const Word word = read_as<Word>(hardware.memory.read(fault.pc, 4).value_or("\1\1\1\1").data());
    const Word code = word >> (fault.kind == Break ? 16 : 6) & 0x3ff;
    return code == 6 || code == 7 ? sigfpe : sigtrap;
}

Result send(Request& request, unsigned signal_index) {
    const Word signal = request.argument(signal_index);
    if (signal > last_signal) return einval;
    if (request.argument(0) != process_id && request.argument(0) != 0) return esrch;
    if (signal != 0) request.kernel.pending_signals |= bit_of(signal);
    return 0;
}

}  // namespace

std::optional<Word> fatal_signal(const Kernel& kernel) {
    for (std::uint64_t due = kernel.pending_signals & ~kernel.blocked_signals & ~harmless; due != 0; due &= due - 1) {
        if (action_for(kernel, lowest_in(due)).handler == sig_dfl) return lowest_in(due);
    }
    return std::nullopt;
}

bool take_pending_signal(calls::Call& call) {
    Hardware& hardware = call.hardware();
    Kernel& kernel = hardware.state.kernel;
    while (const std::uint64_t due = kernel.pending_signals & ~kernel.blocked_signals) {
        const Word signal = lowest_in(due);
        kernel.pending_signals &= ~bit_of(signal);
        if (action_for(kernel, signal).handler <= sig_ign) continue;
        if (!enter_handler(hardware, call.observer(), signal, hardware.state.cpu.next_pc, 0))
            call.fail(FaultKind::Killed, sigsegv);
        return false;
    }
    return true;
}

bool handle_fault(Hardware& hardware, const Fault& fault, Observer& observer) {
    const Kernel& kernel = hardware.state.kernel;
    const Cpu& cpu = hardware.state.cpu;
    if (kernel.actions.empty()) return false;
    if (cpu.pc == signal_return_address) return leave_handler(hardware, observer);
    const auto signal = signal_for(hardware, fault);
    if (!signal || action_for(kernel, *signal).handler <= sig_ign || (kernel.blocked_signals & bit_of(*signal)) != 0)
        return false;
    const bool in_delay_slot = cpu.next_pc != cpu.pc + 4;
    return enter_handler(hardware, observer, *signal, in_delay_slot ? cpu.pc - 4 : cpu.pc, fault.address);
}

Result kill(Request& request) { return send(request, 1); }
Result tgkill(Request& request) { return send(request, 2); }

Result rt_sigaction(Request& request) {
    constexpr Word size = 24;
    const Word signal = request.argument(0);
    if (signal == 0 || signal > last_signal) return einval;
    const SignalAction old = action_for(request.kernel, signal);
    if (request.argument(1) != 0) {
        const auto bytes = request.load(request.argument(1), size);
        if (!bytes) return efault;
        if ((bit_of(signal) & unstoppable) != 0) return einval;
        request.kernel.actions[signal] = {read_as<Word>(bytes->data()), read_as<Word>(bytes->data() + 4),
                                          read_as<std::uint64_t>(bytes->data() + 8)};
    }
    if (request.argument(2) == 0) return 0;
    return request.store(request.argument(2),
                         Record(size).word(0, old.flags).word(4, old.handler).long_word(8, old.mask));
}

Result rt_sigprocmask(Request& request) {
    constexpr Word block = 1, unblock = 2, set_mask = 3, size = 16;
    std::uint64_t& blocked = request.kernel.blocked_signals;
    const std::uint64_t old = blocked;
    if (request.argument(1) != 0) {
        const auto bytes = request.load(request.argument(1), size);
        if (!bytes) return efault;
        const std::uint64_t signals = read_as<std::uint64_t>(bytes->data()) & ~unstoppable;
        const Word how = request.argument(0);
        if (how < block || how > set_mask) return einval;
        blocked = how == unblock ? old & ~signals : signals | (how == block ? old : 0);
    }
    return request.argument(2) == 0 ? 0 : request.store(request.argument(2), Record(size).long_word(0, old));
}

}  // namespace damips::o32
