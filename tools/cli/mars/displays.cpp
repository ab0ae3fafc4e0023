#include "tools/cli/mars/displays.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "emulator/machine/calls/numbers.hpp"
#include "emulator/machine/semantics/fpu.hpp"

namespace damips::cli::mars {
namespace {

std::string format_byte(char byte) {
    constexpr std::string_view escaped("\0\b\t\n\v\f\r", 7);
    constexpr std::string_view letters = "0btnvfr";
    if (const std::size_t at = escaped.find(byte); at != std::string_view::npos) return {' ', '\\', letters[at]};
    return {' ', ' ', byte >= ' ' && byte <= '~' ? byte : '.'};
}

std::string format_double(Word high, Word low, Base base) {
    const std::uint64_t bits = std::uint64_t{high} << 32 | low;
    if (base == Base::Hex) return fmt::format("0x{:016x}", bits);
    if (base == Base::Decimal) return format_real(fpu::from_bits<double>(bits), Dialect::Mars);
    return format_word(high, base) + format_word(low, base);
}

// An even floating-point register is shown as a single and then as a double.
std::string format_register(const Machine& machine, Reg reg, Base base) {
    const Word word = machine.get(reg);
    if (!is_fpr(reg)) return format_word(word, base);
    std::string text =
        base == Base::Decimal ? format_real(fpu::from_bits<float>(word), Dialect::Mars) : format_word(word, base);
    if (number_of(reg) % 2 == 0) text += '\t' + format_double(machine.get(partner_of(reg)), word, base);
    return text;
}

std::string format_row(const Machine& machine, std::uint64_t first, std::uint64_t last, const Request& request) {
    std::string text = request.brief ? "" : fmt::format("Mem[0x{:08x}]\t", first);
    for (std::uint64_t address = first; address <= last; address += 4) {
        const auto word = machine.read_word(static_cast<Address>(address));
        text += word ? format_word(*word, request.base)
                     : fmt::format("Invalid address: {}", static_cast<std::int32_t>(address));
        text += '\t';
    }
    return text + '\n';
}

}  // namespace

std::string format_word(Word word, Base base) {
    if (base == Base::Hex) return fmt::format("0x{:08x}", word);
    if (base == Base::Decimal) return std::to_string(static_cast<std::int32_t>(word));
    std::string text;
    for (int shift = 24; shift >= 0; shift -= 8) text += format_byte(static_cast<char>(word >> shift));
    return text;
}

void show_state(const Machine& machine, const Request& request, const std::function<void(std::string_view)>& print) {
    for (const auto& [name, reg] : request.registers) {
        print((request.brief ? "" : name + '\t') + format_register(machine, reg, request.base) + '\n');
    }
    for (const WordRange range : request.ranges) {
        for (std::uint64_t row = range.first; row <= range.last; row += 16) {
            print(format_row(machine, row, std::min<std::uint64_t>(row + 12, range.last), request));
        }
    }
}

}  // namespace damips::cli::mars
