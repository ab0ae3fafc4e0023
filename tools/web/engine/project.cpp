#include "tools/web/engine/project.hpp"

#include <map>

#include "emulator/isa/disassemble.hpp"
#include "emulator/machine/memory/region.hpp"
#include "emulator/text/text.hpp"
#include "tools/language/flow.hpp"
#include "tools/web/engine/timing.hpp"

namespace damips::web {
namespace {

val code_lines(const Program& program) {
    // More would take longer to hand over than to assemble.
    constexpr std::size_t most_instructions = 50'000;
    val lines = val::array();
    std::map<std::pair<std::uint32_t, std::uint32_t>, val> code_by_line;
    const auto add = [&](Span span, const val& instruction) {
        if (!span.known() || program.sources[span.file].built_in()) return;
        const SourceFile& file = program.sources[span.file];
        const std::uint32_t line = file.line_at(span.offset);
        const auto [entry, is_new] = code_by_line.try_emplace({span.file, line}, val::array());
        if (is_new) push(lines, object({{"file", text(file.name())}, {"line", number(line)}, {"code", entry->second}}));
        push(entry->second, instruction);
    };
    std::size_t count = 0;
    for (const LineEntry& entry : program.lines) {
        for (Address at = entry.address; at - entry.address < entry.size && count < most_instructions; at += 4) {
            const std::optional<Word> word = program.word_at(at);
            if (!word) break;
            const val instruction = object(
                {{"address", number(at)}, {"word", number(*word)}, {"text", text(disassemble(*word, at, &program))}});
            add(entry.span, instruction);
            add(entry.expanded_at, instruction);
            ++count;
        }
    }
    return lines;
}

}  // namespace

Folder files_in(const val& project) {
    Folder files;
    for (const val& file : items_in(project["files"])) {
        if (!file["given"].isTrue()) files.push_back({bytes_in(file["name"]), bytes_of_file(file)});
    }
    return files;
}

RunSettings settings_in(const val& project, RunSettings settings) {
    AssemblyOptions& assembly = settings.assembly;
    if (project["dialect"].isString()) assembly.dialect = parse_dialect(bytes_in(project["dialect"]));
    if (project["entry"].isString()) assembly.entry = bytes_in(project["entry"]);
    assembly.delayed_branches |= project["delayedBranches"].isTrue();
    assembly.delayed_loads |= project["delayedLoads"].isTrue();
    for (const val& each : items_in(project["arguments"])) settings.machine.arguments.push_back(bytes_in(each));
    if (!project["timing"].isUndefined())
        settings.timing = timing_in(project["timing"], settings.timing.value_or(timing::Settings()));
    settings.checks = project["checks"].isUndefined() ? default_checks() : CheckSet();
    for (const val& name : items_in(project["checks"])) {
        if (const CheckInfo* info = find_check(bytes_in(name)))
            settings.checks.set(static_cast<std::size_t>(info->check));
    }
    return settings;
}

val display_value(const DisplaySettings& settings) {
    return object({{"width", number(settings.width)},
                   {"height", number(settings.height)},
                   {"columns", number(settings.columns())},
                   {"rows", number(settings.rows())},
                   {"base", number(settings.base)}});
}

val assembled_value(const PreparedProgram& prepared) {
    const Program& program = prepared.program;
    const std::optional<DisplaySettings>& display = prepared.settings.machine.display;
    const auto convert = [&](const Diagnostic& each) { return diagnostic_value(each, program.sources); };
    return object({{"ok", val(prepared.ok())},
                   {"dialect", text(name_of(program.dialect))},
                   {"dialectReason", text(program.dialect_reason)},
                   {"diagnostics", list_of(language::diagnostics_of(prepared), convert)},
                   {"lines", prepared.ok() ? code_lines(program) : val::array()},
                   {"display", display ? display_value(*display) : val::null()}});
}

}  // namespace damips::web
