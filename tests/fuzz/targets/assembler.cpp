// input = options main.s [ a.inc [ other.s ] ]

#include "emulator/isa/instruction.hpp"
#include "tests/fuzz/guest.hpp"
#include "tests/fuzz/input.hpp"
#include "tests/fuzz/oracles.hpp"
#include "tools/assembler/pseudo_instructions.hpp"
#include "tools/images/elf/reader.hpp"
#include "tools/images/elf/writer.hpp"
#include "tools/images/error.hpp"
#include "tools/images/formats.hpp"
#include "tools/images/raw.hpp"

namespace damips::fuzz {
namespace {

AssemblyOptions options_from(unsigned bits) {
    AssemblyOptions options{.delayed_branches = (bits & 4) != 0,
                            .delayed_loads = (bits & 8) != 0,
                            .pseudo_instructions = (bits & 16) == 0,
                            .byte_order = (bits & 32) != 0 ? ByteOrder::Big : ByteOrder::Little,
                            .memory_limits = small_memory,
                            .max_source = 16U << 10};
    if (bits % 4 != 0) options.dialect = static_cast<Dialect>(bits % 4 - 1);
    if ((bits & 128) != 0) {
        options.start_up_code = false;
        options.text_base = 0;
        options.data_base = 0x2000;
    }
    return options;
}

void expect_elf_to_hold(const Program& program) {
    const Assembly loaded = read_elf("p", images::write_elf(program), {.memory_limits = small_memory});
    expect(loaded.diagnostics.empty(), "our ELF loads", render(loaded.diagnostics, loaded.program.sources));
    expect(loaded.program.entry == program.entry && loaded.program.dialect == program.dialect,
           "our ELF starts as its source does");
    for (const SegmentKind kind : segment_kinds) {
        expect(images::write_bin(loaded.program, kind) == images::write_bin(program, kind),
               "our ELF holds the program's bytes", name_of(kind));
    }
}

// Some formats write gaps out, so a large segment would only be slow.
void write_images(const Program& program) {
    for (const Segment& segment : program.segments) {
        if (segment.end - segment.start > 4096) return;
    }
    try {
        const ImageFormat& format = image_formats()[program.lines.size() % image_formats().size()];
        for (const Image& image : make_images(program, format)) {
            if (!format.loadable) expect_harmless(image.bytes);
        }
        if (program.byte_order == ByteOrder::Little) expect_elf_to_hold(program);
    } catch (const ImageError& error) {
        expect(*error.what() != 0, "a refusal has a reason");
    }
}

void run(std::string_view input) {
    AssemblyOptions options = options_from(take_byte(input));
    const Strings files = split(input, next_file);
    options.load_include = [&](std::string_view path, const SourceFile&, std::string&) -> std::optional<SourceFile> {
        if (path == "main.s") return SourceFile("main.s", files[0]);
        if (path.ends_with(".inc") && files.size() > 1) return SourceFile(std::string(path), files[1]);
        return std::nullopt;
    };
    Sources sources{SourceFile("main.s", files[0])};
    if (files.size() > 2) sources.emplace_back("other.s", files[2]);

    const Assembly assembly = assemble(std::move(sources), options);
    expect_sound(assembly.diagnostics, assembly.program.sources);
    if (!assembly.ok()) return;
    expect_sound(assembly.program);
    write_images(assembly.program);
    if (options.byte_order == ByteOrder::Little) run_briefly(assembly.program);
}

Strings seeds() {
    Strings all = seeds_from("tests/programs", ".s", "@");
    append(all, seeds_from("asm/examples", ".s", "@"));
    return all;
}

Strings words() {
    Strings all = split(
        R"(.align .ascii .asciiz .balign .bss .byte .comm .data .double .end_macro .eqv .equ .err .extern .file .float )"
        R"(.globl .half .include .kdata .ktext .lcomm .macro .rdata .section .set .space .text .word noat noreorder )"
        R"(%hi( %lo( %a $t0, $zero $sp $ra $f2, $31 ($sp) main: __start "a.inc" "main.s" '\n' \x \u << >> 1e39 1f 1b )"
        R"(0x7fffffff 0x80000000 0xffffffff -2147483648 32768 65536 0x10010000 0x00400000 0x80000180 0x90000000)",
        " ");
    for (const Instruction& row : instructions()) all.push_back("\n" + std::string(row.mnemonic) + " ");
    for (const PseudoInstruction& row : pseudo_instructions()) {
        for (const std::string_view name : names_of(row)) all.push_back("\n" + std::string(name) + " ");
    }
    all.push_back(next_file);
    return all;
}

}  // namespace

const Target assembler_target{"assembler", run, seeds, words};

}  // namespace damips::fuzz
