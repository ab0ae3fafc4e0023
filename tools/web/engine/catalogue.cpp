#include "tools/web/engine/catalogue.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cctype>
#include <map>

#include "asm/games.hpp"
#include "emulator/isa/instruction.hpp"
#include "emulator/machine/calls/system_call.hpp"
#include "emulator/text/paths.hpp"
#include "tools/assembler/directives.hpp"
#include "tools/assembler/pseudo_instructions.hpp"

namespace damips::web {
namespace {

std::string capitalised(std::string_view words) {
    std::string result(words);
    if (!result.empty()) result[0] = static_cast<char>(std::toupper(static_cast<unsigned char>(result[0])));
    return result;
}

val program_value(std::string_view id, std::string_view kind, std::string_view summary,
                  std::vector<BundledFile> files) {
    std::stable_partition(files.begin(), files.end(), [](BundledFile file) { return file.path.ends_with("/main.s"); });
    const auto file_value = [](BundledFile file) {
        return object({{"name", text(base_name(file.path))}, {"text", text(file.content)}});
    };
    return object({{"id", text(id)},
                   {"kind", text(kind)},
                   {"title", text(capitalised(id))},
                   {"summary", text(summary)},
                   {"files", list_of(files, file_value)}});
}

val term_value(const auto& term) { return object({{"name", text(term.first)}, {"help", text(term.second)}}); }

val mnemonics() {
    std::map<std::string_view, std::string> help;
    const auto add = [&](std::string_view name, const std::string& usage, std::string_view summary) {
        std::string& lines = help[name];
        if (!summary.empty()) lines += fmt::format("{}{}: {}", lines.empty() ? "" : "\n", usage, summary);
    };
    for (const Instruction& row : instructions()) add(row.mnemonic, usage_of(row), row.summary);
    for (const PseudoInstruction& row : pseudo_instructions()) {
        for (const std::string_view name : names_of(row)) add(name, usage_of(row, name), row.summary);
    }
    return list_of(help, [](const auto& term) { return term_value(term); });
}

val directives() {
    const std::map<std::string_view, std::string_view> help = {
        {".align", ".align n: Place what follows at a multiple of 2 to the power n"},
        {".ascii", ".ascii \"text\": Store the text, with no zero after it"},
        {".asciiz", ".asciiz \"text\": Store the text, and a zero to end it"},
        {".byte", ".byte value, ...: Store 8-bit values"},
        {".data", ".data [address]: What follows goes in the data segment"},
        {".double", ".double value, ...: Store 64-bit floating-point numbers"},
        {".end_macro", ".end_macro: End a macro's definition"},
        {".eqv", ".eqv NAME text: From here on, NAME stands for the text"},
        {".extern", ".extern label size: Declare a global label, of that many bytes"},
        {".float", ".float value, ...: Store 32-bit floating-point numbers"},
        {".globl", ".globl label: Let other files use the label"},
        {".half", ".half value, ...: Store 16-bit values"},
        {".include", ".include \"file\": Assemble that file's text here"},
        {".kdata", ".kdata [address]: What follows goes in the kernel's data segment"},
        {".ktext", ".ktext [address]: What follows goes in the kernel's text segment"},
        {".macro", ".macro name (%argument, ...): Define a macro, up to .end_macro"},
        {".set", ".set option: Change how the assembler works, as in .set noat"},
        {".space", ".space n: Reserve n bytes"},
        {".text", ".text [address]: What follows goes in the text segment, which holds code"},
        {".word", ".word value, ...: Store 32-bit values; value:n stores n of them"}};
    return list_of(assembler::Directives::names(), [&](std::string_view name) {
        const auto found = help.find(name);
        return term_value(std::pair(name, found != help.end() ? found->second : "A directive of SPIM or GNU as"));
    });
}

std::string_view use_of(Reg reg) {
    if (is_fpr(reg)) return "floating point; a double takes an even register and the next";
    if (reg == Reg::Zero) return "always zero";
    if (reg == Reg::At) return "the assembler's; pseudo-instructions overwrite it";
    if (reg <= Reg::V1) return "a function's result; $v0 also chooses the system call";
    if (reg <= Reg::A3) return "an argument; a call may overwrite it";
    if (reg >= Reg::S0 && reg <= Reg::S7) return "saved; a function that changes it must put it back";
    if (reg <= Reg::T9) return "temporary; a call may overwrite it";
    if (reg <= Reg::K1) return "the exception handler's; it may change at any time";
    if (reg == Reg::Gp) return "points into the global data";
    if (reg == Reg::Sp) return "the stack pointer; the stack grows down";
    return reg == Reg::Fp ? "the frame pointer; saved, like $s0" : "the return address, which jal sets";
}

val registers() {
    val terms = val::array();
    for (unsigned index = 0; index <= index_of(Reg::F31); ++index) {
        const auto reg = static_cast<Reg>(index);
        push(terms, term_value(std::pair(name_of(reg), fmt::format("Register {}: {}", number_of(reg), use_of(reg)))));
    }
    return terms;
}

}  // namespace

val bundled_programs() {
    val programs = val::array();
    for (const BundledGame& game : bundled_games)
        push(programs, program_value(game.name, "game", game.summary, files_of(game)));
    std::vector<BundledFile> examples = bundled_files("asm/examples/");
    std::stable_partition(examples.begin(), examples.end(),
                          [](BundledFile file) { return file.path.ends_with("/hello.s"); });
    for (const BundledFile& file : examples) {
        std::string_view opening = file.content.substr(0, file.content.find('\n'));
        opening.remove_prefix(std::min(opening.find_first_not_of("# "), opening.size()));
        push(programs, program_value(stem_of(base_name(file.path)), "example", opening, {file}));
    }
    return programs;
}

val language() {
    const auto call_value = [](const SystemCall& call) {
        return object({{"number", number(call.number)}, {"name", text(call.name)}, {"help", text(call.summary)}});
    };
    return object({{"mnemonics", mnemonics()},
                   {"directives", directives()},
                   {"registers", registers()},
                   {"systemCalls", list_of(system_calls(), call_value)}});
}

}  // namespace damips::web
