#include "tools/cli/spim/prompt_views.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <cstring>

#include "emulator/isa/disassemble.hpp"
#include "emulator/machine/state.hpp"
#include "emulator/text/text.hpp"

namespace damips::cli::spim {
namespace {

int as_signed(Word word) { return static_cast<std::int32_t>(word); }

std::string both_ways(Word word) { return fmt::format("0x{:08x} ({})", word, as_signed(word)); }

double single_in(const Machine& machine, unsigned number) {
    const Word bits = machine.get(fpr(number));
    float value = 0;
    std::memcpy(&value, &bits, sizeof value);
    return value;
}

double double_in(const Machine& machine, unsigned number) {
    const std::uint64_t bits = std::uint64_t{machine.get(fpr(number + 1))} << 32 | machine.get(fpr(number));
    double value = 0;
    std::memcpy(&value, &bits, sizeof value);
    return value;
}

// Eight registers down each of four columns.
std::string table(unsigned stride, std::string_view gap, auto cell) {
    std::string text;
    for (unsigned row = 0; row < 8; row += stride) {
        for (unsigned number = row; number < 32; number += 8) {
            text += cell(number);
            text += number < 24 ? gap : "\n";
        }
    }
    return text;
}

std::string general_registers(const Machine& machine, bool hex) {
    return table(1, hex ? "  " : " ", [&](unsigned number) {
        const Reg reg = gpr(number);
        const std::string_view name = reg == Reg::Zero ? "r0" : reg == Reg::Fp ? "s8" : name_of(reg).substr(1);
        const Word word = machine.get(reg);
        return hex ? fmt::format("R{:<2} ({}) = {:08x}", number, name, word)
                   : fmt::format("R{:<2} ({}) = {:<10}", number, name, as_signed(word));
    });
}

std::string float_registers(const Machine& machine, bool hex, bool doubles) {
    return table(doubles ? 2 : 1, " ", [&](unsigned number) {
        if (!hex)
            return fmt::format("FP{:<2} = {:<#13.6g}", number, (doubles ? double_in : single_in)(machine, number));
        const std::string low = fmt::format("FP{:<2}={:08x}", number, machine.get(fpr(number)));
        return doubles ? fmt::format("{},{:08x}", low, machine.get(fpr(number + 1))) : low;
    });
}

// SPIM shows general registers by number.
std::string with_numbers(std::string text) {
    for (std::size_t at = text.find('$'); at != std::string::npos; at = text.find('$', at + 1)) {
        const std::size_t size = std::min(text.find_first_of(",)", at), text.size()) - at;
        const auto reg = parse_register(std::string_view(text).substr(at, size));
        if (reg && is_gpr(*reg)) text.replace(at, size, fmt::format("${}", number_of(*reg)));
    }
    return text;
}

}  // namespace

std::optional<std::string> show_register(const Machine& machine, std::string_view name) {
    const bool marked = name.starts_with('$');
    const std::array<std::pair<std::string_view, Word>, 7> special = {{{"PC", machine.pc()},
                                                                       {"HI", machine.get(Reg::Hi)},
                                                                       {"LO", machine.get(Reg::Lo)},
                                                                       {"EPC", machine.cop0(cop0::epc)},
                                                                       {"Cause", machine.cop0(cop0::cause)},
                                                                       {"BadVAddr", machine.cop0(cop0::bad_address)},
                                                                       {"Status", machine.cop0(cop0::status)}}};
    for (const auto& [title, word] : special) {
        if (lower_case(name.substr(marked ? 1 : 0)) == lower_case(title))
            return fmt::format("{} = {}\n", title, both_ways(word));
    }
    const std::optional<Reg> reg = marked ? parse_register(name) : std::nullopt;
    if (!reg) return std::nullopt;
    const unsigned number = number_of(*reg);
    if (is_gpr(*reg)) return fmt::format("Reg {} = {}\n", number, both_ways(machine.get(*reg)));
    return (number % 2 == 0 ? fmt::format("FP reg {} = {:g} (double)\n", number, double_in(machine, number)) : "") +
           fmt::format("FP reg {} = {:g} (single)\n", number, single_in(machine, number));
}

std::string show_all_registers(const Machine& machine, bool hex) {
    return fmt::format(
        " PC      = {:08x}   EPC     = {:08x}   Cause   = {:08x}   BadVAddr= {:08x}\n"
        " Status  = {:08x}   HI      = {:08x}   LO      = {:08x}\n"
        "\t\t\t\t General Registers\n{}\n"
        " FCSR    = {:08x}\n"
        "\t\t\t      Double Floating Point Registers\n{}"
        "\t\t\t      Single Floating Point Registers\n{}\n",
        machine.pc(), machine.cop0(cop0::epc), machine.cop0(cop0::cause), machine.cop0(cop0::bad_address),
        machine.cop0(cop0::status), machine.get(Reg::Hi), machine.get(Reg::Lo), general_registers(machine, hex),
        machine.get(Reg::Fcsr), float_registers(machine, hex, true), float_registers(machine, hex, false));
}

std::string show_instruction(const Machine& machine, Address address) {
    const Program& program = machine.program();
    const std::optional<Word> word = machine.read_word(address);
    if (!word) return fmt::format("[0x{:08x}]\t<none>\n", address);
    std::string text = with_numbers(disassemble(*word, address, &program));
    const LineEntry* entry = program.line_at(address);
    if (entry != nullptr && entry->address == address && entry->span.known()) {
        const SourceFile& file = program.sources[entry->span.file];
        const std::uint32_t line = file.line_at(entry->span.offset);
        text = fmt::format("{:<31} ; {}: {}", text, line,
                           file.line_text(line).substr(entry->span.offset - file.line_start(line)));
    }
    return fmt::format("[0x{:08x}]\t0x{:08x}  {}\n", address, *word, printable(text));
}

std::string show_data(const Machine& machine, Address address) {
    const std::optional<Word> word = machine.read_word(address);
    if (!word) return fmt::format("Address {} to print_mem is out of bounds\n", both_ways(address));
    const MemoryMap& map = machine.program().map;
    const bool on_stack = address >= map.stack_end - machine.options().memory_limits.stack;
    const char* segment = address >= map.stack_end ? "Kernel Data" : on_stack ? "Stack" : "Data";
    return fmt::format("{} seg @ {} = {}\n", segment, both_ways(address), both_ways(*word));
}

std::string show_symbols(const Program& program) {
    std::string text;
    for (const Symbol& symbol : program.symbols) {
        if (!symbol.global && program.is_built_in(symbol.address)) continue;
        text += fmt::format("{}\t{} at 0x{:08x}\n", symbol.global ? "g" : "", printable(symbol.name), symbol.address);
    }
    return text;
}

}  // namespace damips::cli::spim
