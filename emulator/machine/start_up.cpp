#include "emulator/machine/start_up.hpp"

#include <string>
#include <vector>

#include "emulator/machine/hardware.hpp"
#include "emulator/machine/linux/linux.hpp"

namespace damips {
namespace {

constexpr Word spim_status = 0x3000ff10;
constexpr Word mars_status = 0x0000ff11;

std::string program_name(const Hardware& hardware) {
    if (!hardware.options.program_name.empty()) return hardware.options.program_name;
    for (const SourceFile& file : hardware.program.sources) {
        if (!file.built_in()) return file.name();
    }
    return "program";
}

void append_word(std::string& bytes, std::size_t value) {
    for (int shift = 0; shift < 32; shift += 8) bytes += static_cast<char>(value >> shift);
}

// From $sp upward: argc, argv and its null, an empty environment, Linux's auxiliary vector if the program was linked by
// other tools, then the strings. $sp stays at its usual place unless they do not fit above it, so that addresses on the
// stack do not depend on a file's name.
void push_arguments(Hardware& hardware, const std::vector<std::string>& arguments) {
    Cpu& cpu = hardware.state.cpu;
    // The C library makes its stack guard from bytes that should be random. Constant ones let a run repeat.
    const std::string_view seed = hardware.program.linux_image ? "damips's own 16." : "";
    const std::size_t vector_size = seed.empty() ? 0 : o32::auxiliary_vector(hardware.program, 0).size();
    const std::size_t table_size = (arguments.size() + 3 + vector_size) * 4 + seed.size();
    std::size_t size = table_size;
    for (const std::string& argument : arguments) size += argument.size() + 1;
    const Address highest = (hardware.program.map.stack_end - static_cast<Address>(size)) & ~7U;
    cpu[Reg::Sp] = std::min(cpu[Reg::Sp], highest);

    std::string table;
    std::string strings;
    append_word(table, arguments.size());
    for (const std::string& argument : arguments) {
        append_word(table, cpu[Reg::Sp] + table_size + strings.size());
        strings += argument + '\0';
    }
    table.resize((arguments.size() + 3) * 4);
    if (!seed.empty()) {
        const auto seed_address = static_cast<Address>(cpu[Reg::Sp] + table_size - seed.size());
        for (const Word word : o32::auxiliary_vector(hardware.program, seed_address)) append_word(table, word);
        table += seed;
    }
    hardware.write_bytes(cpu[Reg::Sp], table + strings);
    cpu[Reg::A0] = static_cast<Word>(arguments.size());
    cpu[Reg::A1] = cpu[Reg::Sp] + 4;
    cpu[Reg::A2] = cpu[Reg::A1] + 4 * (cpu[Reg::A0] + 1);
}

// MARS stacks the strings downward from the top word, and ends argv at the usual $sp unless they reach that far.
void push_mars_arguments(Hardware& hardware, const std::vector<std::string>& arguments) {
    Cpu& cpu = hardware.state.cpu;
    Address lowest = hardware.program.map.stack_end - 3;
    std::string table;
    append_word(table, arguments.size());
    for (const std::string& argument : arguments) {
        lowest -= static_cast<Address>(argument.size() + 1);
        hardware.write_bytes(lowest, argument);
        append_word(table, lowest);
    }
    const Address null = lowest > cpu[Reg::Sp] + 4 ? cpu[Reg::Sp] : ((lowest - 1) & ~3U) - 4;
    cpu[Reg::Sp] = null - static_cast<Address>(table.size());
    hardware.write_bytes(cpu[Reg::Sp], table);
    cpu[Reg::A0] = static_cast<Word>(arguments.size());
    cpu[Reg::A1] = cpu[Reg::Sp] + 4;
}

}  // namespace

void prepare_start(Hardware& hardware) {
    const Program& program = hardware.program;
    Cpu& cpu = hardware.state.cpu;
    cpu.go_to(program.entry);
    cpu[Reg::Gp] = program.map.global_pointer;
    cpu[Reg::Sp] = program.map.stack_pointer;
    if (program.dialect == Dialect::Mips32) cpu[Reg::Sp] &= ~7U;  // Compiled code keeps doubles on the stack.
    cpu.cop0[cop0::status] = program.dialect == Dialect::Mars ? mars_status : spim_status;
    hardware.state.services.heap_break = static_cast<Address>(hardware.memory.heap().low);

    std::vector<std::string> arguments = hardware.options.arguments;
    if (program.dialect != Dialect::Mars) {
        arguments.insert(arguments.begin(), program_name(hardware));
        push_arguments(hardware, arguments);
    } else if (!arguments.empty()) {
        push_mars_arguments(hardware, arguments);
    }
}

}  // namespace damips
