#include "tools/cli/mars/dumps.hpp"

#include <fmt/core.h>

#include <vector>

#include "emulator/isa/instruction.hpp"
#include "emulator/text/text.hpp"
#include "tools/cli/files/files.hpp"
#include "tools/cli/mars/displays.hpp"

namespace damips::cli::mars {
namespace {

constexpr Address block_size = 4096;

struct Stretch {
    const Program& program;
    Address first;
    bool is_text;
    std::vector<Word> words{};
};

bool block_is_written(const Machine& machine, Address block) {
    for (const Segment& segment : machine.program().segments) {
        for (const Chunk& chunk : segment.chunks) {
            if (chunk.address < std::uint64_t{block} + block_size && chunk.end() > block) return true;
        }
    }
    return machine.read_bytes(block, block_size).value_or("").find_first_not_of('\0') != std::string::npos;
}

// Text ends at its first gap, and data at the first block that holds nothing. The last address is left out.
Stretch stretch_of(const Machine& machine, WordRange range) {
    Stretch stretch{machine.program(), range.first, machine.is_text(range.first)};
    for (Address address = range.first; address < range.last; address += 4) {
        const auto word = machine.read_word(address);
        const bool new_block = address == range.first || address % block_size == 0;
        const bool in_use = stretch.is_text ? machine.holds_instruction(address)
                                            : !new_block || block_is_written(machine, address - address % block_size);
        if (!word || !in_use) break;
        stretch.words.push_back(*word);
    }
    return stretch;
}

std::optional<WordRange> range_named(std::string_view name, const MemoryMap& map) {
    if (name == ".text") return WordRange{map.text, map.kernel_text};
    if (name == ".data") return WordRange{map.data, map.stack_end};
    return parse_range(name);
}

std::string each_word(const Stretch& stretch, std::string (*format)(Address offset, Word)) {
    std::string text;
    Address offset = 0;
    for (const Word word : stretch.words) {
        text += format(offset, word);
        offset += 4;
    }
    return text;
}

std::string little_endian(Address /*offset*/, Word word) {
    std::string bytes;
    for (int shift = 0; shift < 32; shift += 8) bytes += static_cast<char>(word >> shift);
    return bytes;
}

// Unlike a true Intel HEX image, this has each word big-endian and 16 bits of its offset for an address.
std::string hex_record(Address offset, Word word) {
    Word sum = 4 + offset + (offset >> 8);
    for (int shift = 0; shift < 32; shift += 8) sum += word >> shift;
    return fmt::format(":04{:04X}00{:08X}{:02X}\n", offset & 0xffff, word, (0 - sum) & 0xff);
}

std::string basic_operand(Operand operand, Word value, Reg base, Address address) {
    const Syntax syntax = info_of(operand).syntax;
    if (syntax == Syntax::Gpr || syntax == Syntax::CoprocessorRegister) return fmt::format("${}", value);
    if (syntax == Syntax::Fpr || syntax == Syntax::FprPair) return fmt::format("$f{}", value);
    if (syntax == Syntax::Memory) return fmt::format("0x{:08x}(${})", value, number_of(base));
    if (syntax == Syntax::Indexed) return fmt::format("${}(${})", value, number_of(base));
    if (operand == Operand::Branch) value = static_cast<Word>(static_cast<std::int32_t>(value - address - 4) / 4);
    return format_word(value, Base::Hex);
}

std::string basic_instruction(Word word, Address address) {
    const Instruction* instruction = identify(word);
    if (word == 0 || instruction == nullptr) return word == 0 ? "nop" : "";
    const Fields fields = fields_of(*instruction, word, address);
    std::string text(instruction->mnemonic);
    char separator = ' ';
    for (std::size_t i = 0; i < instruction->operands.size(); ++i) {
        const Operand operand = instruction->operands[i];
        const auto value = static_cast<Word>(fields.values[i]);
        const bool usual_link = instruction->op == Op::jalr && i == 0 && gpr(value) == Reg::Ra;
        if (usual_link || (info_of(operand).optional && value == 0)) continue;
        text += separator + basic_operand(operand, value, fields.base, address);
        separator = ',';
    }
    return text;
}

std::string text_window(const Stretch& stretch) {
    std::string text = " Address    Code        Basic                     Source\n\n";
    Address address = stretch.first;
    for (const Word word : stretch.words) {
        text += fmt::format("0x{:08x}  0x{:08x}  {:22.22}", address, word, basic_instruction(word, address));
        const LineEntry* entry = stretch.program.line_at(address);
        if (entry != nullptr && entry->address == address && entry->span.known()) {
            const SourceFile& file = stretch.program.sources[entry->span.file];
            const std::uint32_t line = file.line_at(entry->span.offset);
            text += fmt::format("{:<5}{}\n", line, printable(file.line_text(line)));
        } else {
            text += "     \n";
        }
        address += 4;
    }
    return text;
}

std::string data_window(const Stretch& stretch) {
    constexpr std::size_t row = 8;
    std::string text;
    for (std::size_t i = 0; i < stretch.words.size(); ++i) {
        if (i % row == 0) text += fmt::format("0x{:08x}    ", stretch.first + i * 4);
        text += fmt::format("0x{:08x} {}", stretch.words[i], i % row == row - 1 ? "\n" : "");
    }
    return text;
}

std::optional<std::string> format_stretch(const Stretch& stretch, std::string_view format) {
    if (format == "Binary") return each_word(stretch, little_endian);
    if (format == "HEX") return each_word(stretch, hex_record) + ":00000001FF\n";
    if (format == "SegmentWindow") return stretch.is_text ? text_window(stretch) : data_window(stretch);
    if (format == "HexText") {
        return each_word(stretch, [](Address, Word word) { return fmt::format("{:08x}\n", word); });
    }
    if (format == "BinaryText") {
        return each_word(stretch, [](Address, Word word) { return fmt::format("{:032b}\n", word); });
    }
    if (format == "AsciiText") {
        return each_word(stretch, [](Address, Word word) { return format_word(word, Base::Ascii) + '\n'; });
    }
    return std::nullopt;
}

}  // namespace

std::string write_dump(const Machine& machine, const Dump& dump) {
    constexpr std::string_view failed = "Error while attempting to save dump";
    const auto range = range_named(dump.segment, machine.program().map);
    if (!range) return fmt::format("{}, segment/address-range {} is invalid!\n", failed, printable(dump.segment));
    const Stretch stretch = stretch_of(machine, *range);
    const auto content = format_stretch(stretch, dump.format);
    if (!content) return fmt::format("{}, format {} was not found!\n", failed, printable(dump.format));
    if (stretch.words.empty()) return "This segment has not been written to, there is nothing to dump.\n";
    write_file(dump.path, *content);
    return "";
}

}  // namespace damips::cli::mars
