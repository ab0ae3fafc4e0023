// The public face of the machine.

#include <stdexcept>
#include <utility>

#include "emulator/machine/typed_input.hpp"
#include "tools/library/parts.hpp"

namespace damips::v1 {
namespace {

// Input is given in advance or as the run asks for it, and output is kept.
struct KeptConsole : Host {
    TypedInput typed;
    std::uint64_t seed;
    std::string output;
    std::string errors;

    explicit KeptConsole(RunOptions& options) : typed(std::move(options.input)), seed(options.random_seed) {
        if (!options.wait_for_input) typed.end();
    }

    void write(Stream stream, std::string_view bytes) override {
        (stream == Stream::Output ? output : errors) += bytes;
    }
    Input read_line(std::string& input) override { return has_input_ready() ? poll_keys(input) : Input::Waiting; }
    bool has_input_ready() override { return typed.ended() || typed.unread().find('\n') != std::string_view::npos; }
    std::uint64_t random_seed() override { return seed; }

    Input poll_keys(std::string& input) override { return typed.read_line(input); }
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
        case Inner::UnorderedCompare: return FaultKind::BadInstruction;
        case Inner::Break: case Inner::Trap: return FaultKind::Trap;
        case Inner::UnknownCall: case Inner::BadCallAddress: case Inner::BadCallArgument: case Inner::BadInput:
        case Inner::NoMoreInput: break;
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

// The advice names the command's flags, such as --max-steps, where the library has max_steps.
void name_members(std::string& help) {
    for (auto at = help.find("--max-"); at != std::string::npos; at = help.find("--max-", at)) {
        help.erase(at, 2);
        for (; at < help.size() && (help[at] == '-' || (help[at] >= 'a' && help[at] <= 'z')); ++at) {
            if (help[at] == '-') help[at] = '_';
        }
    }
}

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
    KeptConsole console;
    damips::Machine machine;

    Parts(Program assembled, RunOptions& options)
        : program(std::move(assembled)),
          console(options),
          machine(program.parts_->assembly.program, console, inner_options(options)) {
        use_engine(machine, EngineChoice::Auto);
    }
};

Machine::Machine(const Program& program, RunOptions options) {
    if (!program.ok()) throw std::invalid_argument(program.messages());
    parts_ = std::make_unique<Parts>(program, options);
}

Machine::Machine(Machine&& other) noexcept = default;
Machine& Machine::operator=(Machine&& other) noexcept = default;
Machine::~Machine() = default;

Stop Machine::run(std::uint64_t steps) {
    const damips::Stop inner = parts_->machine.run(steps);
    Stop stop{.reason = publish(inner.reason), .exit_status = inner.exit_status};
    if (stop.reason == StopReason::Exited || inner.resumable()) return stop;
    if (stop.reason == StopReason::Fault) stop.fault = {publish(inner.fault.kind), inner.fault.pc, inner.fault.address};
    damips::Diagnostic explanation = explain(parts_->machine, inner);
    name_members(explanation.help);
    stop.diagnostic = publish(std::move(explanation), parts_->machine.program().sources);
    return stop;
}

void Machine::reset(RunOptions options) {
    parts_->console = KeptConsole(options);
    parts_->machine.reset(parts_->console, inner_options(options));
}

void Machine::give_input(std::string_view text) { parts_->console.typed.type(text); }
void Machine::end_input() { parts_->console.typed.end(); }
const std::string& Machine::output() const { return parts_->console.output; }
const std::string& Machine::error_output() const { return parts_->console.errors; }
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
    const auto text = parts_->machine.hardware().memory.string_at(address);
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
