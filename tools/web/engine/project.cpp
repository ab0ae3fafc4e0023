#include "tools/web/engine/project.hpp"

#include <map>
#include <set>

#include "emulator/isa/disassemble.hpp"
#include "emulator/machine/memory/region.hpp"
#include "emulator/text/paths.hpp"
#include "emulator/text/text.hpp"
#include "tools/assembler/outline.hpp"
#include "tools/launch/display_settings.hpp"

namespace damips::web {
namespace {

// The page's files are in no folders, so an included one is known by its name alone.
std::string key_of(std::string_view path) { return lower_case(base_name(tidy_path(path))); }

Sources top_files(const Sources& files) {
    std::set<std::string> included;
    for (const SourceFile& file : files) {
        for (const std::string& path : outline_of(file).includes) included.insert(key_of(path));
    }
    Sources top;
    for (const SourceFile& file : files) {
        const std::string key = key_of(file.name());
        if (!key.ends_with(".inc") && included.count(key) == 0) top.push_back(file);
    }
    if (top.empty()) top.push_back(files.empty() ? SourceFile("untitled.s", "") : files.front());
    return top;
}

std::optional<Word> code_word_at(const Program& program, Address address) {
    for (const SegmentKind kind : {SegmentKind::Text, SegmentKind::KernelText}) {
        const std::vector<Chunk>& chunks = program.segment(kind).chunks;
        const auto last = std::find_if(chunks.rbegin(), chunks.rend(), [&](const Chunk& chunk) {
            return address >= chunk.address && std::uint64_t{address} + sizeof(Word) <= chunk.end();
        });
        if (last != chunks.rend()) return read_as<Word>(&last->bytes[address - last->address]);
    }
    return std::nullopt;
}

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
            const std::optional<Word> word = code_word_at(program, at);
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

Sources sources_in(const val& project) {
    Sources files;
    for (const val& file : items_in(project["files"])) files.emplace_back(bytes_in(file["name"]), bytes_of_file(file));
    return files;
}

std::optional<Dialect> dialect_in(const val& project) {
    const val name = project["dialect"];
    return name.isString() ? parse_dialect(bytes_in(name)) : std::nullopt;
}

Build build(const val& project) {
    const Sources files = sources_in(project);
    const auto load = [&](std::string_view path, const SourceFile&, std::string& problem) -> std::optional<SourceFile> {
        for (const SourceFile& file : files) {
            if (key_of(file.name()) == key_of(path)) return file;
        }
        problem = "it is not among the open files";
        return std::nullopt;
    };
    Build built{assemble(top_files(files), {.dialect = dialect_in(project), .load_include = load})};
    if (!built.assembly.ok()) return built;

    display::FoundSettings found = display::find_settings(built.assembly.program);
    if (found.stated && found.errors.empty()) built.display = found.settings;
    for (Diagnostic& mistake : found.errors) {
        mistake.severity = Severity::Warning;  // The program can still run, without a display.
        built.assembly.diagnostics.push_back(std::move(mistake));
    }
    return built;
}

val display_value(const DisplaySettings& settings) {
    return object({{"width", number(settings.width)},
                   {"height", number(settings.height)},
                   {"columns", number(settings.columns())},
                   {"rows", number(settings.rows())}});
}

val assembled_value(const Build& built) {
    const Program& program = built.assembly.program;
    const auto convert = [&](const Diagnostic& each) { return diagnostic_value(each, program.sources); };
    return object({{"ok", val(built.assembly.ok())},
                   {"dialect", text(name_of(program.dialect))},
                   {"diagnostics", list_of(built.assembly.diagnostics, convert)},
                   {"lines", built.assembly.ok() ? code_lines(program) : val::array()},
                   {"display", built.display ? display_value(*built.display) : val::null()}});
}

}  // namespace damips::web
