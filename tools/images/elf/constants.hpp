// The numbers of ELF32, its MIPS supplement and DWARF, under the names that those specifications give them.
#pragma once

#include <cstdint>
#include <string_view>

namespace damips::images::elf {

constexpr std::string_view magic = "\177ELF";
constexpr std::uint32_t header_size = 52, program_header_size = 32, section_header_size = 40, symbol_size = 16;
constexpr std::uint32_t elfclass32 = 1, elfclass64 = 2, elfdata2lsb = 1, elfdata2msb = 2, ev_current = 1;
constexpr std::uint32_t et_rel = 1, et_exec = 2, et_dyn = 3, em_mips = 8;
constexpr std::uint32_t ef_mips_abi2 = 0x20, ef_mips_abi_o32 = 0x1000;
constexpr std::uint32_t ef_mips_abi = 0xf000, ef_mips_abi_o64 = 0x2000, ef_mips_abi_eabi64 = 0x4000;
constexpr std::uint32_t ef_mips_micromips = 0x02000000, ef_mips_m16 = 0x04000000, ef_mips_fp64 = 0x200;
constexpr std::uint32_t ef_mips_arch = 0xf0000000, ef_mips_arch_32r2 = 0x70000000, ef_mips_arch_32r6 = 0x90000000;
constexpr std::uint32_t pt_load = 1, pt_dynamic = 2, pt_interp = 3, pt_note = 4, pt_mips_reginfo = 0x70000000;
constexpr std::uint32_t pt_mips_abiflags = 0x70000003;
constexpr std::uint32_t pf_x = 1, pf_w = 2, pf_r = 4;
constexpr std::uint32_t sht_progbits = 1, sht_symtab = 2, sht_strtab = 3, sht_note = 7, sht_nobits = 8;
constexpr std::uint32_t shf_write = 1, shf_alloc = 2, shf_execinstr = 4, shf_compressed = 0x800;
constexpr std::uint32_t shn_loreserve = 0xff00, shn_abs = 0xfff1;
constexpr std::uint32_t stb_local = 0, stb_global = 1, stt_notype = 0, stt_object = 1, stt_func = 2;
constexpr std::uint32_t nt_gnu_abi_tag = 1;

constexpr std::uint8_t dw_lns_extended = 0, dw_lns_copy = 1, dw_lns_advance_pc = 2, dw_lns_advance_line = 3;
constexpr std::uint8_t dw_lns_set_file = 4, dw_lns_set_column = 5, dw_lns_const_add_pc = 8, dw_lns_fixed_advance_pc = 9;
constexpr std::uint8_t dw_lne_end_sequence = 1, dw_lne_set_address = 2, dw_lne_define_file = 3;
constexpr std::uint8_t dw_lnct_path = 1, dw_lnct_directory_index = 2;
constexpr std::uint8_t dw_tag_compile_unit = 0x11;
constexpr std::uint8_t dw_at_name = 0x03, dw_at_stmt_list = 0x10, dw_at_low_pc = 0x11, dw_at_language = 0x13;
constexpr std::uint8_t dw_at_producer = 0x25, dw_at_ranges = 0x55;
constexpr std::uint8_t dw_form_addr = 0x01, dw_form_data2 = 0x05, dw_form_data4 = 0x06, dw_form_data8 = 0x07;
constexpr std::uint8_t dw_form_string = 0x08, dw_form_block = 0x09, dw_form_data1 = 0x0b, dw_form_strp = 0x0e;
constexpr std::uint8_t dw_form_udata = 0x0f, dw_form_sec_offset = 0x17, dw_form_data16 = 0x1e, dw_form_line_strp = 0x1f;
constexpr std::uint16_t dw_lang_mips_assembler = 0x8001;

}  // namespace damips::images::elf
