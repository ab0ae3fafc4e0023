#include "tools/cli/spim/flags.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "emulator/text/text.hpp"
#include "tools/cli/failure.hpp"

namespace damips::cli::spim {
namespace {

template <typename Value>
Option choice(std::string_view name, std::string_view short_name, const char* help, Value& target, Value value) {
    return {.name = name, .short_name = short_name, .help = help, .bind = [&target, value](const std::string&) {
                target = value;
            }};
}

Option machine_kind(std::string_view name, std::string_view short_name, std::string help, Flags& flags, bool bare) {
    return {.name = name, .short_name = short_name, .help = std::move(help), .bind = [&flags, bare](const auto&) {
                AssemblyOptions& assembly = flags.settings.assembly;
                assembly.delayed_branches = assembly.delayed_loads = bare;
                assembly.pseudo_instructions = !bare;
                assembly.data_base = bare ? std::optional(MemoryMap().extern_data) : std::nullopt;
                flags.quiet |= bare;
            }};
}

OptionGroup machine_flags(Flags& flags) {
    AssemblyOptions& assembly = flags.settings.assembly;
    bool& interrupts = flags.settings.machine.interrupts;
    return {"Machine",
            {machine_kind("-asm", "-a", "Pseudo-instructions and no delay slots (default)", flags, false),
             machine_kind("-bare", "-b", "Same as -nopseudo -db -dl -quiet, with data at 0x10000000", flags, true),
             choice("-delayed_branches", "-db", "Give branches a delay slot", assembly.delayed_branches, true),
             choice("-delayed_loads", "-dl", "Give loads a delay slot", assembly.delayed_loads, true),
             choice("-pseudo", "-p", "Allow pseudo-instructions", assembly.pseudo_instructions, true),
             choice("-nopseudo", "-np", "Refuse them", assembly.pseudo_instructions, false),
             choice("-mapped_io", "-mio", "Deliver console and timer interrupts", interrupts, true),
             choice("-nomapped_io", "-nmio", "Do not (default)", interrupts, false)}};
}

OptionGroup handler_flags(Flags& flags) {
    const Binding use_file = [&flags](const std::string& path) {
        flags.handler_file = path;
        flags.load_handler = true;
    };
    return {"Exceptions",
            {choice("-exception", "-e", "Load start-up code and a handler (default)", flags.load_handler, true),
             choice("-noexception", "-ne", "Load neither", flags.load_handler, false),
             {.name = "-exception_file",
              .short_name = "-ef",
              .value = "FILE",
              .help = "Take both from this file (default: $SPIM_EXCEPTION_HANDLER, or built in)",
              .bind = use_file},
             choice("-trap", "-t", "Same as -exception", flags.load_handler, true),
             choice("-notrap", "-nt", "Same as -noexception", flags.load_handler, false),
             {.name = "-trap_file", .short_name = "-tf", .value = "FILE", .help = "Same as -ef", .bind = use_file},
             choice("-quiet", "-q", "Do not report exceptions on standard error", flags.quiet, true),
             choice("-noquiet", "-nq", "Report them (default)", flags.quiet, false)}};
}

Option size_flag(std::string_view name, std::string_view short_name, std::string help,
                 const std::function<void(std::uint32_t)>& use) {
    return {.name = name, .short_name = short_name, .value = "SIZE", .help = std::move(help), .bind = [use](auto text) {
                use(static_cast<std::uint32_t>(parse_size(text, largest_size)));
            }};
}

// Scripts give sizes to get past SPIM's small limits. Ours are far higher, so these flags only ever raise them.
OptionGroup size_flags(RunSettings& settings) {
    const auto raise = [&settings](std::uint32_t MemoryLimits::*limit) {
        return [&settings, limit](std::uint32_t size) {
            std::uint32_t& most = settings.machine.memory_limits.*limit;
            most = std::max(most, size);
        };
    };
    const auto text = raise(&MemoryLimits::text);
    const auto data = raise(&MemoryLimits::data);
    const auto stack = raise(&MemoryLimits::stack);
    const auto move_heap = [&settings, data](std::uint32_t size) {
        MemoryMap map = default_memory_map(Dialect::Spim);
        map.heap = map.extern_data + (std::max(size, 1U << 16) + 3) / 4 * 4;
        settings.assembly.map = map;
        data(map.heap - map.extern_data);
    };
    return {"Sizes",
            {size_flag("-sdata", "-sd", "Start the heap this far above 0x10000000", move_heap),
             size_flag("-ldata", "-ld", "Allow at least this much data", data),
             size_flag("-stext", "-st", "Allow at least this much text", text),
             size_flag("-sstack", "-ss", "Allow at least this much stack", stack),
             size_flag("-lstack", "-ls", "The same", stack),
             size_flag("-sktext", "-skt", "Allow at least this much kernel text", text),
             size_flag("-skdata", "-skd", "Allow at least this much kernel data", data),
             size_flag("-lkdata", "-lkd", "The same", data)}};
}

OptionGroup action_flags(Flags& flags) {
    return {"Actions",
            {{.name = "-file",
              .short_name = "-f",
              .value = "FILE",
              .help = "Run this file; all that follows is its arguments",
              .bind = bind_text(flags.file)},
             choice("-assemble", "", "Do not run; write the words to FILE.out", flags.action, Action::Assemble),
             choice("-dump", "", "Do not run; write text.asm and data.asm", flags.action, Action::Dump),
             choice("-full_dump", "", "The same, with the kernel's segments", flags.action, Action::FullDump),
             choice("--help", "", "Show this text", flags.action, Action::Help),
             files_option(flags.files_folder)}};
}

const Option* find_flag(const std::vector<OptionGroup>& groups, std::string_view word) {
    for (const OptionGroup& group : groups) {
        for (const Option& option : group.options) {
            if (word == option.name || word == option.short_name) return &option;
        }
    }
    return nullptr;
}

// Returns the words that are left.
std::span<const std::string> apply(const Option& option, std::span<const std::string> words) {
    const bool has_value = !option.value.empty();
    if (has_value && words.size() < 2) {
        throw Failure(exit_status::usage, fmt::format("`{}` needs a {} after it", words[0], option.value));
    }
    try {
        option.bind(has_value ? words[1] : std::string());
    } catch (const BadValue& bad) {
        throw Failure(exit_status::usage,
                      fmt::format("`{}` needs {}, not {}", words[0], bad.expected, quoted_name(words[1])));
    }
    return words.subspan(has_value ? 2 : 1);
}

}  // namespace

Flags::Flags() {
    settings.assembly.dialect = Dialect::Spim;
    settings.assembly.c_library = CLibrary::Never;
    settings.machine.interrupts = false;
    settings.machine.sc_keeps_nonzero = true;
}

std::vector<OptionGroup> describe_flags(Flags& flags) {
    OptionGroup limits = limit_options(flags.settings);
    limits.options.push_back(count_option("--max-exceptions", "Exceptions passed to a handler", flags.max_exceptions));
    return {action_flags(flags), machine_flags(flags), handler_flags(flags), size_flags(flags.settings), limits};
}

void parse_flags(std::span<const std::string> words, Flags& flags) {
    const std::vector<OptionGroup> groups = describe_flags(flags);
    while (!words.empty() && flags.file.empty()) {
        if (!words[0].starts_with('-')) {
            flags.file = words[0];
        } else if (const Option* option = find_flag(groups, words[0])) {
            words = apply(*option, words);
            continue;
        } else {
            flags.unknown.push_back(words[0]);
        }
        words = words.subspan(1);
    }
    flags.settings.machine.arguments.assign(words.begin(), words.end());
    flags.settings.machine.program_name = flags.file;
}

}  // namespace damips::cli::spim
