#include "emulator/machine/calls/call.hpp"

#include "emulator/machine/devices/console_io.hpp"
#include "emulator/machine/exceptions.hpp"
#include "emulator/machine/semantics/fpu.hpp"

namespace damips::calls {

Word Call::get(Reg reg) {
    observer_.read(reg);
    return hardware_.state.cpu[reg];
}

float Call::get_float(Reg reg) { return fpu::from_bits<float>(get(reg)); }

double Call::get_double(Reg reg) {
    const Word low = get(reg);
    return fpu::from_bits<double>(std::uint64_t{get(partner_of(reg))} << 32 | low);
}

bool Call::set(Reg reg, Word value) {
    observer_.write(reg, value);
    hardware_.state.cpu[reg] = value;
    return true;
}

bool Call::set_real(Reg reg, float value) { return set(reg, fpu::to_bits(value)); }

bool Call::set_real(Reg reg, double value) {
    const std::uint64_t bits = fpu::to_bits(value);
    set(reg, static_cast<Word>(bits));
    return set(partner_of(reg), static_cast<Word>(bits >> 32));
}

bool Call::print(std::string_view text) {
    if (services().descriptors[1] != Services::closed) write_output(hardware_, Stream::Output, text);
    return true;
}

std::optional<std::string_view> Call::string_at(Address address) {
    const auto text = hardware_.memory.string_at(address);
    if (text) {
        bytes_handled_ += text->size();
        observer_.load(address, static_cast<std::uint32_t>(text->size() + 1));
    } else {
        // The search for its end went through the rest of the area.
        if (const auto area = hardware_.memory.area_of(address))
            bytes_handled_ += hardware_.memory[*area].range().high - address;
        fail(FaultKind::BadCallAddress, address);
    }
    return text;
}

std::optional<std::string> Call::bytes_at(Address address, std::uint32_t size) {
    if (size == 0) return "";
    auto bytes = hardware_.memory.read(address, size);
    if (bytes) {
        bytes_handled_ += size;
        observer_.load(address, size);
    } else {
        fail(FaultKind::BadCallAddress, address, size);
    }
    return bytes;
}

bool Call::check_writable(Address address, std::uint32_t size) {
    const auto area = hardware_.memory.area_of(address, size);
    const bool writable = area && (hardware_.options.writable_text || !holds_code(*area));
    return size == 0 || writable || fail(FaultKind::BadCallAddress, address, size);
}

bool Call::store(Address address, std::string_view bytes) {
    const auto size = static_cast<std::uint32_t>(bytes.size());
    bytes_handled_ += size;
    if (!check_writable(address, size)) return false;
    hardware_.write_bytes(address, bytes);
    if (size != 0) observer_.store(address, size);
    return true;
}

Line Call::read(std::size_t most) {
    const Input input = await_input(hardware_, most);
    if (input == Input::Ready) return {true, take_input(hardware_, most)};
    if (input == Input::End) return {count_read_past_end(hardware_)};
    hardware_.stop = Stop{.reason = StopReason::NeedsInput};
    return {};
}

Line Call::read_whole_line() {
    // Bounds the memory that input with no newline can take; the rest of such a line counts as the next.
    constexpr std::size_t longest_line = 16U << 20;
    Line line = read(longest_line);
    if (line.text && line.text->ends_with('\n')) line.text->remove_suffix(1);
    if (line.text && line.text->ends_with('\r')) line.text->remove_suffix(1);
    return line;
}

bool Call::fail(FaultKind kind, Address address, std::uint32_t size) {
    raise(hardware_, {kind, hardware_.state.cpu.pc, address, size}, observer_);
    return false;
}

}  // namespace damips::calls
