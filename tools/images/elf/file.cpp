#include "tools/images/elf/file.hpp"

#include <fmt/core.h>

#include <utility>

#include "tools/images/elf/constants.hpp"

namespace damips::images::elf {
namespace {

constexpr const char* use_cross_compiler = "build it with mipsel-linux-gnu-gcc -static";

std::string machine_name(Word machine) {
    constexpr std::array<std::pair<Word, std::string_view>, 5> names = {
        {{3, "x86"}, {40, "ARM"}, {62, "x86-64"}, {183, "ARM64"}, {243, "RISC-V"}}};
    for (const auto& [number, name] : names) {
        if (number == machine) return std::string(name);
    }
    return fmt::format("machine number {}", machine);
}

ImageError dynamic() {
    return ImageError({"elf-dynamic", "this ELF file is dynamically linked"}, "link it with -static");
}

// The fields up to the machine, which are in the same places in every kind of ELF.
void check_identity(Reader in) {
    in.raw(magic.size());
    const Word width = in.byte();
    const Word order = in.byte();
    in.raw(10);
    const Word type = in.half();
    Word machine = in.half();
    if (order == elfdata2msb) machine = machine >> 8 | (machine & 0xff) << 8;

    if (machine != em_mips) {
        throw ImageError({"elf-other-machine", "this ELF file is for {}, not MIPS", machine_name(machine)},
                         use_cross_compiler);
    }
    if (width == elfclass64)
        throw ImageError({"elf-64-bit", "this ELF file is 64-bit, and damips is MIPS32"}, use_cross_compiler);
    if (order == elfdata2msb) {
        throw ImageError({"elf-big-endian", "this ELF file is big-endian, and damips is little-endian"},
                         "build it with gcc's -EL, or assemble it as little-endian");
    }
    if (width != elfclass32 || order != elfdata2lsb) throw damaged("its class or byte order is unknown");
    if (type == et_rel) {
        throw ImageError({"elf-relocatable", "this is a relocatable object, not a program"},
                         "link it first, as in mipsel-linux-gnu-ld -o program file.o");
    }
    if (type == et_dyn) throw dynamic();
    if (type != et_exec) throw ImageError({"elf-not-executable", "this ELF file is not an executable"});
}

[[noreturn]] void refuse(std::string_view what) {
    throw ImageError({"elf-unsupported", "this ELF file uses {}, which damips does not have", what},
                     "build it with -march=mips32r2 -mabi=32 -mfpxx -mno-mips16 -mno-micromips -mno-dsp -mno-msa");
}

// Newer tools say here, and not in the header's flags, what the code needs.
void check_abi_flags(const Reader& in) {
    constexpr Word afl_reg_32 = 1, afl_ase_dsp = 0x1, afl_ase_msa = 0x200;
    const Word extensions = in.at(12).word();
    if ((extensions & (afl_ase_dsp | afl_ase_msa)) != 0) refuse("the DSP or MSA instructions");
    if (in.at(4).byte() > afl_reg_32) refuse("64-bit registers");
    if (in.at(5).byte() > afl_reg_32) refuse("64-bit floating-point registers");
}

void check_flags(Word flags) {
    if ((flags & ef_mips_arch) >= ef_mips_arch_32r6) refuse("the Release 6 encodings");
    if ((flags & (ef_mips_micromips | ef_mips_m16)) != 0) refuse("microMIPS or MIPS16 code");
    const Word abi = flags & ef_mips_abi;
    if ((flags & ef_mips_abi2) != 0 || abi == ef_mips_abi_o64 || abi == ef_mips_abi_eabi64) refuse("64-bit registers");
    if ((flags & ef_mips_fp64) != 0) refuse("64-bit floating-point registers");
}

}  // namespace

File::File(std::string_view bytes) : whole_(bytes) {
    check_identity(whole_);
    Reader in = whole_.at(24);
    entry_ = in.word();
    programs_offset_ = in.word();
    sections_offset_ = in.word();
    check_flags(in.word());
    in.half();  // The size of this header.
    const Word entry_size = in.half();
    const Word program_count = in.half();
    in.half();  // The size of a section header.
    section_count_ = in.half();
    names_section_ = in.half();

    Reader table = whole_.at(programs_offset_);
    for (Word i = 0; i < program_count; ++i) read_program_header(table.take(entry_size));
}

void File::read_program_header(Reader in) {
    ProgramHeader& header = program_headers_.emplace_back();
    header.type = in.word();
    if (header.type == pt_interp || header.type == pt_dynamic) throw dynamic();
    const Word offset = in.word();
    header.address = in.word();
    in.word();  // The physical address.
    if (const Word stored = in.word(); stored != 0) header.bytes = whole_.at(offset).raw(stored);
    header.size = in.word();
    header.flags = in.word();
    if (header.type == pt_mips_abiflags) check_abi_flags(Reader(header.bytes));
    if (header.type != pt_load) return;
    if (programs_offset_ - offset < header.bytes.size())
        loaded_program_headers_ = header.address + programs_offset_ - offset;
    if (header.bytes.size() > header.size) throw damaged("a segment stores more than its size");
    if (header.size > ~header.address) throw damaged("a segment goes past the end of the address space");
}

std::vector<SectionHeader> File::sections() const {
    std::vector<SectionHeader> sections(section_count_);
    if (sections.empty()) return sections;
    std::vector<Word> name_offsets;
    Reader table = whole_.at(sections_offset_);
    for (SectionHeader& section : sections) {
        Reader in = table.take(section_header_size);
        name_offsets.push_back(in.word());
        section.type = in.word();
        section.flags = in.word();
        in.word();  // The address.
        const Word offset = in.word();
        const Word size = in.word();
        if (section.type != sht_nobits) section.content = whole_.at(offset).take(size);
        section.link = in.word();
    }
    if (names_section_ >= sections.size()) throw damaged("its sections have no names");
    for (std::size_t i = 0; i < sections.size(); ++i) {
        sections[i].name = sections[names_section_].content.at(name_offsets[i]).string();
    }
    return sections;
}

}  // namespace damips::images::elf
