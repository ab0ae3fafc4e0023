// Printing and reading. At the end of input SPIM's reads give nothing and go on; MARS's end the run.
#include <fmt/format.h>

#include "emulator/machine/calls/call.hpp"
#include "emulator/machine/calls/numbers.hpp"

namespace damips::calls {
namespace {

std::optional<std::string_view> read_line(Call& call) {
    const Line line = call.read_whole_line();
    if (!line.completed) return std::nullopt;
    if (line.text || !call.is_mars()) return line.text.value_or("");
    call.fail(FaultKind::NoMoreInput);
    return std::nullopt;
}

template <class Real>
bool read_real(Call& call) {
    const auto line = read_line(call);
    if (!line) return false;
    const auto value = parse_real<Real>(*line, call.dialect());
    return value ? call.set_real(Reg::F0, *value) : call.fail(FaultKind::BadInput);
}

}  // namespace

bool print_int(Call& call) {
    const fmt::format_int digits(call.get_signed(Reg::A0));
    return call.print({digits.data(), digits.size()});
}

bool print_float(Call& call) { return call.print(format_real(call.get_float(Reg::F12), call.dialect())); }
bool print_double(Call& call) { return call.print(format_real(call.get_double(Reg::F12), call.dialect())); }
bool print_hex(Call& call) { return call.print(fmt::format("0x{:08x}", call.get(Reg::A0))); }
bool print_binary(Call& call) { return call.print(fmt::format("{:032b}", call.get(Reg::A0))); }
bool print_unsigned(Call& call) { return call.print(std::to_string(call.get(Reg::A0))); }

bool print_char(Call& call) {
    const auto byte = static_cast<char>(call.get(Reg::A0));
    return call.print({&byte, 1});
}

bool print_string(Call& call) {
    const auto text = call.string_at(call.get(Reg::A0));
    return text && call.print(*text);
}

bool read_int(Call& call) {
    const auto line = read_line(call);
    if (!line) return false;
    const auto value = parse_int(*line, call.dialect());
    return value ? call.set(Reg::V0, static_cast<Word>(*value)) : call.fail(FaultKind::BadInput);
}

bool read_float(Call& call) { return read_real<float>(call); }
bool read_double(Call& call) { return read_real<double>(call); }

bool read_char(Call& call) {
    if (call.is_mars()) {
        const auto line = read_line(call);
        if (!line) return false;
        return line->empty() ? call.fail(FaultKind::BadInput)
                             : call.set(Reg::V0, static_cast<std::uint8_t>(line->front()));
    }
    const Line line = call.read(1);
    const auto byte = static_cast<std::int8_t>(line.text.value_or("\n").front());
    return line.completed && call.set(Reg::V0, static_cast<Word>(+byte));
}

std::string mars_buffer_contents(std::string_view line, std::int32_t size) {
    if (size < 1) return "";
    const auto room = static_cast<std::size_t>(size - 1);
    return (std::string(line.substr(0, room)) + '\n').substr(0, room) + '\0';
}

// SPIM leaves the part of a line that does not fit for the next read; MARS drops it.
bool read_string(Call& call) {
    const Address buffer = call.get(Reg::A0);
    const std::int32_t size = call.get_signed(Reg::A1);
    if (size > 0 && !call.check_writable(buffer, 1)) return false;
    if (call.is_mars()) {
        const auto line = read_line(call);
        return line && call.store(buffer, mars_buffer_contents(*line, size));
    }
    if (size < 1) return true;
    const Line line = size == 1 ? Line{true} : call.read(static_cast<std::size_t>(size - 1));
    return line.completed && call.store(buffer, std::string(line.text.value_or("")) + '\0');
}

}  // namespace damips::calls
