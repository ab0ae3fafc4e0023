// The public face of the machine.

#include <stdexcept>
#include <utility>

#include "emulator/machine/memory_console.hpp"
#include "tools/launch/process.hpp"
#include "tools/library/parts.hpp"

namespace damips::v1 {
namespace {

struct SeededClock final : Clock {
    std::uint64_t seed = 0;

    std::uint64_t random_seed() override { return seed; }
};

MachineOptions inner_options(const RunOptions& options) {
    return {.arguments = options.arguments,
            .max_steps = options.max_steps,
            .max_output = options.max_output,
            .max_reads_past_end = options.max_eof_reads,
            .memory_limits = {.data = options.max_data, .stack = options.max_stack}};
}

// clang-format off
FaultKind publish(damips::FaultKind kind) {
    using Inner = damips::FaultKind;
    switch (kind) {
        case Inner::Overflow: return FaultKind::Overflow;
        case Inner::UnalignedLoad: case Inner::UnalignedStore: return FaultKind::Unaligned;
        case Inner::BadLoad: case Inner::BadStore: case Inner::StoreToText: return FaultKind::BadAddress;
        case Inner::StackOverflow: return FaultKind::StackOverflow;
        case Inner::HeapLimit: return FaultKind::HeapLimit;
        case Inner::BadJump: case Inner::NoInstruction: case Inner::UndefinedLabel: return FaultKind::BadJump;
        case Inner::ReservedInstruction: case Inner::OddDoubleRegister: case Inner::AbsentCoprocessor:
        case Inner::UnorderedCompare: case Inner::FloatException: return FaultKind::BadInstruction;
        case Inner::Break: case Inner::Trap: return FaultKind::Trap;
        case Inner::UnknownCall: case Inner::BadCallAddress: case Inner::BadCallArgument: case Inner::BadInput:
        case Inner::NoMoreInput: case Inner::Killed: break;
    }
    return FaultKind::SystemCall;
}

StopReason publish(damips::StopReason reason) {
    using Inner = damips::StopReason;
    switch (reason) {
        case Inner::Exited: return StopReason::Exited;
        case Inner::Fault: return StopReason::Fault;
        case Inner::StepLimit: return StopReason::StepLimit;
        case Inner::OutputLimit: return StopReason::OutputLimit;
        case Inner::ReadsPastEnd: return StopReason::ReadsPastEnd;
        case Inner::NeedsInput: return StopReason::NeedsInput;
        case Inner::Paused: case Inner::Breakpoint: break;
    }
    return StopReason::Paused;
}
// clang-format on

bool is_named(std::string_view name, std::string_view full_name) {
    return name == full_name || name == full_name.substr(1);
}

Reg register_named(std::string_view name) {
    if (const auto reg = parse_register(name)) return *reg;
    for (const Reg reg : {Reg::Hi, Reg::Lo}) {
        if (is_named(name, name_of(reg))) return reg;
    }
    throw std::invalid_argument("there is no register `" + std::string(name) + "`");
}

}  // namespace

struct Machine::Parts {
    Program program;
    TypedInput input;
    KeptOutput printed;
    SeededClock clock;
    Process process;
    damips::Machine& machine = process.machine();

    explicit Parts(Program assembled) : program(std::move(assembled)), process(program.parts_->prepared, {}) {}
};

Machine::Machine(const Program& program, RunOptions options) {
    if (!program.ok()) throw std::invalid_argument(program.messages());
    parts_ = std::make_unique<Parts>(program);
    reset(std::move(options));
}

Machine::Machine(Machine&& other) noexcept = default;
Machine& Machine::operator=(Machine&& other) noexcept = default;
Machine::~Machine() = default;

Stop Machine::run(std::uint64_t steps) {
    const damips::Stop inner = parts_->process.run(steps);
    Stop stop{.reason = publish(inner.reason), .exit_status = inner.exit_status};
    if (stop.reason == StopReason::Exited || inner.resumable()) return stop;
    if (stop.reason == StopReason::Fault) stop.fault = {publish(inner.fault.kind), inner.fault.pc, inner.fault.address};
    stop.diagnostic = publish(parts_->process.explain(inner), parts_->process.sources());
    return stop;
}

void Machine::reset(RunOptions options) {
    Parts& parts = *parts_;
    if (options.wait_for_input) {
        parts.input = TypedInput();
        parts.input.type(options.input);
    } else {
        parts.input = TypedInput(std::move(options.input));
    }
    parts.printed = {};
    parts.clock.seed = options.random_seed;
    parts.process.reset({.input = &parts.input, .output = &parts.printed, .clock = &parts.clock},
                        inner_options(options));
}

void Machine::give_input(std::string_view text) { parts_->input.type(text); }
void Machine::end_input() { parts_->input.end(); }
const std::string& Machine::output() const { return parts_->printed.output; }
const std::string& Machine::error_output() const { return parts_->printed.errors; }
std::uint64_t Machine::steps() const { return parts_->machine.steps(); }

Word Machine::get(std::string_view name) const {
    return is_named(name, "$pc") ? parts_->machine.pc() : parts_->machine.get(register_named(name));
}

void Machine::set(std::string_view name, Word value) {
    if (is_named(name, "$pc")) {
        parts_->machine.set_pc(value);
    } else {
        parts_->machine.set(register_named(name), value);
    }
}

std::optional<Word> Machine::read_word(Address address) const { return parts_->machine.read_word(address); }

std::optional<std::string> Machine::read_bytes(Address address, std::uint32_t size) const {
    return parts_->machine.read_bytes(address, size);
}

std::optional<std::string> Machine::read_string(Address address) const {
    const auto text = parts_->machine.read_string(address);
    return text ? std::optional<std::string>(*text) : std::nullopt;
}

bool Machine::write_word(Address address, Word value) {
    std::string bytes;
    for (unsigned shift = 0; shift < 32; shift += 8) bytes += static_cast<char>(value >> shift);
    return write_bytes(address, bytes);
}

bool Machine::write_bytes(Address address, std::string_view bytes) {
    return parts_->machine.write_bytes(address, bytes);
}

}  // namespace damips::v1
