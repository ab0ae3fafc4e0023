#include "tools/web/engine/catalogue.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cctype>

#include "asm/games.hpp"
#include "emulator/machine/calls/system_call.hpp"
#include "emulator/text/paths.hpp"
#include "tools/language/reference.hpp"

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

val terms_of(const damips::language::Glossary& glossary) {
    return list_of(glossary, [](const auto& entry) {
        std::string help;
        for (const damips::language::Usage& usage : entry.second)
            help += fmt::format("{}{}: {}", help.empty() ? "" : "\n", usage.form, usage.summary);
        return term_value(std::pair(entry.first, help));
    });
}

val registers() {
    val terms = val::array();
    for (unsigned index = 0; index <= index_of(Reg::F31); ++index) {
        const auto reg = static_cast<Reg>(index);
        push(terms, term_value(std::pair(name_of(reg), damips::language::describe_register(reg))));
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
    return object({{"mnemonics", terms_of(damips::language::instruction_glossary())},
                   {"directives", terms_of(damips::language::directive_glossary())},
                   {"registers", registers()},
                   {"systemCalls", list_of(system_calls(), call_value)}});
}

}  // namespace damips::web
