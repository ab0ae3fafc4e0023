#include "tools/cli/options/settings.hpp"

#include <fmt/core.h>

namespace damips::cli {
namespace {

// The assembler recurses once a level.
constexpr std::uint64_t deepest_nesting = 1000;

std::string show_count(std::uint64_t count) { return count == unlimited ? "none" : std::to_string(count); }

std::string show_size(std::uint64_t size) {
    constexpr std::uint64_t megabyte = 1U << 20;
    return size != 0 && size % megabyte == 0 ? fmt::format("{}M", size / megabyte) : show_count(size);
}

}  // namespace

Option count_option(std::string_view name, std::string_view what, std::uint64_t usual, std::uint64_t most,
                    Store store) {
    return {.name = name,
            .value = "N",
            .help = fmt::format("{} (default: {})", what, show_count(usual)),
            .bind = [store = std::move(store), most](const std::string& text) { store(parse_count(text, most)); }};
}

Option size_option(std::string_view name, std::string_view what, std::uint64_t usual, std::uint64_t most, Store store) {
    return {.name = name,
            .value = "SIZE",
            .help = fmt::format("{} (default: {})", what, show_size(usual)),
            .bind = [store = std::move(store), most](const std::string& text) { store(parse_size(text, most)); }};
}

Option files_option(std::string& folder) {
    return {.name = "--files",
            .value = "DIR",
            .help = "The folder whose files the program may use (default: the working folder)",
            .bind = bind_text(folder)};
}

Positional source_files(std::vector<std::string>& paths) {
    return {.name = "FILE", .help = "Source files, assembled together", .repeated = true, .bind = bind_list(paths)};
}

OptionGroup dialect_options(RunSettings& settings) {
    AssemblyOptions& assembly = settings.assembly;
    return {"Dialect",
            {{.name = "--dialect",
              .value = "NAME",
              .choices = {"auto", "spim", "mars", "mips32"},
              .help = "Whose rules to follow where they differ; auto, the default, judges by the source",
              .bind = [&assembly](const std::string& name) { assembly.dialect = parse_dialect(name); }},
             {.name = "--entry", .value = "LABEL", .help = "Start at this label", .bind = bind_text(assembly.entry)},
             {.name = "--delayed-branches",
              .help = "Run the instruction after a branch or jump before it takes effect",
              .bind = bind_flag(assembly.delayed_branches)},
             {.name = "--delayed-loads",
              .help = "Let a loaded value arrive one instruction late",
              .bind = bind_flag(assembly.delayed_loads)}}};
}

Option engine_option(RunSettings& settings) {
    return {.name = "--engine",
            .value = "NAME",
            .choices = {"auto", "interpreter", "jit"},
            .help = has_jit() ? "What runs the instructions; auto translates hot code to x86-64, and jit all code"
                              : "What runs the instructions; in this build, always the interpreter",
            .bind = [&settings](const std::string& name) {
                settings.engine = name == "jit" ? EngineChoice::Jit : EngineChoice::Auto;
                if (name == "interpreter") settings.engine = EngineChoice::Interpreter;
            }};
}

OptionGroup assembly_limit_options(RunSettings& settings) {
    MemoryLimits& memory = settings.machine.memory_limits;
    return {"Limits (a number may end in K, M or G)",
            {size_option("--max-text", "Program text", memory.text),
             size_option("--max-data", "Data, with the heap", memory.data),
             size_option("--max-source", "Source, after includes and macros", settings.assembly.max_source),
             count_option("--max-nesting", "Depth of macros, includes and expressions", settings.assembly.max_nesting,
                          deepest_nesting)}};
}

OptionGroup limit_options(RunSettings& settings) {
    MachineOptions& machine = settings.machine;
    OptionGroup group = assembly_limit_options(settings);
    group.options.insert(group.options.begin(),
                         {count_option("--max-steps", "Instructions run", machine.max_steps),
                          size_option("--max-output", "Bytes printed", machine.max_output, unlimited),
                          count_option("--max-eof-reads", "Reads past the end of input", machine.max_reads_past_end),
                          size_option("--max-stack", "Stack", machine.memory_limits.stack)});
    return group;
}

OptionGroup transcript_limit_options(RunSettings& settings, std::size_t& max_transcript) {
    OptionGroup group = limit_options(settings);
    group.options.push_back(size_option("--max-transcript", "A transcript file", max_transcript));
    return group;
}

}  // namespace damips::cli
