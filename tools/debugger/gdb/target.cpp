#include "tools/debugger/gdb/target.hpp"

#include <fmt/core.h>

#include "emulator/isa/instruction.hpp"
#include "emulator/machine/state.hpp"

namespace damips::debug::gdb {
namespace {

constexpr unsigned status = 32, lo = 33, hi = 34, bad_address = 35, cause = 36, pc = 37, f0 = 38, fcsr = 70, fir = 71;
constexpr std::uint32_t cache_line = 64;

std::string describe(std::string_view name, unsigned number, std::string_view more = "") {
    return fmt::format(R"(<reg name="{}" bitsize="32" regnum="{}" {}/>)", name, number, more);
}

std::string feature(std::string_view name, const std::string& registers) {
    return fmt::format(R"(<feature name="org.gnu.gdb.mips.{}">{}</feature>)", name, registers);
}

// GDB takes whatever follows a branch for its delay slot, and moves breakpoints from there to the branch, its own for
// `next` and `finish` too. It finds the branch by reading that one word, whereas it disassembles from whole cache
// lines. So where there are no delay slots, a branch that is read alone is given as a nop.
bool is_hidden_branch(const Machine& machine, Address address) {
    if (machine.program().delayed_branches || address % 4 != 0 || !machine.program().is_code(address)) {
        return false;
    }
    const Instruction* instruction = identify(machine.read_word(address).value_or(0));
    return instruction != nullptr && (instruction->kind == Kind::Branch || instruction->kind == Kind::Jump);
}

}  // namespace

// For Linux, its default, GDB would step by planting breakpoints past delay slots. With no system it asks us to step.
std::string target_description() {
    std::string cpu;
    std::string fpu;
    for (unsigned i = 0; i < 32; ++i) {
        cpu += describe(fmt::format("r{}", i), i);
        fpu += describe(fmt::format("f{}", i), f0 + i, R"(type="ieee_single")");
    }
    cpu += describe("lo", lo) + describe("hi", hi) + describe("pc", pc);
    fpu += describe("fcsr", fcsr, R"(group="float")") + describe("fir", fir, R"(group="float")");
    const std::string cp0 = describe("status", status) + describe("badvaddr", bad_address) + describe("cause", cause);
    return R"(<?xml version="1.0"?><target version="1.0"><architecture>mips</architecture><osabi>none</osabi>)" +
           feature("cpu", cpu) + feature("cp0", cp0) + feature("fpu", fpu) + "</target>";
}

std::optional<Place> place_of_register(std::uint64_t number) {
    if (number < 32) return Place::of(gpr(static_cast<unsigned>(number)));
    if (number >= f0 && number < fcsr) return Place::of(fpr(static_cast<unsigned>(number - f0)));
    if (number == lo) return Place::of(Reg::Lo);
    if (number == hi) return Place::of(Reg::Hi);
    if (number == fcsr) return Place::of(Reg::Fcsr);
    if (number == pc) return Place::pc();
    return std::nullopt;
}

std::string register_bytes(const Machine& machine, std::uint64_t number) {
    if (const auto place = place_of_register(number)) return contents_of(*place, machine).value_or("");
    if (number == status) return bytes_of(machine.cop0(cop0::status), 4);
    if (number == bad_address) return bytes_of(machine.cop0(cop0::bad_address), 4);
    return bytes_of(number == cause ? machine.cop0(cop0::cause) : 0, 4);
}

std::string memory_bytes(const Machine& machine, Address address, std::uint32_t size) {
    if (size == 4 && is_hidden_branch(machine, address)) return bytes_of(0, 4);
    if (auto all = machine.read_bytes(address, size)) return *all;
    // A cache line that the text ends in must not fail, or GDB would fall back on single words.
    const bool pad =
        size == cache_line && (machine.program().is_code(address) || machine.program().is_code(address + size - 1));
    std::string bytes;
    for (Address at = address; bytes.size() < size; ++at) {
        const auto byte = machine.read_bytes(at, 1);
        if (!byte && !pad) break;
        bytes += byte.value_or(bytes_of(0, 1));
    }
    return bytes;
}

Signal signal_for(const Stop& stop) {
    if (stop.reason != StopReason::Fault) return Signal::Limit;
    using enum FaultKind;
    // clang-format off
    switch (stop.fault.kind) {
        case Overflow: case UnorderedCompare: case FloatException:
                                                 return Signal::Arithmetic;
        case Killed:                             return Signal::Abort;
        case UnalignedLoad: case UnalignedStore: return Signal::Bus;
        case Break: case Trap:                   return Signal::Trap;
        case UndefinedLabel: case ReservedInstruction: case OddDoubleRegister: case AbsentCoprocessor:
                                                 return Signal::Illegal;
        case UnknownCall: case BadCallArgument: case BadInput: case NoMoreInput:
                                                 return Signal::BadCall;
        case HeapLimit:                          return Signal::Limit;
        default:                                 return Signal::Segmentation;
    }
    // clang-format on
}

}  // namespace damips::debug::gdb
