#include "tools/cli/files/load.hpp"

#include "asm/bundled.hpp"
#include "tools/cli/failure.hpp"
#include "tools/cli/files/files.hpp"
#include "tools/cli/print.hpp"
#include "tools/images/elf/reader.hpp"
#include "tools/system/file_system.hpp"

namespace damips::cli {
namespace {

SourceFile read_source(const std::string& path, std::size_t most) {
    return {path, read_file(path, most, "--max-source")};
}

// Beside the including file, or failing that in the working folder.
std::string locate_include(const std::string& path, const SourceFile& from) {
    if (system::is_absolute(path)) return path;
    const auto exists = [](const std::string& name) { return system::kind_of(name) != system::FileKind::Missing; };
    const std::string beside = system::folder_of(from.name()) + path;
    return exists(beside) || !exists(path) ? beside : path;
}

IncludeLoader include_loader(std::size_t most) {
    return [most](std::string_view name, const SourceFile& from, std::string& problem) -> std::optional<SourceFile> {
        const std::string path = locate_include(std::string(name), from);
        if (system::kind_of(path) == system::FileKind::Special) {
            problem = "it is a device or a pipe, not a file";
            return std::nullopt;
        }
        try {
            return read_source(path, most);
        } catch (const Unreadable& failure) {
            problem = failure.cause();
            return std::nullopt;
        }
    };
}

std::optional<SourceFile> bundled_include(std::string_view name, const SourceFile& from, std::string& problem) {
    const std::string path = system::folder_of(from.name()).append(name);
    if (const auto content = bundled_file(path)) return SourceFile(path, std::string(*content));
    problem = "it is not built into damips";
    return std::nullopt;
}

Assembly load_elf(const std::string& path, std::string_view bytes, std::size_t files, const AssemblyOptions& options) {
    if (files > 1) {
        throw Failure(exit_status::usage, "`" + path + "` is an ELF file, which cannot be joined with other files",
                      "arguments for the program go after `--`");
    }
    if (options.text_base || options.data_base || options.byte_order == ByteOrder::Big) {
        throw Failure(exit_status::usage, "`" + path + "` is an ELF file, whose addresses and byte order are fixed");
    }
    return read_elf(path, bytes, options);
}

}  // namespace

Program program_or_fail(Assembly assembly) {
    print_diagnostics(assembly.diagnostics, assembly.program.sources);
    if (!assembly.ok()) throw Failure(exit_status::does_not_assemble);
    return std::move(assembly.program);
}

Assembly assemble_files(std::span<const std::string> paths, AssemblyOptions options, Sources sources) {
    if (!options.load_include) options.load_include = include_loader(options.max_source);
    std::size_t total = 0;
    for (const std::string& path : paths) {
        std::string bytes = read_file(path, options.max_source, "--max-source");
        if (is_elf(bytes)) return load_elf(path, bytes, paths.size(), options);
        total += sources.emplace_back(path, std::move(bytes)).text().size();
        if (total > options.max_source) break;  // The assembler reports it.
    }
    return assemble(std::move(sources), options);
}

Program load_program(std::span<const std::string> paths, AssemblyOptions options, Sources sources) {
    return program_or_fail(assemble_files(paths, std::move(options), std::move(sources)));
}

Program load_bundled_program(std::string_view prefix, AssemblyOptions options) {
    options.load_include = bundled_include;
    Sources sources;
    for (const BundledFile& file : bundled_files(prefix)) {
        if (file.path.ends_with(".s")) sources.emplace_back(std::string(file.path), std::string(file.content));
    }
    return program_or_fail(assemble(std::move(sources), options));
}

}  // namespace damips::cli
