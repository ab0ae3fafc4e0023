// Writes docs/instructions.md from the tables. With --check it changes nothing, and fails if the page is stale.
#include <fmt/core.h>

#include <cctype>
#include <exception>

#include "emulator/isa/instruction.hpp"
#include "emulator/machine/calls/system_call.hpp"
#include "tests/support/files.hpp"
#include "tools/assembler/pseudo_instructions.hpp"

namespace damips {
namespace {

constexpr std::string_view introduction = R"(# Instructions and system calls

<!-- `tools/dev docs` writes this page from the tables in the source. -->

`rd`, `rs` and `rt` are general registers, as are `base` and `index`; `fd`, `fr`, `fs` and `ft` are floating-point
ones, and a double takes an even register and the next. `$n` is a coprocessor register, and `cc` a condition code from
0 to 7. An operand in brackets is 0 when left out. The encoding is the instruction's word with every operand zero.
)";

std::string real_instructions() {
    std::string text;
    for (int number = 0; number <= static_cast<int>(Kind::Absent); ++number) {
        const auto kind = static_cast<Kind>(number);
        std::string title(name_of(kind));
        title[0] = static_cast<char>(std::toupper(title[0]));
        text += fmt::format("\n## {}\n\n| Instruction | Effect | Encoding |\n|---|---|---|\n", title);
        for (const Instruction& row : instructions()) {
            if (row.kind == kind)
                text += fmt::format("| `{}` | {} | `{:08x}` |\n", usage_of(row), row.summary, row.match);
        }
    }
    return text;
}

// The table's summaries may say "The same", of the instruction that the row extends.
std::string effect_of(const PseudoInstruction& row) {
    constexpr std::string_view same = "The same";
    if (!row.summary.starts_with(same)) return std::string(row.summary);
    return fmt::format("As the plain form{}", row.summary.substr(same.size()));
}

std::string pseudo_forms() {
    std::string text =
        "\n## Pseudo-instructions\n\nEach becomes one or more real instructions, and may overwrite `$at`. "
        "`damips asm FILE` shows which.\n\n| Names | Operands | Effect |\n|---|---|---|\n";
    for (const PseudoInstruction& row : pseudo_instructions()) {
        if (row.summary.empty()) continue;
        const std::string usage = usage_of(row, "");
        const std::size_t start = usage.find_first_not_of(' ');
        const std::string operands = start == std::string::npos ? "" : fmt::format("`{}`", usage.substr(start));
        text += fmt::format("| `{}` | {} | {} |\n", row.names, operands, effect_of(row));
    }
    return text;
}

// Markdown would take the text between two dollar signs for mathematics.
std::string with_registers_quoted(std::string_view page) {
    std::string text;
    bool in_code = false;
    for (std::size_t i = 0; i < page.size(); ++i) {
        in_code ^= page[i] == '`';
        if (in_code || page[i] != '$') {
            text += page[i];
            continue;
        }
        const std::size_t end = page.find_first_of(" ,;:\n", i);
        text += fmt::format("`{}`", page.substr(i, end - i));
        i = end - 1;
    }
    return text;
}

std::string calls_table() {
    std::string text =
        "\n## System calls\n\nPut the number in `$v0` and run `syscall`. Those from 30 on come from MARS.\n\n"
        "| `$v0` | Name | Effect |\n|---|---|---|\n";
    for (const SystemCall& call : system_calls()) {
        text += fmt::format("| {} | `{}` | {} |\n", call.number, call.name, call.summary);
    }
    return text;
}

int update(bool check_only) {
    const std::string path = source_path("docs/instructions.md");
    const std::string page =
        with_registers_quoted(std::string(introduction) + real_instructions() + pseudo_forms() + calls_table());
    if (!check_only) write_file(path, page);
    if (read_file(path) == page) return 0;
    fmt::print(stderr, "{} is out of date; run tools/dev docs\n", path);
    return 1;
}

}  // namespace
}  // namespace damips

int main(int argc, char** argv) {
    try {
        return damips::update(argc > 1 && std::string_view(argv[1]) == "--check");
    } catch (const std::exception& error) {
        std::fputs(error.what(), stderr);
        return 1;
    }
}
