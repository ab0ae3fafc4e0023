#include "emulator/machine/hardware.hpp"

#include <cstring>

#include "emulator/machine/devices/device_bus.hpp"
#include "emulator/machine/devices/display_bus.hpp"
#include "emulator/machine/exceptions.hpp"
#include "emulator/machine/start_up.hpp"

namespace damips {
namespace {

// An address under the stack is an overflow when the stack pointer has come down there too.
bool overflows_stack(const Hardware& hardware, Address address) {
    constexpr std::uint64_t reach = 64U << 10;
    const std::uint64_t floor = hardware.memory[Area::Stack].range().low;
    const std::uint64_t pointer = hardware.state.cpu[Reg::Sp];
    return address < floor && pointer > hardware.memory[Area::Data].range().high && pointer < floor + reach &&
           address + reach > pointer;
}

std::optional<FaultKind> refusal(const Hardware& hardware, Address address, std::uint32_t size, bool storing) {
    const Address mask = size == 8 ? hardware.alignment_mask<std::uint64_t>() : size - 1;
    if ((address & mask) != 0) return storing ? FaultKind::UnalignedStore : FaultKind::UnalignedLoad;
    const auto area = hardware.memory.area_of(address, size);
    if (!area && overflows_stack(hardware, address)) return FaultKind::StackOverflow;
    if (!area) return storing ? FaultKind::BadStore : FaultKind::BadLoad;
    if (storing && holds_code(*area) && !hardware.options.writable_text) return FaultKind::StoreToText;
    return std::nullopt;
}

bool reaches_float_control(const Program& program) {
    const Instruction& read = info_of(Op::cfc1);
    const Instruction& write = info_of(Op::ctc1);
    for (const SegmentKind kind : {SegmentKind::Text, SegmentKind::KernelText}) {
        for (const Chunk& chunk : program.segment(kind).chunks) {
            for (std::size_t at = (0 - chunk.address) % 4; at + 4 <= chunk.bytes.size(); at += 4) {
                const Word word = read_as<Word>(&chunk.bytes[at]);
                if ((word & read.mask) == read.match || (word & write.mask) == write.match) return true;
            }
        }
    }
    return false;
}

}  // namespace

Hardware::Hardware(const Program& loaded, Host outside, MachineOptions chosen)
    : dialect(loaded.dialect),
      keeps_float_flags(loaded.dialect == Dialect::Mips32 && reaches_float_control(loaded)),
      program(loaded),
      text(loaded, SegmentKind::Text, memory[Area::Text]),
      kernel_text(loaded, SegmentKind::KernelText, memory[Area::KernelText]),
      host(std::move(outside)),
      options(std::move(chosen)) {
    reset();
}

void Hardware::reset() {
    state = {};
    stop.reset();
    memory.load(program, options.memory_limits);
    map_bitmap(*this);
    text.reset();
    kernel_text.reset();
    prepare_start(*this);
}

std::optional<std::uint64_t> Hardware::load(Address address, std::uint32_t size, Observer& observer) {
    if (const auto kind = refusal(*this, address, size, false)) {
        raise(*this, {*kind, state.cpu.pc, address, size}, observer);
        return std::nullopt;
    }
    const Area area = memory.area_of(address, size).value_or(Area::Data);
    if (area == Area::Devices) refresh_device(*this, address);
    std::uint64_t value = 0;
    std::memcpy(&value, memory[area].commit(address, size), size);
    return value;
}

bool Hardware::store(Address address, std::uint32_t size, std::uint64_t value, Observer& observer) {
    if (const auto kind = refusal(*this, address, size, true)) {
        raise(*this, {*kind, state.cpu.pc, address, size}, observer);
        return false;
    }
    write_bytes(address, {reinterpret_cast<const char*>(&value), size});
    if (memory[Area::Devices].range().contains(address)) command_device(*this, address, static_cast<Word>(value));
    return true;
}

bool Hardware::write_bytes(Address address, std::string_view bytes) {
    if (bytes.empty()) return true;
    const auto size = static_cast<std::uint32_t>(bytes.size());
    const auto area = memory.area_of(address, size);
    if (!area) return false;
    std::memcpy(memory[*area].commit(address, size), bytes.data(), size);
    if (holds_code(*area)) (*area == Area::Text ? text : kernel_text).written(address, size);
    return true;
}

}  // namespace damips
