// input = an ELF file

#include "tests/fuzz/guest.hpp"
#include "tests/fuzz/input.hpp"
#include "tests/fuzz/oracles.hpp"
#include "tools/images/elf/reader.hpp"
#include "tools/images/elf/writer.hpp"
#include "tools/images/error.hpp"
#include "tools/images/listing.hpp"

namespace damips::fuzz {
namespace {

void run(std::string_view input) {
    if (!is_elf(input)) return;
    const auto any_source = [](std::string_view, const SourceFile&, std::string&) { return guest_source(); };
    const Assembly loaded =
        read_elf("p", input, {.load_include = any_source, .memory_limits = small_memory, .max_source = 64U << 10});
    expect_sound(loaded.diagnostics, loaded.program.sources);
    if (!loaded.ok()) return;
    expect_sound(loaded.program);
    run_briefly(loaded.program);
    try {
        if (input.size() % 4 == 1) expect_harmless(images::write_listing(loaded.program));
        if (input.size() % 4 == 2) expect(is_elf(images::write_elf(loaded.program)), "it is written again as ELF");
    } catch (const ImageError& error) {
        expect(*error.what() != 0, "a refusal has a reason");
    }
}

Strings seeds() {
    const Assembly handler =
        assemble({SourceFile("h.s", "main: break\n.ktext 0x80000180\neret\n.kdata\n.word 1")}, {Dialect::Mars});
    return {images::write_elf(guest_program().program), images::write_elf(handler.program)};
}

Strings words() { return split(".symtab .debug_line .debug_line_str .debug_str _gp GNU damips", " "); }

}  // namespace

const Target elf_target{"elf", run, seeds, words};

}  // namespace damips::fuzz
