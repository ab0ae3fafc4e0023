// Each explanation gives what happened, the values involved, and the mistake that most often lies behind it.
#include "emulator/machine/explain.hpp"

#include <fmt/format.h>

#include "emulator/isa/disassemble.hpp"
#include "emulator/machine/calls/system_call.hpp"
#include "emulator/machine/hardware.hpp"
#include "emulator/machine/library_calls.hpp"
#include "emulator/text/text.hpp"

namespace damips {
namespace {

constexpr Address small_number = 0x10000;
constexpr std::string_view ending_help =
    "end the program with `li $v0, 10` and `syscall`, and a function with `jr $ra`";

std::string_view unit_name(std::uint32_t size) {
    if (size <= 2) return size == 1 ? "byte" : "halfword";
    return size == 4 ? "word" : "double";
}

// Whether $ra leads through `pc` straight to a `jr $ra`, which is a loop with no way out but by a system call.
bool returns_through(const Machine& machine, Address pc, bool allow_calls) {
    constexpr Address longest_loop = 256;
    const Address start = machine.get(Reg::Ra);
    const Address slot = machine.program().delayed_branches ? 4 : 0;
    if (pc - start >= longest_loop) return false;
    const auto slot_at = [&](Address at) { return decode(machine.read_word(at).value_or(0), at); };
    const auto is_plain = [&](const Slot& in) {
        if (in.op == invalid_op || in.dest == Reg::Ra || (in.op == Op::syscall && !allow_calls)) return false;
        return kind_of(in.op) != Kind::Jump && kind_of(in.op) != Kind::Branch;
    };
    for (Address at = start; at - start < longest_loop; at += 4) {
        const Slot next = slot_at(at);
        if (next.op == Op::jr) return next.rs == Reg::Ra && at + slot >= pc && (slot == 0 || is_plain(slot_at(at + 4)));
        if (!is_plain(next)) return false;
    }
    return false;
}

class Explainer {
public:
    Explainer(const Machine& machine, const Fault& fault)
        : machine_(machine),
          program_(machine.program()),
          memory_(machine.hardware().memory),
          fault_(fault),
          word_(machine.read_word(fault.pc).value_or(0)),
          in_(decode(word_, fault.pc)) {
        locate();
    }

    Diagnostic explain(StopReason reason) && {
        const MachineOptions& options = machine_.options();
        if (reason == StopReason::Fault) {
            explain_fault();
        } else if (reason == StopReason::StepLimit) {
            say({"step-limit", "step limit reached: stopped here after {} instructions", machine_.steps()},
                "look for a loop that never ends", Limit::Steps);
            if (calls_have_handled_too_much(machine_.hardware()))
                note("its system calls have read or written more bytes than the limit on steps allows");
        } else if (reason == StopReason::OutputLimit) {
            say({"output-limit", "output limit reached: the program printed more than {}",
                 describe_size(options.max_output)},
                "look for a loop that prints without end", Limit::Output);
        } else if (reason == StopReason::ReadsPastEnd) {
            say({"eof-read-limit", "the program kept reading at the end of input, past the limit of {} reads",
                 options.max_reads_past_end},
                "give it more input, or make it stop when there is none", Limit::EofReads);
        } else {
            say(reason == StopReason::NeedsInput ? Message{"needs-input", "the program is waiting for input"}
                                                 : Message{"stopped", "the program stopped here"});
        }
        if (reason == StopReason::Fault && program_.dialect_guessed && depends_on_dialect())
            note(program_.describe_dialect());
        if (returns_to_itself(reason)) {
            result_.limit.reset();  // No limit would be enough.
            result_.help =
                "`jr $ra` keeps coming back here, because a `jal` in this function overwrote $ra: save $ra on the "
                "stack before the call, and restore it before returning";
        }
        if (in_start_up_code(result_.span)) point_at_main();
        return std::move(result_);
    }

private:
    void say(Message message, std::string_view help = "", std::optional<Limit> limit = {}) {
        result_.limit = limit;
        result_.message = std::move(message);
        result_.help = help;
    }

    void note(std::string text, Span span = {}) { result_.notes.push_back({span, std::move(text)}); }

    [[nodiscard]] bool in_start_up_code(Span span) const {
        return span.known() && program_.sources[span.file].built_in() &&
               program_.sources[span.file].name().starts_with("asm/runtime/start");
    }

    void point_at_main() {
        const Symbol* main = program_.find_symbol("main");
        result_.span = main != nullptr ? main->span : Span{};
    }

    void note_value(Reg reg) {
        if (reg != Reg::Zero)
            note(fmt::format("{} is {}, or {}", name_of(reg), value(reg), program_.describe(machine_.get(reg))));
    }

    [[nodiscard]] std::int32_t value(Reg reg) const { return static_cast<std::int32_t>(machine_.get(reg)); }
    [[nodiscard]] std::string address() const { return program_.describe(fault_.address); }

    [[nodiscard]] bool returns_to_itself(StopReason reason) const {
        const bool pops_too_far =
            in_.rs == Reg::Sp && (fault_.kind == FaultKind::BadLoad || fault_.kind == FaultKind::Overflow);
        const bool loop_is_the_cause = reason == StopReason::StepLimit || reason == StopReason::OutputLimit ||
                                       (reason == StopReason::Fault && pops_too_far);
        return loop_is_the_cause && returns_through(machine_, fault_.pc, true);
    }

    // Whether the other of SPIM and MARS would have gone on here.
    [[nodiscard]] bool depends_on_dialect() const {
        constexpr Address mars_data_size = 4U << 20;
        const bool mars = program_.dialect == Dialect::Mars;
        switch (fault_.kind) {
            case FaultKind::BadInput:
            case FaultKind::NoMoreInput:
                return mars;
            case FaultKind::BadJump:
                return mars && in_.op == Op::jr && in_.rs == Reg::Ra && fault_.address == 0;
            case FaultKind::UnalignedLoad:
            case FaultKind::UnalignedStore:
                return mars && fault_.size == 8 && fault_.address % 4 == 0;
            case FaultKind::UnorderedCompare:
                return !mars;
            case FaultKind::BadLoad:
            case FaultKind::BadStore:
            case FaultKind::BadCallAddress:
                return !mars && !memory_.area_of(fault_.address) &&
                       fault_.address - program_.map.extern_data < mars_data_size;
            default:
                return false;
        }
    }

    void locate() {
        const LineEntry* line = program_.line_at(fault_.pc);
        if (line == nullptr) {
            note(fmt::format("at {}: {}", program_.describe(fault_.pc), disassemble(word_, fault_.pc, &program_)));
            return;
        }
        result_.span = line->span;
        if (line->expanded_at.known()) note("in the macro called here", line->expanded_at);
    }

    void explain_fault() {
        using enum FaultKind;
        // clang-format off
        switch (fault_.kind) {
            case Overflow:                                 return overflow();
            case UnalignedLoad: case UnalignedStore:       return unaligned();
            case BadLoad: case BadStore: case StoreToText: return bad_access();
            case StackOverflow:                            return stack_overflow();
            case BadJump:                                  return bad_jump();
            case NoInstruction:                            return no_instruction();
            case UndefinedLabel:                           return undefined_label();
            case ReservedInstruction: case AbsentCoprocessor: case OddDoubleRegister: return cannot_run();
            case UnorderedCompare:                         return unordered_compare();
            case FloatException:                           return float_exception();
            case Break: case Trap:                         return break_or_trap();
            case UnknownCall:                              return unknown_call();
            case BadCallAddress:                           return bad_call_address();
            case BadCallArgument:                          return bad_call_argument();
            case BadInput: case NoMoreInput:               return bad_input();
            case HeapLimit:                                return heap_limit();
            case Killed:                                   return signal();
        }
        // clang-format on
    }

    void overflow() {
        const std::int64_t a = value(in_.rs);
        const std::int64_t b = in_.op == Op::addi ? static_cast<std::int32_t>(in_.imm) : value(in_.rt);
        const bool subtracts = in_.op == Op::sub;
        say({"overflow", "arithmetic overflow: {} {} {} is {}, which does not fit in 32 signed bits", a,
             subtracts ? '-' : '+', b, subtracts ? a - b : a + b},
            fmt::format("if the result may wrap around, as addresses and hashes may, use `{}u`",
                        info_of(in_.op).mnemonic));
        note_value(in_.rs);
        if (in_.op != Op::addi && in_.rt != in_.rs) note_value(in_.rt);
    }

    [[nodiscard]] bool storing() const { return in_.op != invalid_op && info_of(in_.op).kind == Kind::Store; }

    // An address made by a pseudo-instruction is in $at, which means nothing to its author.
    void note_base() {
        if (in_.rs != Reg::At) note_value(in_.rs);
    }

    void unaligned() {
        const Symbol* label = program_.symbol_before(fault_.address);
        const bool mapped = memory_.area_of(fault_.address).has_value();
        std::string help = fmt::format("to reach item i, add i times {} to the address of the first", fault_.size);
        if (!mapped) {
            help = why_unmapped();
        } else if (memory_[Area::Stack].range().contains(fault_.address)) {
            help = fmt::format("keep $sp, and offsets from it, multiples of {}", fault_.size);
        } else if (label != nullptr && label->address % fault_.size != 0) {
            help = fmt::format("{} itself is not aligned: put `.align {}` before it", quoted_name(label->name),
                               std::countr_zero(fault_.size));
        }
        say({"unaligned-address", "unaligned address: cannot {} a {} at {}, which is not a multiple of {}",
             storing() ? "store" : "load", unit_name(fault_.size), address(), fault_.size},
            help);
        note_base();
    }

    [[nodiscard]] std::string why_unmapped() const {
        const Address at = fault_.address;
        const AddressRange& data = memory_[Area::Data].range();
        if (at < small_number || at >= 0 - small_number) {
            return "this is a small number and not an address: was the register never set, or given a value (lw, li) "
                   "where it needs an address (la)?";
        }
        if (at >= data.high && at - data.high < memory_.heap().high - data.low) {
            return "this is past the end of the data and heap: look for a loop or an index that runs too far, or "
                   "reserve more with .space or sbrk";
        }
        if (at < data.low && data.low - at < small_number)
            return "this is before the start of the data: is an index negative?";
        if (at - program_.map.stack_end < small_number * 16)
            return "this is above the top of the stack: more was popped than pushed";
        return "check where the address came from: it may be data used as a pointer, or two addresses added together";
    }

    void bad_access() {
        if (fault_.kind == FaultKind::StoreToText) {
            say({"store-to-text", "bad address: {} is in the program's code, which is read-only in this run",
                 address()},
                "keep variables after `.data`");
        } else {
            say({"bad-address", "bad address: cannot {} a {} at {}, where there is no memory",
                 storing() ? "store" : "load", unit_name(fault_.size), address()},
                why_unmapped());
        }
        note_base();
    }

    void stack_overflow() {
        say({"stack-limit", "stack overflow: the stack has grown past its limit of {}",
             describe_size(machine_.options().memory_limits.stack)},
            "look for recursion with no base case, or a loop that pushes and never pops", Limit::Stack);
        note(fmt::format("$sp is 0x{:08x}", machine_.get(Reg::Sp)));
    }

    void bad_jump() {
        const bool through_register = in_.op == Op::jr || in_.op == Op::jalr;

        if (through_register && in_.rs == Reg::Ra && fault_.address == 0) {
            say({"return-to-zero", "bad jump to {}: $ra was never set, or was restored from the wrong place",
                 address()},
                "only code reached by `jal` can return; end the program with `li $v0, 10` and `syscall`");
        } else if (through_register && in_.rs == Reg::Ra) {
            say({"bad-return", "bad jump to {}: $ra does not hold a return address", address()},
                "restore $ra from the stack slot that it was saved in, with $sp as it was then");
        } else if (memory_.area_of(fault_.address) == Area::Data) {
            say({"jump-to-data", "bad jump to {}, which is data and not code", address()},
                through_register ? "to jump through a table, load the entry with `lw` first"
                                 : "is `.text` missing before that label?");
        } else {
            say(fault_.address % 4 != 0
                    ? Message{"unaligned-jump", "bad jump to {}, which is not a multiple of 4", address()}
                    : Message{"bad-jump", "bad jump to {}, where there is no code", address()},
                through_register ? "load the address of a label in the text with `la`" : "");
        }
        if (through_register && in_.rs != Reg::Ra) note_value(in_.rs);
    }

    void no_instruction() {
        const Symbol* label = program_.symbol_before(fault_.address);
        if (const Symbol* main = program_.find_symbol("main"); main != nullptr && main->address == fault_.address)
            label = main;
        if (program_.is_built_in(fault_.pc) && label != nullptr && label->address == fault_.address) {
            result_.span = label->span;
            say({"empty-entry", "execution ran past the end of the program: nothing follows {}", Quoted{label->name}},
                "the program starts there, so its instructions go below that label");
        } else if (fault_.address != fault_.pc + 4) {
            say({"jump-past-end",
                 "execution ran past the last instruction: this jumps to {}, and no instruction follows it", address()},
                ending_help);
        } else {
            say({"ran-past-end", "execution ran past the last instruction, with no exit call and no `jr $ra`"},
                ending_help);
        }
    }

    void undefined_label() {
        const UndefinedReference* reference = program_.undefined_at(fault_.pc);
        result_.span = reference->span;
        say({"undefined-label-reached", "undefined label {} was reached", Quoted{reference->name}}, reference->help);
    }

    void cannot_run() {
        if (fault_.kind == FaultKind::OddDoubleRegister) {
            say({"odd-double-register", "a double needs an even-numbered register"},
                "a double fills a pair, so use $f0, $f2, $f4 and so on");
        } else if (in_.op != invalid_op) {
            say({"absent-hardware", "`{}` needs hardware that this machine does not have", info_of(in_.op).mnemonic});
        } else {
            say({"reserved-instruction", "reserved instruction: the word 0x{:08x} is not an instruction", word_},
                "execution may have run into data, or a store may have overwritten the code");
        }
    }

    void unordered_compare() {
        say({"unordered-compare", "floating-point exception: this compares a NaN"},
            "a NaN comes from 0/0 or the root of a negative number; `c.un.s` and `c.un.d` test for one");
    }

    void float_exception() {
        constexpr std::array names = {"inexact result",   "underflow",         "overflow",
                                      "division by zero", "invalid operation", "unimplemented operation"};
        say({"float-exception", "floating-point exception: {}", names.at(31 - std::countl_zero(fault_.address))},
            "the program has enabled this exception in the floating-point control register");
    }

    void signal() {
        constexpr Word abort_signal = 6;
        if (fault_.address != abort_signal)
            return say({"signal", "the program was ended by signal {}", fault_.address});
        say({"aborted", "the program called abort()"},
            "a failed assert, an uncaught exception or a damaged heap does that, after printing the reason");
    }

    // The mnemonic as written tells whether a pseudo-instruction planted the break.
    [[nodiscard]] bool written_as(std::string_view start) const {
        if (!result_.span.known()) return false;
        return lower_case(program_.sources[result_.span.file].text().substr(result_.span.offset, start.size())) ==
               start;
    }

    void break_or_trap() {
        constexpr Word compilers_division_code = 7;
        const bool compiled_check = in_.op == Op::teq && (word_ >> 6 & 0x3ff) == compilers_division_code;
        if (written_as("div") || written_as("rem") || compiled_check) {
            say({"division-by-zero", "division by zero"}, "test the divisor before dividing");
        } else if (written_as("mulo")) {
            say({"product-overflow", "arithmetic overflow: the product does not fit in 32 bits"},
                "`mult` gives all 64 bits, in HI and LO");
        } else if (fault_.kind == FaultKind::Break) {
            say({"break", "a break instruction was run"}, "to go on after one, write a handler at `.ktext 0x80000180`");
        } else {
            say({"trap", "trap: the condition of `{}` holds", info_of(in_.op).mnemonic});
            note_value(in_.rs);
            if (in_.rt != in_.rs) note_value(in_.rt);
        }
    }

    void unknown_call() {
        if (value(Reg::V0) >= 4000 && value(Reg::V0) < 5000) {
            say({"linux-call", "unknown system call {}, which is one of Linux's", value(Reg::V0)},
                "this dialect has the calls of SPIM and MARS, where 4 prints a string and 10 exits; only the mips32 "
                "dialect has Linux's");
            return;
        }
        say({"unknown-call", "unknown system call {}", value(Reg::V0)},
            "put the call's number in $v0 just before `syscall`, since reads and functions overwrite it:\n"
            "1 prints an integer, 4 a string and 11 a character; 5, 8 and 12 read them; 10 exits");
    }

    [[nodiscard]] std::string_view call_name() const { return find_system_call(machine_.get(Reg::V0))->name; }

    void bad_call_address() {
        if (!memory_.area_of(fault_.address)) {
            const bool number = call_name() == "print_string" && fault_.address < small_number;
            say({"bad-call-address", "bad address: {} was given {}, where there is no memory", call_name(), address()},
                number ? "call 4 needs a string's address in $a0 (la); call 1 prints a number, and 11 a character"
                       : why_unmapped());
        } else if (fault_.size == 0) {
            say({"endless-string", "the string at {} given to {} has no end", address(), call_name()},
                "a string ends with a zero byte, which .asciiz adds");
        } else {
            say({"bad-call-buffer", "bad address: {} cannot use {} bytes at {}", call_name(), fault_.size, address()},
                "the buffer must lie in the data, heap or stack, and be as long as the call is told");
        }
    }

    void bad_call_argument() {
        if (call_name() == "sbrk") {
            say({"negative-sbrk", "sbrk was asked for {} bytes", value(Reg::A0)},
                "the heap only grows, so $a0 must not be negative");
        } else {
            say({"bad-random-bound", "{} was given a bound of {}", call_name(), value(Reg::A1)},
                "$a1 must be 1 or more");
        }
    }

    [[nodiscard]] std::string_view last_line_read() const {
        const Services& services = machine_.hardware().state.services;
        std::string_view line = std::string_view(services.input).substr(0, services.input_position);
        while (line.ends_with('\n') || line.ends_with('\r')) line.remove_suffix(1);
        return line.substr(line.rfind('\n') + 1);
    }

    void bad_input() {
        if (fault_.kind == FaultKind::NoMoreInput) {
            say({"end-of-input", "{} found the end of input", call_name()},
                "in the MARS dialect that ends the run; give more input");
            return;
        }
        const std::string_view wanted = call_name() == "read_int" ? "integer" : call_name().substr(5);
        const std::string_view line = last_line_read();
        say({"bad-input", "invalid {} input: {}", wanted, line.empty() ? "an empty line" : quoted_name(line)},
            fmt::format("in the MARS dialect, {} needs a line that holds one {}", call_name(), wanted));
    }

    void heap_limit() {
        say({"heap-limit", "out of memory: sbrk of {} more bytes passes the limit of {} for data and heap",
             value(Reg::A0), describe_size(machine_.options().memory_limits.data)},
            "check the size in $a0, and look for a loop that allocates without end", Limit::Data);
    }

    const Machine& machine_;
    const Program& program_;
    const Memory& memory_;
    Fault fault_;
    Word word_;
    Slot in_;
    Diagnostic result_;
};

}  // namespace

Diagnostic explain(const Machine& machine, const Stop& stop) {
    Fault place = stop.fault;
    // The print that passes the output limit has completed.
    if (stop.reason != StopReason::Fault) place.pc = machine.pc() - (stop.reason == StopReason::OutputLimit ? 4 : 0);
    Diagnostic explanation = Explainer(machine, place).explain(stop.reason);
    blame_caller(machine, stop, place.pc, explanation);
    return explanation;
}

bool returns_to_itself_for_ever(const Machine& machine) {
    return !machine.holds_instruction(machine.program().map.handler) && returns_through(machine, machine.pc(), false) &&
           (!machine.in_delay_slot() || machine.hardware().state.cpu.next_pc == machine.get(Reg::Ra));
}

}  // namespace damips
