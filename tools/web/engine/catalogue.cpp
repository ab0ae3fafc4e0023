#include "tools/web/engine/catalogue.hpp"

#include <algorithm>
#include <cctype>

#include "asm/games.hpp"
#include "emulator/text/paths.hpp"
#include "tools/analysis/checks/checker.hpp"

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

val checks() {
    return list_of(all_checks(), [](const CheckInfo& check) {
        return object(
            {{"name", text(check.name)}, {"summary", text(check.summary)}, {"usual", val(check.on_by_default)}});
    });
}

}  // namespace damips::web
