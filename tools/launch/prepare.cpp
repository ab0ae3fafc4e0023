#include "tools/launch/prepare.hpp"

#include "emulator/machine/devices/lab_picture.hpp"
#include "tools/images/elf/reader.hpp"
#include "tools/launch/display_choice.hpp"
#include "tools/launch/lab_use.hpp"

namespace damips {
namespace {

using Role = SourceTree::Role;

IncludeLoader include_loader(const SourceTree& tree, std::size_t most) {
    return [&tree, most](std::string_view name, const SourceFile& from, std::string& problem) {
        std::string path = tree.locate(std::string(name), from.name());
        FileContents file = tree.read(path, most, Role::Included);
        problem = std::move(file.cause);
        return file.bytes ? std::optional(SourceFile(std::move(path), std::move(*file.bytes))) : std::nullopt;
    };
}

PreparedProgram refusal(Obstacle obstacle, Message message, std::string help = {}) {
    return {.diagnostics = {{.message = std::move(message), .help = std::move(help)}}, .obstacle = obstacle};
}

PreparedProgram from_assembly(Assembly assembly) {
    return {.program = std::move(assembly.program), .diagnostics = std::move(assembly.diagnostics)};
}

PreparedProgram load_elf(const std::string& path, std::string_view bytes, bool alone, const AssemblyOptions& options) {
    if (!alone) {
        return refusal(Obstacle::Settings,
                       {"elf-with-other-files", "`{}` is an ELF file, which cannot be joined with other files", path},
                       "arguments for the program go after `--`");
    }
    if (options.text_base || options.data_base || options.byte_order == ByteOrder::Big) {
        return refusal(Obstacle::Settings,
                       {"elf-layout-fixed", "`{}` is an ELF file, whose addresses and byte order are fixed", path});
    }
    return from_assembly(read_elf(path, bytes, options));
}

PreparedProgram load(const SourceTree& tree, std::span<const std::string> paths, AssemblyOptions options,
                     Sources sources) {
    options.load_include = include_loader(tree, options.max_source);
    std::size_t total = 0;
    for (const std::string& path : paths) {
        FileContents file = tree.read(path, options.max_source, Role::Named);
        if (!file.bytes) {
            return refusal(Obstacle::Unreadable, {"unreadable-file", "cannot read `{}`: {}", path, file.cause},
                           std::move(file.help));
        }
        if (is_elf(*file.bytes)) return load_elf(path, *file.bytes, paths.size() == 1, options);
        total += sources.emplace_back(path, std::move(*file.bytes)).text().size();
        if (total > options.max_source) break;  // The assembler reports it.
    }
    return from_assembly(assemble(std::move(sources), options));
}

// Digital Lab Sim has the display, unless a bitmap is asked for.
void connect_lab(PreparedProgram& prepared) {
    if (!uses_lab(prepared.program)) return;
    MachineOptions& machine = prepared.settings.machine;
    const bool stated =
        display::find_settings(prepared.program, prepared.settings.display, machine.memory_limits).stated;
    machine.lab = stated ? Lab::Connected : Lab::Shown;
    if (!stated) machine.display = lab_display;
}

// A mistake in a comment alone never stops a run: the program then has no display.
void settle_display(PreparedProgram& prepared) {
    RunSettings& settings = prepared.settings;
    const display::Overrides& overrides = settings.display;
    const bool asked =
        settings.has_screen || !overrides.size.empty() || !overrides.cell.empty() || !overrides.base.empty();
    const MemoryLimits& limits = settings.machine.memory_limits;
    display::Choice choice = settings.has_screen
                                 ? display::choose_settings(prepared.program, overrides, limits)
                                 : display::Choice{display::find_settings(prepared.program, overrides, limits)};
    display::FoundSettings& found = choice.found;
    if (found.errors.empty() && (asked || found.stated)) settings.machine.display = found.settings;
    if (asked && !found.errors.empty() && !found.errors.front().span.known()) prepared.obstacle = Obstacle::Settings;
    for (Diagnostic& mistake : found.errors) {
        if (!asked) mistake.severity = Severity::Warning;
        prepared.diagnostics.push_back(std::move(mistake));
    }
    prepared.diagnostics.insert(prepared.diagnostics.end(), choice.warnings.begin(), choice.warnings.end());
}

}  // namespace

PreparedProgram prepare(const SourceTree& tree, std::span<const std::string> paths, RunSettings settings,
                        Sources sources) {
    settings.assembly.memory_limits = settings.machine.memory_limits;
    PreparedProgram prepared = load(tree, paths, settings.assembly, std::move(sources));
    prepared.settings = std::move(settings);
    if (prepared.ok()) connect_lab(prepared);
    if (prepared.ok() && prepared.settings.machine.lab != Lab::Shown) settle_display(prepared);
    return prepared;
}

}  // namespace damips
