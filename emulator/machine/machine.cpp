#include "emulator/machine/machine.hpp"

#include "emulator/machine/engine.hpp"
#include "emulator/machine/exceptions.hpp"
#include "emulator/machine/hardware.hpp"

namespace damips {

Machine::Machine(const Program& program, Host& host, MachineOptions options)
    : hardware_(std::make_unique<Hardware>(program, host, std::move(options))) {}

Machine::~Machine() = default;

void Machine::reset() { hardware_->reset(); }

void Machine::reset(Host& host, MachineOptions options) {
    hardware_->host = &host;
    hardware_->options = std::move(options);
    reset();
}

void Machine::use(std::unique_ptr<Engine> engine) { engine_ = std::move(engine); }

void Machine::pause() {
    if (!hardware_->stop) hardware_->stop = Stop{.reason = StopReason::Paused};
}

const Program& Machine::program() const { return hardware_->program; }
const MachineOptions& Machine::options() const { return hardware_->options; }
std::uint64_t Machine::steps() const { return hardware_->state.cpu.steps; }
Address Machine::pc() const { return hardware_->state.cpu.pc; }
void Machine::set_pc(Address address) { hardware_->state.cpu.go_to(address); }
Word Machine::get(Reg reg) const { return hardware_->state.cpu[reg]; }
Word Machine::cop0(unsigned number) const { return read_cop0(*hardware_, number % 32); }

void Machine::set(Reg reg, Word value) {
    if (reg != Reg::Zero) hardware_->state.cpu[reg] = value;
}

std::optional<std::string> Machine::read_bytes(Address address, std::uint32_t size) const {
    return hardware_->memory.read(address, size);
}

std::optional<Word> Machine::read_word(Address address) const {
    const auto bytes = read_bytes(address, sizeof(Word));
    return bytes ? std::optional(read_as<Word>(bytes->data())) : std::nullopt;
}

bool Machine::write_bytes(Address address, std::string_view bytes) { return hardware_->write_bytes(address, bytes); }

}  // namespace damips
