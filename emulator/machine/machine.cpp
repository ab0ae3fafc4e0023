#include "emulator/machine/machine.hpp"

#include "emulator/machine/devices/display_bus.hpp"
#include "emulator/machine/engine.hpp"
#include "emulator/machine/exceptions.hpp"
#include "emulator/machine/hardware.hpp"

namespace damips {

Machine::Machine(const Program& program, Host host, MachineOptions options)
    : hardware_(std::make_unique<Hardware>(program, std::move(host), std::move(options))) {}

Machine::~Machine() = default;

void Machine::reset() { hardware_->reset(); }

void Machine::reset(Host host, MachineOptions options) {
    hardware_->host = std::move(host);
    hardware_->options = std::move(options);
    reset();
}

void Machine::use(std::unique_ptr<Engine> engine) {
    engine_ = std::move(engine);
    steps_to_interpret_ = engine_ ? 0 : unlimited;
}

void Machine::pause(Stop stop) {
    if (!hardware_->stop || !stop.resumable()) hardware_->stop = stop;
}

bool Machine::used_up_budget() const { return !hardware_->stop; }

bool Machine::has_exited() const { return hardware_->state.services.exit_status.has_value(); }

bool Machine::in_delay_slot() const { return program().delayed_branches && hardware_->state.cpu.next_pc != pc() + 4; }

std::uint64_t Machine::bytes_printed() const { return hardware_->state.services.output_bytes; }

Bitmap Machine::bitmap() const { return bitmap_of(*hardware_); }

bool Machine::presents_frames() const { return hardware_->state.display.presents; }

bool Machine::is_text(Address address) const {
    const std::optional<Area> area = hardware_->memory.area_of(address);
    return area && holds_code(*area);
}

bool Machine::holds_instruction(Address address) const { return hardware_->holds_instruction(address); }

std::optional<std::string_view> Machine::read_string(Address address) const {
    return hardware_->memory.string_at(address);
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
