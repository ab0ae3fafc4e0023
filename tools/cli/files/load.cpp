#include "tools/cli/files/load.hpp"

#include "emulator/text/text.hpp"
#include "tools/cli/advice.hpp"
#include "tools/cli/files/files.hpp"
#include "tools/cli/print.hpp"
#include "tools/grader/transcript/transcript.hpp"
#include "tools/system/file_system.hpp"

#include <algorithm>
#include <array>

namespace damips::cli {

std::string DiskTree::locate(const std::string& name, const std::string& from) const {
    if (system::is_absolute(name)) return name;
    const auto exists = [](const std::string& path) { return system::kind_of(path) != system::FileKind::Missing; };
    const std::string beside = system::folder_of(from) + name;
    return exists(beside) || !exists(name) ? beside : name;
}

FileContents DiskTree::read(const std::string& path, std::size_t most, Role role) const {
    if (only_files_ ? is_stream(path) : role == Role::Included && system::kind_of(path) == system::FileKind::Special) {
        return {.cause = "it is a device or a pipe, not a file"};
    }
    try {
        return {read_file(path, most, setting_for(Limit::Source))};
    } catch (const Unreadable& failure) {
        return {.cause = failure.cause(), .help = failure.help()};
    }
}

PreparedProgram require_ready(PreparedProgram prepared) {
    print_diagnostics(prepared.diagnostics, prepared.program.sources);
    if (prepared.ok()) return prepared;
    if (prepared.obstacle == Obstacle::Unreadable) throw Failure(exit_status::cannot_read);
    throw Failure(prepared.obstacle == Obstacle::Settings ? exit_status::usage : exit_status::does_not_assemble);
}

void refuse_replacing_source(const std::string& output) {
    constexpr std::size_t largest_source = 64U << 20;
    if (system::kind_of(output) != system::FileKind::Ordinary) return;
    const SourceFile old(output, DiskTree().read(output, largest_source, SourceTree::Role::Named).bytes.value_or(""));
    if (old.text().empty() || looks_like_transcript(old)) return;
    const std::string name = lower_case(output);
    const auto is_named = [&](std::string_view ending) { return name.ends_with(ending); };
    if (!std::ranges::any_of(std::array{".s", ".asm", ".mips", ".inc", ".c", ".toml"}, is_named) &&
        !assemble({old}).ok())
        return;
    throw Failure(exit_status::usage, fmt::format("writing `{}` would destroy the source that is there", output),
                  "give -o another name");
}

PreparedProgram load_program(std::span<const std::string> paths, const RunSettings& settings, Sources sources) {
    return require_ready(prepare(DiskTree(), paths, settings, std::move(sources)));
}

}  // namespace damips::cli
